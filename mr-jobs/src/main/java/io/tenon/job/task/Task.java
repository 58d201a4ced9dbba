package io.tenon.job.task;

import io.tenon.runtime.JobChannel;
import io.tenon.runtime.Receipt;
import io.tenon.runtime.TaskFailure;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Spills;
import io.tenon.storage.ScratchFile;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.jspecify.annotations.Nullable;

/** What a mapper or reducer works with: its spec, input, output, counts and memory. */
public final class Task {

  final TaskInputOutputContext<?, ?, Writable, Writable> context;
  final TaskSpec spec;
  private final Configuration conf;
  private final JobChannel channel;
  private final Heartbeat heartbeat;
  private final Counter shuffled;
  private final List<Serializable> reported = new ArrayList<>();
  private final TaskCounts counts = report(new TaskCounts());
  private final TaskOutput output;
  private final TaskInput input;
  private final @Nullable RowSampler sampler;

  private Task(TaskInputOutputContext<?, ?, Writable, Writable> context) throws IOException {
    this.context = context;
    conf = context.getConfiguration();
    channel = JobChannel.of(conf);
    spec = channel.receive(TaskSpec.class);
    heartbeat = new Heartbeat(context, channel);
    shuffled = ProgressCounter.BYTES_SHUFFLED.in(context);
    output = new TaskOutput(this);
    input = new TaskInput(this);
    sampler = spec.namingColumns().isEmpty() ? null : new RowSampler(this);
  }

  /** Completes the task's segments after the body, or leaves its failure for the driver. */
  static void run(TaskInputOutputContext<?, ?, Writable, Writable> context, IOConsumer<Task> body)
      throws IOException {
    Task task = new Task(context);
    // An attempt that follows one which met bad data would only meet it again.
    TaskFailure earlier =
        context.getTaskAttemptID().getId() > 0 ? task.channel.earliestFailure() : null;
    if (earlier != null) {
      throw earlier.error();
    }
    try (TaskOutput output = task.output) {
      body.accept(task);
      output.finish();
      if (task.sampler != null) {
        task.sampler.report();
      }
      task.counts.copyToCounters(context, task.spec.inputs().size());
      task.channel.report(
          new Receipt(context.getTaskAttemptID().getTaskID().toString(), task.reported));
    } catch (IOException | RuntimeException | Error e) {
      if (!(e instanceof Heartbeat.Stopped)) {
        task.channel.report(TaskFailure.of(e, task.heartbeat.rank()));
      }
      // The local runner never ends the reporting thread of a task that throws.
      if (!task.channel.isInProcess()) {
        throw e;
      }
    }
  }

  /** What the driver gave this job. */
  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals"
  }) // A job's mapper and reducer declare it.
  <S> S jobSpec() {
    return (S) spec.job();
  }

  /** Its place among the job's reducers, or among its mappers. */
  public int number() {
    return conf.getInt(MRJobConfig.TASK_PARTITION, 0);
  }

  public Configuration conf() {
    return conf;
  }

  public TaskInput input() {
    return input;
  }

  public TaskOutput output() {
    return output;
  }

  /** Null unless an output shows samples of rows. */
  public @Nullable RowSampler sampler() {
    return sampler;
  }

  public TaskCounts counts() {
    return counts;
  }

  /**
   * Sends a value to the driver, as it is when the task ends. This is the one way there; see {@link
   * Totals}.
   */
  public <T extends Serializable> T report(T value) {
    reported.add(value);
    return value;
  }

  /** The values of this class that the task has reported so far. */
  public <T> List<T> reported(Class<T> type) {
    return reported.stream().filter(type::isInstance).map(type::cast).toList();
  }

  public JobChannel channel() {
    return channel;
  }

  public Heartbeat heartbeat() {
    return heartbeat;
  }

  public Spills spills() {
    return new Spills(
        spec.sortBytes(), ScratchFile.folder(conf), () -> counts.spills++, heartbeat::beat);
  }

  /** Writes the blocks of a mapper to Hadoop's shuffle. */
  public BlockWriter newBlockWriter(int buckets, int tag, ChunkSplit split) {
    return blockWriter(buckets, spec.blockBufferBytes(), tag, split.number(), this::emit);
  }

  /**
   * Gives the shuffle one block as it is. The statistics count only those of a {@link BlockWriter}.
   */
  public void emit(BlockKey key, Block block) throws IOException {
    try {
      context.write(key, block);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }

  /**
   * Writes blocks to a {@link RecordFile}, for a later job to shuffle. The task's {@code recorders}
   * share its buffer memory equally.
   */
  public BlockWriter newBlockRecorder(int buckets, int tag, int recorders) {
    return blockWriter(buckets, spec.blockBufferBytes() / recorders, tag, number(), output::record);
  }

  private BlockWriter blockWriter(
      int buckets, long bufferBytes, int tag, int order, IOBiConsumer<BlockKey, Block> sink) {

    return new BlockWriter(
        buckets,
        bufferBytes,
        tag,
        order,
        channel.blockStore(),
        input::bytesRead,
        (key, block) -> {
          counts.shuffledBytes += block.length();
          shuffled.increment(block.length());
          heartbeat.beat();
          sink.accept(key, block);
        });
  }
}
