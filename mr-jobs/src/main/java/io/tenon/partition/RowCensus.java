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
import io.tenon.key.Key;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Job;

/** Counts the good rows of each chunk, so that every mapper knows where round-robin has come to. */
public final class RowCensus extends InputMapper<IntWritable, BytesWritable> {
  /**
   * The part of each chunk's first row. The key matters because a value that it refuses makes a bad
   * row.
   */
  static List<Integer> firstParts(Execution execution, SplitInput input, Key sortKey, int parts)
      throws IOException {
    Job job = execution.newJob("count rows", sortKey, List.of(input));
    job.setMapperClass(RowCensus.class);

    Map<Integer, ByteBuffer> counts = ChunkNotes.collect(execution, job, List.of(input));
    List<Integer> firstParts = new ArrayList<>();
    long rowsBefore = 0;
    for (Chunk chunk : input.chunks()) {
      firstParts.add((int) (rowsBefore % parts));
      rowsBefore += requireNonNull(counts.get(chunk.rank())).getLong();
    }
    return firstParts;
  }

  @Override
  protected void map(ChunkSplit split, Task task, Context context)
      throws IOException, InterruptedException {
    ByteSink note = new ByteSink();
    for (Chunk chunk : task.input().chunksOf(split)) {
      long good = 0;
      try (EncodedRows rows =
          task.input().rows(List.of(chunk), task.spec(Key.class), Accounting.NONE)) {
        while (rows.next()) {
          good++;
        }
      }
      note.clear().putBigEndian(good, Long.BYTES);
      ChunkNotes.write(chunk, note, context);
    }
  }
}
