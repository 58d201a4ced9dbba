package io.tenon.runtime;

import static java.util.Objects.requireNonNullElse;

import io.tenon.spec.RunSpec;
import org.apache.hadoop.conf.Configuration;

/**
 * Sizes a job from its input and from the memory that its tasks will have.
 *
 * @param slots how many tasks share one process
 * @param heapBytes the heap of that process
 */
public record Resources(
    int slots, long heapBytes, TaskSizes tasks, RunSpec spec, Configuration conf) {
  /**
   * How much input a task gets, unless the spec says.
   *
   * @param writerBytes the most for a task that writes the result. More input makes more rounds of
   *     tasks
   */
  record TaskSizes(
      long minSplitBytes,
      long maxSplitBytes,
      int maxSplits,
      long reducerBytes,
      int maxReducers,
      long writerBytes) {}

  private static final long MB = 1 << 20;

  /** Small enough that sorting or probing a bucket mostly stays in the processor's cache. */
  private static final long USUAL_BUCKET_BYTES = 2 * MB;

  private static final long USUAL_BLOCK_BYTES = 128 << 10;
  private static final long LEAST_BLOCK_BYTES = 4 << 10;
  private static final int MAX_BUCKETS = 1 << 16;
  private static final int MAX_ROUNDS = 64;
  private static final int MAX_MAP_OUTPUT_MB = 2000;

  /** What a task may fill with rows. The rest is for buffers, huge records and Hadoop. */
  private long workingBytes() {
    return heapBytes / slots * 2 / 5;
  }

  /** The memory for one bucket, or for one key's rows. */
  public long sortBytes() {
    return Math.min(
        requireNonNullElse(spec.sortBufferBytes(), Long.MAX_VALUE),
        Math.min(workingBytes(), 1024 * MB));
  }

  /** The memory for the blocks that a task is filling. */
  public long blockBufferBytes() {
    return Math.min(workingBytes() / 2, 256 * MB);
  }

  /** The most that a mapper's {@link SortBuffer} may take. */
  int sortBufferMegabytes() {
    return (int) Math.min(heapBytes / slots * 9 / 20 / MB, MAX_MAP_OUTPUT_MB);
  }

  /** The memory for a replicated table. The tasks of one process share theirs. */
  public long tableBytes(double hashRatio) {
    long reserved = 32 * MB + 16 * MB * slots;
    return Math.max(
        Math.min((long) ((double) heapBytes * hashRatio), heapBytes * 4 / 5 - reserved), 0);
  }

  /**
   * The memory for the blocks that wait between the tasks of one process. A job that shuffles none
   * may have a replicated table.
   */
  long storeBytes(boolean shufflesBlocks) {
    return Math.max(shufflesBlocks ? heapBytes * 3 / 5 - 192 * MB : 0, heapBytes / 10);
  }

  private int rounds(long bytes, long maxTaskBytes) {
    return (int) Math.min(1 + bytes / slots / maxTaskBytes, MAX_ROUNDS);
  }

  /** The size of a split. {@code writesResult} says whether the mappers write the result. */
  public long splitBytes(long inputBytes, boolean writesResult) {
    int count = slots * (writesResult ? rounds(inputBytes, tasks.writerBytes()) : 1);
    long usual =
        Math.min(Math.max(inputBytes / count + 1, tasks.minSplitBytes()), tasks.maxSplitBytes());
    return Math.max(
        requireNonNullElse(spec.splitBytes(), usual), inputBytes / tasks.maxSplits() + 1);
  }

  public int reducers(long shuffledBytes) {
    return requireNonNullElse(
        spec.reducers(),
        (int) Math.min(1 + shuffledBytes / tasks.reducerBytes(), tasks.maxReducers())
            * rounds(shuffledBytes, tasks.writerBytes()));
  }

  /**
   * How many buckets for so much data, as a multiple of {@code unit}. Buckets grow before blocks
   * shrink, and blocks shrink only to keep buckets well inside a task's memory.
   */
  public int buckets(long bytes, int unit) {
    long bucketBytes = Math.max(conf.getLong("tenon.bucket.bytes", USUAL_BUCKET_BYTES), 1);
    long comfortable = Math.min(bytes / bucketBytes, blockBufferBytes() / USUAL_BLOCK_BYTES);
    long needed = Math.min(bytes / (workingBytes() / 8), blockBufferBytes() / LEAST_BLOCK_BYTES);
    long wanted = Math.min(Math.max(comfortable, needed), MAX_BUCKETS);
    return (int) Math.max((wanted + unit / 2) / unit, 1) * unit;
  }
}
