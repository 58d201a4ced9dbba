package io.tenon.runtime;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.RawComparator;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.MapOutputFile;
import org.apache.hadoop.mapred.Merger;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapred.TaskStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;

/**
 * Merges an embedded job's map outputs where they lie. Hadoop's own shuffle would copy them first,
 * and under Kerberos opens them only through its native library.
 */
public final class LocalShuffle<K, V> implements ShuffleConsumerPlugin<K, V> {
  /**
   * An index has, for each reducer, the offset of its share, and its length unpacked and as stored.
   */
  private static final int INDEX_ENTRY_BYTES = 3 * Long.BYTES;

  private @Nullable Context<K, V> context;

  @Override
  public void init(Context<K, V> given) {
    context = given;
  }

  @Override
  @SuppressWarnings("unchecked") // Hadoop's configuration has lost the types.
  public RawKeyValueIterator run() throws IOException {
    Context<K, V> task = requireNonNull(context);
    JobConf job = task.getJobConf();
    List<Merger.Segment<K, V>> shares = new ArrayList<>();
    for (MapOutputFile map : task.getLocalMapFiles().values()) {
      shares.add(shareOf(map, task));
    }
    task.getCopyPhase().complete();
    task.getStatus().setPhase(TaskStatus.Phase.SORT);
    return Merger.merge(
        job,
        task.getLocalFS(),
        (Class<K>) job.getMapOutputKeyClass(),
        (Class<V>) job.getMapOutputValueClass(),
        task.getCodec(),
        shares,
        Math.max(job.getInt(MRJobConfig.IO_SORT_FACTOR, 0), 2),
        new Path(task.getReduceId().toString()),
        (RawComparator<K>) job.getOutputKeyComparator(),
        task.getReporter(),
        /* sortSegments= */ true,
        null,
        task.getSpilledRecordsCounter(),
        task.getMergePhase(),
        TaskType.REDUCE);
  }

  private Merger.Segment<K, V> shareOf(MapOutputFile map, Context<K, V> task) throws IOException {
    Path rows = map.getOutputFile();
    try (FSDataInputStream index = task.getLocalFS().open(rows.suffix(".index"))) {
      index.seek((long) task.getReduceId().getTaskID().getId() * INDEX_ENTRY_BYTES);
      long offset = index.readLong();
      index.skipNBytes(Long.BYTES);
      long length = index.readLong();
      JobConf job = task.getJobConf();
      return new Merger.Segment<>(
          job, task.getLocalFS(), rows, offset, length, task.getCodec(), /* preserve= */ true);
    }
  }

  @Override
  public void close() {}
}
