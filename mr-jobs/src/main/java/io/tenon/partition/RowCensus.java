package io.tenon.partition;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.input.Chunk;
import io.tenon.input.RowCounts;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowReader;
import io.tenon.job.ChunkNotes;
import io.tenon.job.Execution;
import io.tenon.job.InputMapper;
import io.tenon.job.RowPreparer;
import io.tenon.job.TaskScope;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.storage.Parcels;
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
    Job job = execution.newJob("count rows", 0);
    job.setMapperClass(RowCensus.class);
    Parcels.send(job.getConfiguration(), Key.class, sortKey);
    Map<Integer, ByteBuffer> counts = ChunkNotes.collect(execution, job, input.input().textBytes());
    List<Integer> firstParts = new ArrayList<>();
    long rowsBefore = 0;
    for (Chunk chunk : input.chunks()) {
      firstParts.add((int) (rowsBefore % parts));
      rowsBefore += requireNonNull(counts.get(chunk.rank())).getLong();
    }
    return firstParts;
  }

  @Override
  protected void map(List<Chunk> chunks, TaskScope scope, Context context) throws IOException {
    KeyEncoder keys = new KeyEncoder(Parcels.receive(scope.conf(), Key.class));
    ByteSink note = new ByteSink();
    for (Chunk chunk : chunks) {
      RowCounts counts =
          scope
              .peruse(chunk, new RowPreparer(keys, chunk, scope.dialect()), RowReader::skipRest)
              .counts();
      note.clear().putBigEndian(counts.good(), Long.BYTES);
      ChunkNotes.write(chunk, note, context);
    }
  }
}
