package io.tenon.job.task;

import static java.util.Objects.requireNonNull;

import io.tenon.format.OutputDialect;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.runtime.JobChannel;
import io.tenon.runtime.JobFolder;
import io.tenon.runtime.Receipt;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockStore;
import io.tenon.storage.Locations;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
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

  private final Consumer<Serializable> report;

  private final OrderedFileAppender.@Nullable Turn turn;
  private SequenceFile.@Nullable Writer records;

  TaskOutput(
      TaskInputOutputContext<?, ?, ?, ?> context,
      TaskSpec spec,
      JobChannel channel,
      Heartbeat heartbeat,
      Consumer<Serializable> report)
      throws IOException {
    this.report = report;
    this.context = context;
    this.heartbeat = heartbeat;
    styles = spec.outputs();
    folders = spec.folders();
    OrderedFileAppender appender = appenderOf(context, spec, channel);
    turn =
        appender == null
            ? null
            : appender.turn(
                context instanceof MapContext<?, ?, ?, ?> map
                    ? spec.numberOf((ChunkSplit) map.getInputSplit())
                    : context.getTaskAttemptID().getTaskID().getId());
  }

  /** Null unless the tasks share a process, and write to its disk. */
  private static @Nullable OrderedFileAppender appenderOf(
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
        ? channel.shared(
            OrderedFileAppender.class,
            phase,
            () -> new OrderedFileAppender(store, fs, style.durable(), tasks))
        : null;
  }

  /** Whether it was asked for. */
  public boolean has(OutputId output) {
    return styles.containsKey(output);
  }

  /** The one in which tasks make the rows of the result. */
  public OutputDialect dialect() {
    return requireNonNull(styles.get(OutputId.MAIN)).sink().rowDialect();
  }

  /** The one in which they make the rows of this output, if it is another; else null. */
  public @Nullable OutputDialect ownDialectOf(OutputId output) {
    SegmentStyle style = styles.get(output);
    return style == null || style.sink().rowDialect().equals(dialect())
        ? null
        : style.sink().rowDialect();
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
    boolean appended =
        turn != null
            && segment.output().equals(OutputId.MAIN)
            && segment.number() < Segment.LAST_NUMBERS;
    String name =
        appended
            ? segment.number() / style.numbersPerFile()
                + "."
                + context.getTaskAttemptID().getTaskType()
            : segment.number() + "." + context.getTaskAttemptID();
    Path path =
        new Path(
            new Path(requireNonNull(folders.get(segment.output()))),
            segment.output().name() + "." + name);
    OutputStream file =
        appended
            ? requireNonNull(turn).open(path)
            : Locations.create(Locations.fileSystem(path, conf), path, style.durable());
    SegmentWriter writer = new SegmentWriter(segment, style, path, file, conf, heartbeat::beat);
    open.add(writer);
    return writer;
  }

  /** For a later job; see {@link RecordFile}. */
  public void record(BlockKey key, Block value) throws IOException {
    if (records == null) {
      Path file =
          new Path(JobFolder.of(context.getConfiguration()), context.getTaskAttemptID().toString());
      report.accept(new RecordFile(file.toUri()));
      records =
          SequenceFile.createWriter(
              context.getConfiguration(),
              SequenceFile.Writer.file(file),
              SequenceFile.Writer.keyClass(key.getClass()),
              SequenceFile.Writer.valueClass(value.getClass()),
              SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE));
    }
    records.append(key, value);
  }

  /** Completes those that are open. The end of the task does that too. */
  public void finishSegments() throws IOException {
    for (SegmentWriter writer : open) {
      report.accept(writer.finish());
    }
    open.clear();
  }

  void finish() throws IOException {
    finishSegments();
    if (turn != null) {
      turn.end();
    }
    close();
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
