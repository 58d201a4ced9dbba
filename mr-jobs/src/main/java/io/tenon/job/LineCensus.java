package io.tenon.job;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowConverter;
import io.tenon.input.delimited.RowReader;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;

/**
 * Gives each chunk its first line, for {@code --bad-rows}. Without it, each task that meets a bad
 * row counts from the start of its file, which is quadratic in the number of chunks.
 */
public final class LineCensus extends InputMapper<NullWritable, NullWritable> {
  private static final int MAX_CHUNKS_WITHOUT = 8;

  static List<SplitInput> number(Execution execution, List<SplitInput> inputs) throws IOException {
    List<SplitInput> needy =
        inputs.stream().filter(input -> input.mostChunksOfAFile() > MAX_CHUNKS_WITHOUT).toList();
    if (needy.isEmpty()) {
      return inputs;
    }
    Job job = execution.newJob("count lines", null, needy);
    job.setMapperClass(LineCensus.class);
    Map<Integer, ByteBuffer> notes = ChunkNotes.collect(execution, job, needy);
    List<SplitInput> numbered = new ArrayList<>();
    for (SplitInput input : inputs) {
      numbered.add(
          input.mostChunksOfAFile() > MAX_CHUNKS_WITHOUT
              ? input.withLines(
                  input.chunks().stream()
                      .mapToLong(chunk -> requireNonNull(notes.get(chunk.rank())).getLong())
                      .toArray())
              : input);
    }
    return numbered;
  }

  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    ByteSink note = new ByteSink();
    for (Chunk chunk : task.input().chunksOf(split)) {
      try (RowReader rows = task.input().open(chunk, RowConverter.NONE, Accounting.NONE)) {
        rows.skipRest();
        note.clear().putBigEndian(rows.lineBreaks(), Long.BYTES);
      }
      ChunkNotes.write(chunk, note, task);
    }
  }
}
