package io.tenon.job;

import io.tenon.bytes.ByteSink;
import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** A map-only job whose result is a few bytes about each chunk, for the driver. */
public final class ChunkNotes {
  private ChunkNotes() {}

  public static void write(
      Chunk chunk, ByteSink note, TaskInputOutputContext<?, ?, IntWritable, BytesWritable> out)
      throws IOException, InterruptedException {
    out.write(new IntWritable(chunk.rank()), new BytesWritable(note.bytes(), note.length()));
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

    job.setOutputKeyClass(IntWritable.class);
    job.setOutputValueClass(BytesWritable.class);
    Path folder = execution.run(job, read);
    IntWritable rank = new IntWritable();
    BytesWritable note = new BytesWritable();
    for (FileStatus part : partsIn(folder, execution.conf())) {
      try (SequenceFile.Reader reader =
          new SequenceFile.Reader(execution.conf(), SequenceFile.Reader.file(part.getPath()))) {
        while (reader.next(rank, note)) {
          visitor.accept(rank.get(), ByteBuffer.wrap(note.copyBytes()));
        }
      }
    }
  }

  /** The files of Hadoop's own output. The folder is listed as it is, never as a glob. */
  public static List<FileStatus> partsIn(Path folder, Configuration conf) throws IOException {
    return List.of(
        Locations.fileSystem(folder, conf)
            .listStatus(folder, path -> path.getName().startsWith("part-")));
  }
}
