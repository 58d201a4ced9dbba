package io.tenon.job;

import io.tenon.spec.RunSpec;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;

/**
 * Sizes a job from its input and from the memory that its tasks will have.
 *
 * @param slots how many tasks share one process
 * @param heapBytes the heap of that process
 */
public record Resources(boolean embedded, int slots, long heapBytes, RunSpec options) {

  private static final long MB = 1 << 20;
  private static final long MIN_TASK_HEAP = 96 * MB;
  private static final long MIN_EMBEDDED_SHARE = 4 * MB;
  private static final long CLUSTER_SPLIT_BYTES = 256 * MB;
  private static final long CLUSTER_REDUCER_BYTES = 1024 * MB;
  private static final int MAX_EMBEDDED_SPLITS = 256;
  private static final int MAX_CLUSTER_SPLITS = 40_000;

  /** Small enough that sorting or probing a bucket mostly stays in the processor's cache. */
  private static final long BUCKET_BYTES = 2 * MB;

  private static final long USUAL_BLOCK_BYTES = 128 << 10;
  private static final long LEAST_BLOCK_BYTES = 4 << 10;
  private static final int MAX_BUCKETS = 1 << 16;

  static Resources of(boolean embedded, RunSpec options, Configuration conf) {
    if (!embedded) {
      JobConf job = new JobConf(conf);
      return new Resources(
          false,
          1,
          Math.min(containerHeap(job, TaskType.MAP), containerHeap(job, TaskType.REDUCE)),
          options);
    }
    long heap = Runtime.getRuntime().maxMemory();
    heap = options.memoryBytes() != null ? Math.min(options.memoryBytes(), heap) : heap;
    int threads =
        options.threads() != null ? options.threads() : Runtime.getRuntime().availableProcessors();
    return new Resources(
        true, (int) Math.max(1, Math.min(threads, heap / MIN_TASK_HEAP)), heap, options);
  }

  private static long containerHeap(JobConf job, TaskType type) {
    long heapMb = JobConf.parseMaximumHeapSizeMB(job.getTaskJavaOpts(type));
    long sortMb =
        type == TaskType.MAP
            ? job.getInt(MRJobConfig.IO_SORT_MB, MRJobConfig.DEFAULT_IO_SORT_MB)
            : 0;
    return Math.max(heapMb - sortMb, 64) * MB;
  }

  /** What a task may fill with rows. The rest is for buffers, huge records and Hadoop. */
  private long workingBytes() {
    return heapBytes / slots * 2 / 5;
  }

  /** The memory for one bucket, or for one key's rows. */
  long sortBytes() {
    long wanted = options.sortBufferBytes() != null ? options.sortBufferBytes() : Long.MAX_VALUE;
    return Math.min(wanted, Math.min(workingBytes(), 1024 * MB));
  }

  /** The memory for the blocks that a task is filling. */
  long blockBufferBytes() {
    return Math.min(workingBytes() / 2, 256 * MB);
  }

  /** The memory for a replicated table. The tasks of one process share theirs. */
  public long tableBytes(double hashRatio) {
    long reserved = 32 * MB + 16 * MB * slots;
    return Math.max(
        Math.min((long) ((double) heapBytes * hashRatio), heapBytes * 4 / 5 - reserved), 0);
  }

  public long splitBytes(long inputBytes) {
    long usual =
        embedded ? Math.max(inputBytes / slots + 1, MIN_EMBEDDED_SHARE) : CLUSTER_SPLIT_BYTES;
    long least = inputBytes / (embedded ? MAX_EMBEDDED_SPLITS : MAX_CLUSTER_SPLITS) + 1;
    return Math.max(options.splitBytes() != null ? options.splitBytes() : usual, least);
  }

  public int reducers(long shuffledBytes) {
    if (options.reducers() != null) {
      return options.reducers();
    }
    long wanted = 1 + shuffledBytes / (embedded ? MIN_EMBEDDED_SHARE : CLUSTER_REDUCER_BYTES);
    return (int) Math.min(wanted, embedded ? slots : RunSpec.MAX_REDUCERS);
  }

  /**
   * How many buckets for so much data, as a multiple of {@code unit}. Buckets grow before blocks
   * shrink, and blocks shrink only to keep buckets well inside a task's memory.
   */
  public int buckets(long bytes, int unit) {
    long comfortable = Math.min(bytes / BUCKET_BYTES, blockBufferBytes() / USUAL_BLOCK_BYTES);
    long needed = Math.min(bytes / (workingBytes() / 8), blockBufferBytes() / LEAST_BLOCK_BYTES);
    long wanted = Math.min(Math.max(comfortable, needed), MAX_BUCKETS);
    return (int) Math.max((wanted + unit / 2) / unit, 1) * unit;
  }
}
