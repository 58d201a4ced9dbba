package io.tenon.job;

import io.tenon.bytes.ByteSink;
import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.job.task.Task;
import io.tenon.runtime.Receipt;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.Job;

/** A map-only job whose result is a few bytes about each chunk, for the driver. */
public final class ChunkNotes {
  private ChunkNotes() {}

  public static void write(Chunk chunk, ByteSink note, Task task) throws IOException {
    task.output()
        .record(new IntWritable(chunk.rank()), new BytesWritable(note.bytes(), note.length()));
  }

  /** Runs the job, and returns the notes by their chunk's rank. */
  public static Map<Integer, ByteBuffer> collect(
      Execution execution, Job job, List<SplitInput> read) throws IOException {
    Map<Integer, ByteBuffer> notes = new HashMap<>();
    visit(execution, job, read, notes::put);
    return notes;
  }

  /** The same for notes that are too large to hold together. They come in no order. */
  public static void visit(
      Execution execution, Job job, List<SplitInput> read, BiConsumer<Integer, ByteBuffer> visitor)
      throws IOException {
    job.setNumReduceTasks(0);

    read(execution.run(job, read), execution.conf(), visitor);
  }

  public static void read(
      List<Receipt> receipts, Configuration conf, BiConsumer<Integer, ByteBuffer> visitor)
      throws IOException {
    IntWritable rank = new IntWritable();
    BytesWritable note = new BytesWritable();
    for (Path file : Receipt.recordFiles(receipts)) {
      try (SequenceFile.Reader reader =
          new SequenceFile.Reader(conf, SequenceFile.Reader.file(file))) {
        while (reader.next(rank, note)) {
          visitor.accept(rank.get(), ByteBuffer.wrap(note.copyBytes()));
        }
      }
    }
  }
}
