package io.tenon.job.task;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.format.OutputDialect;
import io.tenon.input.ChunkEvidence;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.Segment;
import io.tenon.output.delimited.SegmentStyle;
import io.tenon.output.delimited.SegmentWriter;
import io.tenon.output.delimited.WrittenSegment;
import io.tenon.runtime.JobChannel;
import io.tenon.runtime.JobFolder;
import io.tenon.runtime.Note;
import io.tenon.runtime.Receipt;
import io.tenon.shuffle.BlockStore;
import io.tenon.storage.Locations;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;

/** An attempt's files. The driver knows of them only by its {@link Receipt}. */
public final class TaskOutput implements Closeable {

  private final TaskInputOutputContext<?, ?, ?, ?> context;
  private final Map<OutputId, SegmentStyle> styles;
  private final Map<OutputId, URI> folders;
  private final Heartbeat heartbeat;
  private final List<SegmentWriter> open = new ArrayList<>();
  private final List<WrittenSegment> written = new ArrayList<>();
  private final List<Note> notes = new ArrayList<>();

  private final Relay.@Nullable Leg leg;
  private SequenceFile.@Nullable Writer records;

  TaskOutput(
      TaskInputOutputContext<?, ?, ?, ?> context,
      TaskSpec spec,
      JobChannel channel,
      Heartbeat heartbeat)
      throws IOException {
    this.context = context;
    this.heartbeat = heartbeat;
    styles = spec.outputs();
    folders = spec.folders();
    Relay relay = relayOf(context, spec, channel);
    leg =
        relay == null
            ? null
            : relay.leg(
                context instanceof MapContext<?, ?, ?, ?> map
                    ? spec.numberOf((ChunkSplit) map.getInputSplit())
                    : context.getTaskAttemptID().getTaskID().getId());
  }

  /** Null unless the tasks share a process, and write to its disk. */
  private static @Nullable Relay relayOf(
      TaskInputOutputContext<?, ?, ?, ?> context, TaskSpec spec, JobChannel channel)
      throws IOException {
    BlockStore store = channel.blockStore();
    TaskType phase = context.getTaskAttemptID().getTaskType();
    SegmentStyle style = requireNonNull(spec.outputs().get(OutputId.MAIN));
    // Reducers may write more parts than a process can have open.
    if (store == null
        || style.numbersPerFile() == 1
        || (!style.makesOneFile() && phase == TaskType.REDUCE)) {
      return null;
    }
    FileSystem fs =
        Locations.fileSystem(
            new Path(requireNonNull(spec.folders().get(OutputId.MAIN))),
            context.getConfiguration());
    int tasks = phase == TaskType.MAP ? spec.splitCount() : context.getNumReduceTasks();
    return Locations.isLocal(fs)
        ? channel.shared(Relay.class, phase, () -> new Relay(store, fs, style.durable(), tasks))
        : null;
  }

  /** Whether it was asked for. */
  public boolean has(OutputId output) {
    return styles.containsKey(output);
  }

  /** The one in which tasks make the rows of the result. */
  public OutputDialect dialect() {
    return requireNonNull(styles.get(OutputId.MAIN)).rowDialect();
  }

  /** The one in which they make the rows of this output, if it is another; else null. */
  public @Nullable OutputDialect ownDialectOf(OutputId output) {
    SegmentStyle style = styles.get(output);
    return style == null || style.rowDialect().equals(dialect()) ? null : style.rowDialect();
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

    Configuration conf = context.getConfiguration();
    SegmentStyle style = requireNonNull(styles.get(segment.output()));
    boolean relayed =
        leg != null
            && segment.output().equals(OutputId.MAIN)
            && segment.number() < Segment.LAST_NUMBERS;
    String name =
        relayed
            ? segment.number() / style.numbersPerFile()
                + "."
                + context.getTaskAttemptID().getTaskType()
            : segment.number() + "." + context.getTaskAttemptID();
    Path path =
        new Path(
            new Path(requireNonNull(folders.get(segment.output()))),
            segment.output().name() + "." + name);
    OutputStream file =
        relayed
            ? requireNonNull(leg).open(path)
            : Locations.create(Locations.fileSystem(path, conf), path, style.durable());
    SegmentWriter writer = new SegmentWriter(segment, style, path, file, conf, heartbeat::beat);
    open.add(writer);
    return writer;
  }

  private Path folder() {
    return new Path(
        JobFolder.of(context.getConfiguration()), context.getTaskAttemptID().toString());
  }

  /** For the driver or a later job; see {@link Receipt#recordFiles}. */
  public void record(Writable key, Writable value) throws IOException {
    if (records == null) {
      records =
          SequenceFile.createWriter(
              context.getConfiguration(),
              SequenceFile.Writer.file(new Path(folder(), Receipt.RECORDS)),
              SequenceFile.Writer.keyClass(key.getClass()),
              SequenceFile.Writer.valueClass(value.getClass()),
              SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE));
    }
    records.append(key, value);
  }

  /** A file in the folder that its receipt names. */
  public void leaveFile(String name, Slice content) throws IOException {
    Path file = new Path(folder(), name);
    try (OutputStream out = Locations.fileSystem(file, context.getConfiguration()).create(file)) {
      out.write(content.bytes(), content.from(), content.length());
    }
  }

  /** For the ledger, once for each topic: figures that are too many for Hadoop's counters. */
  public void leaveNote(Note.Topic topic, Slice content) {
    notes.add(new Note(topic, content.toArray()));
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
      written.add(writer.finish());
    }
    open.clear();
  }

  Receipt finish(List<ChunkEvidence> evidence) throws IOException {
    finishSegments();
    if (leg != null) {
      leg.end();
    }
    close();
    return new Receipt(
        context.getTaskAttemptID().getTaskID().toString(),
        context.getTaskAttemptID().getTaskType() == TaskType.REDUCE,
        evidence,
        written,
        notes,
        folder().toUri(),
        records != null);
  }

  /** Only a failed attempt leaves segments open. */
  @Override
  public void close() throws IOException {
    for (SegmentWriter writer : open) {
      writer.close();
    }
    if (records != null) {
      records.close();
    }
  }
}
