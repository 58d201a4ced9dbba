package io.tenon;

import static java.util.Objects.requireNonNullElse;

import io.tenon.runtime.EmbeddedRuntime;
import io.tenon.spec.RunSpec;
import java.util.concurrent.Semaphore;
import org.apache.hadoop.conf.Configuration;

/**
 * The part of the heap that one embedded job may use. Jobs that would not fit beside each other
 * take turns.
 */
record HeapShare(RunSpec limited, int megabytes) implements AutoCloseable {
  private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();

  /** A quarter of the heap is left to the calling program. */
  private static final int ALL_MEGABYTES =
      (int) Math.min((HEAP_BYTES >> 20) * 3 / 4, Integer.MAX_VALUE);

  private static final Semaphore FREE = new Semaphore(ALL_MEGABYTES, /* fair= */ true);

  static HeapShare take(RunSpec spec, Configuration conf) throws InterruptedException {
    if (!EmbeddedRuntime.isChosen(conf)) {
      return new HeapShare(spec, 0);
    }
    long bytes =
        requireNonNullElse(spec.memoryBytes(), Math.max(HEAP_BYTES / 4, RunSpec.MIN_MEMORY_BYTES));
    int megabytes = (int) Math.min(bytes >> 20, ALL_MEGABYTES);
    FREE.acquire(megabytes);
    return new HeapShare(spec.withMemory(bytes), megabytes);
  }

  @Override
  public void close() {
    FREE.release(megabytes);
  }
}
