package io.tenon.spec;

import io.tenon.codegen.Spec;
import org.jspecify.annotations.Nullable;

/**
 * What a job may use. None of it changes the rows of a result, and null leaves a choice to Tenon.
 */
@Spec(group = "RUNNING")
public record RunSpec(
    @Spec.Option(value = "N", help = "By default all cores") @Nullable Integer threads,
    @Spec.Option(
            value = "SIZE",
            help = "By default a quarter of the machine's",
            setter = "memory",
            syntax = "size")
        @Nullable Long memoryBytes,
    @Spec.Option(value = "N", help = "By default from the input's size") @Nullable Integer reducers,
    @Spec.Option(
            value = "SIZE",
            help = "Input for one map task; by default from the input's size",
            setter = "splitSize",
            syntax = "size")
        @Nullable Long splitBytes,
    @Spec.Option(
            value = "SIZE",
            help = "Memory for one bucket of rows before it spills",
            setter = "sortBuffer",
            syntax = "size")
        @Nullable Long sortBufferBytes,
    @Spec.Option(value = "DIR", help = "For scratch files, which are removed at the end")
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
