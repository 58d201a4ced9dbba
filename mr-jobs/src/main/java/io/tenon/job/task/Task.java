package io.tenon.job.task;

import static java.util.Objects.requireNonNull;

import io.tenon.runtime.JobChannel;
import io.tenon.runtime.TaskFailure;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Spills;
import io.tenon.storage.ScratchFile;
import java.io.IOException;
import java.io.InterruptedIOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** What a mapper or reducer works with: its spec, input, output, counters and memory. */
public final class Task {
  /** The work of a task. */
  @FunctionalInterface
  interface Body {
    void run(Task task) throws IOException, InterruptedException;
  }

  private final Configuration conf;
  private final TaskSpec spec;
  private final JobChannel channel;
  private final Heartbeat heartbeat;
  private final TaskCounters counters;
  private final TaskOutput output;
  private final TaskInput input;

  private Task(TaskInputOutputContext<?, ?, ?, ?> context) throws IOException {
    conf = context.getConfiguration();
    channel = JobChannel.of(conf);
    spec = channel.receive(TaskSpec.class);
    heartbeat = new Heartbeat(context, channel);
    counters = new TaskCounters(context, spec.inputNames());
    output = new TaskOutput(context, spec, channel, heartbeat);
    input =
        new TaskInput(context, spec.inputs(), output, counters, heartbeat, channel.blockStore());
  }

  /** Completes the task's segments after the body, or leaves its failure for the driver. */
  static void run(TaskInputOutputContext<?, ?, ?, ?> context, Body body)
      throws IOException, InterruptedException {
    Task task = new Task(context);
    // An attempt that follows one which met bad data would only meet it again.
    TaskFailure earlier =
        context.getTaskAttemptID().getId() > 0 ? task.channel.earliestFailure() : null;
    if (earlier != null) {
      throw earlier.error();
    }
    try (TaskOutput output = task.output) {
      body.run(task);
      task.channel.report(output.finish(task.input.evidence()));
    } catch (IOException | RuntimeException | Error e) {
      if (!(e instanceof Heartbeat.Stopped)) {
        task.channel.report(TaskFailure.of(e, task.heartbeat.rank()));
      }
      if (task.channel.needsTaskToThrow()) {
        throw e;
      }
    }
  }

  /** What the driver gave this job. */
  public <S> S spec(Class<S> type) {
    return type.cast(requireNonNull(spec.job()));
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

  public TaskCounters counters() {
    return counters;
  }

  public JobChannel channel() {
    return channel;
  }

  public Heartbeat heartbeat() {
    return heartbeat;
  }

  public Spills spills() {
    return new Spills(
        spec.sortBytes(),
        ScratchFile.folder(conf),
        () -> counters.add(JobCounter.SPILLS, 1),
        heartbeat::beat);
  }

  /** Writes blocks to Hadoop's shuffle. {@code order} places them among those of other tasks. */
  public BlockWriter newBlockWriter(
      TaskInputOutputContext<?, ?, BlockKey, Block> context, int buckets, int tag, int order) {
    return blockWriter(
        buckets,
        tag,
        order,
        (key, block) -> {
          try {
            context.write(key, block);
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException();
          }
        });
  }

  /** Writes them as records, for a later job to shuffle. */
  public BlockWriter newBlockRecorder(int buckets) {
    return blockWriter(buckets, 0, number(), output::record);
  }

  private BlockWriter blockWriter(int buckets, int tag, int order, BlockWriter.Emitter sink) {
    Counter shuffled = counters.of(JobCounter.BYTES_SHUFFLED);
    return new BlockWriter(
        buckets,
        spec.blockBufferBytes(),
        tag,
        order,
        channel.blockStore(),
        (key, block) -> {
          shuffled.increment(block.length());
          heartbeat.beat();
          sink.emit(key, block);
        });
  }
}
