package io.tenon.job.task;

import static java.util.Objects.requireNonNull;

import io.tenon.format.OutputDialect;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.runtime.JobFolder;
import io.tenon.runtime.Receipt;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockStore;
import io.tenon.storage.Locations;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.MapContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;
import org.jspecify.annotations.Nullable;

/** An attempt's files. The driver knows of them only by its {@link Receipt}. */
public final class TaskOutput implements Closeable {

  private final TaskSpec spec;
  private final Task task;
  private final List<SegmentWriter> open = new ArrayList<>();
  private final OrderedFileAppender.@Nullable Turn turn;
  private SequenceFile.@Nullable Writer records;

  TaskOutput(Task task) {
    spec = task.spec;
    this.task = task;
    turn = takeTurn();
  }

  /** Null unless the tasks share a process, and write to its disk. */
  private OrderedFileAppender.@Nullable Turn takeTurn() {
    BlockStore store = task.channel().blockStore();
    SegmentStyle style = spec.styleOf(OutputId.MAIN);
    TaskType phase = task.context.getTaskAttemptID().getTaskType();
    // Reducers may write more parts than a process can have open.
    boolean hasFewFiles = phase == TaskType.MAP ? style.numbersPerFile() > 1 : style.makesOneFile();
    if (store == null || !hasFewFiles || !Locations.isLocal(spec.folderOf(OutputId.MAIN))) {
      return null;
    }
    int turns =
        phase == TaskType.MAP
            ? Math.max(spec.splitsOf(spec.mapped().size()), 1)
            : task.context.getNumReduceTasks();
    int own = task.context.getTaskAttemptID().getTaskID().getId();
    if (task.context instanceof MapContext<?, ?, ?, ?> map
        && map.getInputSplit() instanceof ChunkSplit split) {
      own = spec.splitsOf(spec.mapped().indexOf(split.input())) + split.number();
    }
    Supplier<OrderedFileAppender> first =
        () -> new OrderedFileAppender(store, task.conf(), style.durable(), turns);
    return task.channel().shared(OrderedFileAppender.class, phase, first).turn(own);
  }

  /** Whether the user has asked for this output. */
  public boolean has(OutputId output) {
    return spec.outputs().containsKey(output);
  }

  /** The dialect in which tasks make the rows of the result. */
  public OutputDialect dialect() {
    return spec.styleOf(OutputId.MAIN).sink().rowDialect();
  }

  /** The dialect in which tasks make this output's rows; null if it is the result's. */
  public @Nullable OutputDialect ownDialectOf(OutputId output) {
    OutputDialect own = has(output) ? spec.styleOf(output).sink().rowDialect() : dialect();
    return own.equals(dialect()) ? null : own;
  }

  public boolean takesMarks() {
    return spec.styleOf(OutputId.MAIN).takesMarks();
  }

  /** Starts a segment, unless it is open already. It then exists even if it gets no rows. */
  public SegmentWriter open(OutputId output, int number) throws IOException {
    for (int i = 0; i < open.size(); i++) {
      if (open.get(i).segment().is(output, number)) {
        return open.get(i);
      }
    }

    Configuration conf = task.conf();
    SegmentStyle style = spec.styleOf(output);
    boolean appended =
        turn != null && output.equals(OutputId.MAIN) && number < Segment.LAST_NUMBERS;
    TaskAttemptID attempt = task.context.getTaskAttemptID();
    String name =
        appended
            ? number / style.numbersPerFile() + "." + attempt.getTaskType()
            : number + "." + attempt;
    Path path = new Path(spec.folderOf(output), output.name() + "." + name);
    OutputStream file =
        appended ? requireNonNull(turn).open(path) : Locations.create(path, style.durable(), conf);
    SegmentWriter writer =
        new SegmentWriter(
            new Segment(output, number), style, path, file, conf, task.heartbeat()::beat);
    open.add(writer);
    return writer;
  }

  /** Writes a block for a later job; see {@link RecordFile}. */
  public void record(BlockKey key, Block value) throws IOException {
    if (records == null) {
      Path file = new Path(JobFolder.of(task.conf()), task.context.getTaskAttemptID().toString());
      records = task.report(new RecordFile(file.toUri())).create(Block.class, task.conf());
    }
    records.append(key, value);
  }

  /** Completes the open segments, as the end of the task does. */
  public void finishSegments() throws IOException {
    for (SegmentWriter writer : open) {
      task.report(writer.finish());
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
