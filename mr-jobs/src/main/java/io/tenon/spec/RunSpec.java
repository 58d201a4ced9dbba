package io.tenon.spec;

import org.jspecify.annotations.Nullable;

/**
 * What a job may use. None of it changes the rows of a result, and null leaves a choice to Tenon.
 */
public record RunSpec(
    @Nullable Integer threads,
    @Nullable Long memoryBytes,
    @Nullable Integer reducers,
    @Nullable Long splitBytes,
    @Nullable Long sortBufferBytes,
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
    return new RunSpec(threads, bytes, reducers, splitBytes, sortBufferBytes, tempDir);
  }

  /** Each method is the option of its name. */
  public static final class Builder {
    private @Nullable Integer threads;
    private @Nullable Long memoryBytes;
    private @Nullable Integer reducers;
    private @Nullable Long splitBytes;
    private @Nullable Long sortBufferBytes;
    private @Nullable String tempDir;

    private Builder() {}

    public Builder threads(int threads) {
      this.threads = threads;
      return this;
    }

    public Builder memory(long bytes) {
      memoryBytes = bytes;
      return this;
    }

    public Builder reducers(int reducers) {
      this.reducers = reducers;
      return this;
    }

    public Builder splitSize(long bytes) {
      splitBytes = bytes;
      return this;
    }

    public Builder sortBuffer(long bytes) {
      sortBufferBytes = bytes;
      return this;
    }

    public Builder tempDir(String tempDir) {
      this.tempDir = tempDir;
      return this;
    }

    public RunSpec build() {
      return new RunSpec(threads, memoryBytes, reducers, splitBytes, sortBufferBytes, tempDir);
    }
  }
}
