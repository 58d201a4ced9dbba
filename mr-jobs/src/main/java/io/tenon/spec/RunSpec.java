package io.tenon.spec;

import io.tenon.codegen.Spec;
import org.jspecify.annotations.Nullable;

/**
 * What a job may use. None of it changes the rows of a result, and null leaves a choice to Tenon.
 */
@Spec(group = "RUNNING")
public record RunSpec(
    @Spec.Option(
            value = "N",
            help = "How many tasks run at once on this machine. By default one for each core")
        @Nullable Integer threads,
    @Spec.Option(
            value = "SIZE",
            help =
                "The Java heap on this machine, from 128m up. By default a quarter of the machine's"
                    + " memory",
            setter = "memory",
            syntax = "size")
        @Nullable Long memoryBytes,
    @Spec.Option(
            value = "N",
            help =
                "The number of reduce tasks, up to 10,000. By default it follows from the input's"
                    + " size")
        @Nullable Integer reducers,
    @Spec.Option(
            value = "SIZE",
            help = "How much input one map task reads. By default it follows from the input's size",
            setter = "splitSize",
            syntax = "size")
        @Nullable Long splitBytes,
    @Spec.Option(
            value = "SIZE",
            help =
                "The memory in which rows are sorted before they go to disk. By default 40% of a"
                    + " task's",
            setter = "sortBuffer",
            syntax = "size")
        @Nullable Long sortBufferBytes,
    @Spec.Option(value = "DIR", help = "The folder for scratch files. By default $TMPDIR, or /tmp")
        @Nullable String tempDir) {
  public static final RunSpec DEFAULTS = builder().build();
  public static final long MIN_MEMORY_BYTES = 128L << 20;

  /** Part files are numbered with five digits. */
  public static final int MAX_REDUCERS = 10_000;

  private static final int MAX_THREADS = 4096;

  public RunSpec {
    Checks.number("--threads", threads, 1, MAX_THREADS);
    Checks.size("--memory", memoryBytes, MIN_MEMORY_BYTES, Checks.MAX_BYTES);
    Checks.number("--reducers", reducers, 1, MAX_REDUCERS);
    Checks.size("--split-size", splitBytes, 1, Checks.MAX_BYTES);
    Checks.size("--sort-buffer", sortBufferBytes, 1, Checks.MAX_BYTES);
    Checks.notEmpty("--temp-dir", tempDir);
  }

  public static Builder builder() {
    return new Builder();
  }

  public RunSpec withMemory(long bytes) {
    return builder().from(this).memory(bytes).build();
  }

  /** It has a method for each option. */
  public static final class Builder extends RunSpecBuilder {
    private Builder() {}
  }
}
