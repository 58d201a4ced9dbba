package io.tenon.partition;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.job.ChunkNotes;
import io.tenon.job.Execution;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.key.KeyEncoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;

/** Counts the good rows of each chunk, so that every mapper knows the numbers of its rows. */
public final class RowCensus extends InputMapper<NullWritable, NullWritable> {
  /** How many come before each chunk, and lastly before the end. */
  static List<Long> rowsBefore(Execution execution, SplitInput input, PartitionRules rules)
      throws IOException {
    Job job = execution.newJob("count rows", rules, List.of(input));
    job.setMapperClass(RowCensus.class);
    Map<Integer, ByteBuffer> counts = ChunkNotes.collect(execution, job, List.of(input));
    List<Long> rowsBefore = new ArrayList<>(List.of(0L));
    for (Chunk chunk : input.chunks()) {
      rowsBefore.add(
          rowsBefore.get(chunk.ordinal()) + requireNonNull(counts.get(chunk.rank())).getLong());
    }
    return rowsBefore;
  }

  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    PartitionRules rules = task.spec(PartitionRules.class);
    ByteSink note = new ByteSink();
    for (Chunk chunk : task.input().chunksOf(split)) {
      long good = 0;
      try (EncodedRows rows =
          rules.open(List.of(chunk), Accounting.NONE, new KeyEncoder(rules.by()), task)) {
        while (rows.next()) {
          good++;
        }
      }
      note.clear().putBigEndian(good, Long.BYTES);
      ChunkNotes.write(chunk, note, task);
    }
  }
}
