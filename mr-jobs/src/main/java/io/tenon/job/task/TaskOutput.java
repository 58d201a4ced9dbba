package io.tenon.job.task;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.format.OutputDialect;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.Segment;
import io.tenon.output.delimited.SegmentStyle;
import io.tenon.output.delimited.SegmentWriter;
import io.tenon.storage.Locations;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.lib.output.PathOutputCommitter;

/** A task's segments. They are files in its attempt's folder, which only a commit makes visible. */
public final class TaskOutput implements Closeable {
  private static final String NOTE_PREFIX = "note.";

  private final TaskInputOutputContext<?, ?, ?, ?> context;
  private final Map<OutputId, SegmentStyle> styles;
  private final Heartbeat heartbeat;
  private final List<SegmentWriter> open = new ArrayList<>();

  TaskOutput(TaskInputOutputContext<?, ?, ?, ?> context, TaskSpec spec, Heartbeat heartbeat) {
    this.context = context;
    this.heartbeat = heartbeat;
    styles = spec.outputs();
  }

  /** Whether it was asked for. */
  public boolean has(OutputId output) {
    return styles.containsKey(output);
  }

  /** The one in which tasks make all rows. */
  public OutputDialect dialect() {
    return requireNonNull(styles.get(OutputId.MAIN)).rowDialect();
  }

  public boolean takesMarks() {
    return requireNonNull(styles.get(OutputId.MAIN)).takesMarks();
  }

  /** Starts a segment, unless it is open already. It then exists even if it gets no rows. */
  public SegmentWriter open(Segment segment) throws IOException {
    for (SegmentWriter writer : open) {
      if (writer.segment().equals(segment)) {
        return writer;
      }
    }

    SegmentWriter writer =
        new SegmentWriter(
            segment,
            requireNonNull(styles.get(segment.output())),
            folder(),
            context.getConfiguration(),
            heartbeat::beat);
    open.add(writer);
    return writer;
  }

  private Path folder() throws IOException {
    return ((PathOutputCommitter) context.getOutputCommitter()).getWorkPath();
  }

  /** A file that will be in the folder which {@code Execution.run} returns. */
  public void leaveFile(String name, Slice content) throws IOException {
    Path file = new Path(folder(), name);
    try (OutputStream out = Locations.fileSystem(file, context.getConfiguration()).create(file)) {
      out.write(content.bytes(), content.from(), content.length());
    }
  }

  /** For the ledger, once for each topic: figures that are too many for Hadoop's counters. */
  public void leaveNote(Note.Topic topic, Slice content) throws IOException {
    leaveFile(NOTE_PREFIX + topic + "." + context.getTaskAttemptID().getTaskID(), content);
  }

  /** The notes that a job has committed to its folder. */
  public static List<Note> notesIn(Path folder, Configuration conf) throws IOException {
    List<Note> notes = new ArrayList<>();
    for (FileStatus note :
        Locations.fileSystem(folder, conf)
            .listStatus(folder, file -> file.getName().startsWith(NOTE_PREFIX))) {
      notes.add(
          new Note(
              Note.Topic.valueOf(note.getPath().getName().split("\\.", -1)[1]),
              read(note.getPath(), conf)));
    }
    return notes;
  }

  /** What an earlier task has left. */
  public static ByteBuffer read(Path file, Configuration conf) throws IOException {
    try (InputStream in = Locations.fileSystem(file, conf).open(file)) {
      return ByteBuffer.wrap(in.readAllBytes());
    }
  }

  /** Completes those that are open. The end of the task does that too. */
  public void finishSegments() throws IOException {
    for (SegmentWriter writer : open) {
      writer.finish();
    }
    open.clear();
  }

  /** Only a failed attempt leaves any open, and they keep names that the driver ignores. */
  @Override
  public void close() throws IOException {
    for (SegmentWriter writer : open) {
      writer.close();
    }
  }
}
