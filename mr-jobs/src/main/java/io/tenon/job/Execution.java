package io.tenon.job;

import static java.util.Objects.requireNonNull;

import io.tenon.infer.Survey;
import io.tenon.input.Input;
import io.tenon.input.SplitInput;
import io.tenon.job.task.ChunkInputFormat;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskOutput;
import io.tenon.job.task.TaskSpec;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.SegmentStyle;
import io.tenon.output.delimited.WrittenSegment;
import io.tenon.runtime.JobChannel;
import io.tenon.runtime.JobRuntime;
import io.tenon.runtime.Reporter;
import io.tenon.runtime.Resources;
import io.tenon.spec.InputSpec;
import io.tenon.spec.KeySpec;
import io.tenon.spec.RunSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.Login;
import io.tenon.storage.Workspace;
import io.tenon.storage.listing.StoredFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.LazyOutputFormat;
import org.apache.hadoop.mapreduce.lib.output.SequenceFileOutputFormat;
import org.jspecify.annotations.Nullable;

/** One run of a command: its configuration, inputs and folders, and the jobs that it starts. */
public final class Execution implements Closeable {
  private static final String JOB_NAME_PREFIX = "tenon ";

  private final Configuration conf;
  private final Reporter reporter;
  private final Outcome outcome;
  private final Workspace workspace;
  private final JobRuntime runtime;
  private final Inputs inputs;
  private final List<Path> jobOutputs = new ArrayList<>();
  private @Nullable TaskSpec tasks;
  private @Nullable Path outputFolder;
  private int jobs;

  public Execution(
      Configuration base,
      RunSpec spec,
      Reporter reporter,
      InputStream standardInput,
      Outcome outcome) {
    this.reporter = reporter;
    this.outcome = outcome;
    conf = new JobConf(base);
    workspace = new Workspace(conf);
    runtime = JobRuntime.open(conf, spec, workspace, this::notice);
    inputs = new Inputs(conf, new StreamSpool(runtime, standardInput, conf), this::notice);
  }

  public Configuration conf() {
    return conf;
  }

  public JobRuntime runtime() {
    return runtime;
  }

  public Resources resources() {
    return runtime.resources();
  }

  public Workspace workspace() {
    return workspace;
  }

  Outcome outcome() {
    return outcome;
  }

  Inputs inputs() {
    return inputs;
  }

  /** Says it once, however often the command is planned. */
  public void notice(String message) {
    if (outcome.note(message)) {
      reporter.notice(message);
    }
  }

  /** Finds the files of the next input, and proposes how to read them. */
  public Survey survey(InputSpec spec, List<KeySpec> keys) throws IOException {
    return inputs.survey(spec, keys.stream().map(KeySpec::column).toList());
  }

  public SplitInput split(Input input, int index) {
    return SplitInput.of(input, index, resources().splitBytes(input.textBytes()));
  }

  /**
   * Settles what the next jobs write. {@code nearOutput} is the hidden folder beside the main
   * output, if there is one.
   */
  void setUpTasks(Plan plan, Map<OutputId, SegmentStyle> styles, @Nullable Path nearOutput)
      throws IOException {
    outputFolder =
        nearOutput != null && runtime.tasksReach(nearOutput) ? nearOutput : runtime.scratchFolder();
    tasks =
        new TaskSpec(
            plan.inputs().stream().map(PlannedInput::name).toList(),
            plan.splits(),
            styles,
            resources().sortBytes(),
            resources().blockBufferBytes(),
            List.of(),
            null);
  }

  /** The next jobs read the plan's inputs in this way. */
  void setTaskInputs(List<SplitInput> splits) {
    tasks = requireNonNull(tasks).withInputs(splits);
  }

  /**
   * A job that still needs its mapper and reducer.
   *
   * @param spec all that those need beyond inputs and outputs; see {@link Task#spec}
   * @param mapped the inputs that its mappers are given
   */
  public Job newJob(String name, @Nullable Serializable spec, List<SplitInput> mapped)
      throws IOException {
    Login.ensure();
    Job job = Job.getInstance(conf, JOB_NAME_PREFIX + name);
    Configuration own = job.getConfiguration();
    Path folder = new Path(requireNonNull(outputFolder), "job-" + jobs++);
    JobChannel channel =
        runtime.configure(job, folder, inputs.files().stream().map(StoredFile::path).toList());
    channel.send(
        requireNonNull(tasks).forJob(mapped.stream().map(SplitInput::index).toList(), spec));
    job.setInputFormatClass(ChunkInputFormat.class);
    // Rows go to segment files beside Hadoop's own output, which most jobs never use.
    LazyOutputFormat.setOutputFormatClass(job, SequenceFileOutputFormat.class);
    FileOutputFormat.setOutputPath(job, folder.suffix("-output"));
    FileOutputFormat.setCompressOutput(job, false);
    own.setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
    own.setBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, false);
    return job;
  }

  /**
   * Runs a job to its end, books its counts, segments and evidence, and returns its output folder.
   *
   * @param read the inputs that it works through, for showing progress
   */
  public Path run(Job job, List<SplitInput> read) throws IOException {
    String phase = job.getJobName().substring(JOB_NAME_PREFIX.length());
    long bytes = read.stream().mapToLong(input -> input.input().textBytes()).sum();
    Path folder = FileOutputFormat.getOutputPath(job);
    jobOutputs.add(folder);
    try (job) {
      inputs.add(runtime.run(job, new JobProgress(job, phase, bytes, reporter)));
      Counters counters = job.getCounters();
      if (counters == null) {
        throw new IOException(
            job.getJobID()
                + " succeeded, but its row counts cannot be fetched; is the job history server"
                + " running?");
      }
      outcome
          .ledger()
          .add(
              counters,
              job.getNumReduceTasks(),
              WrittenSegment.listIn(folder, requireNonNull(tasks).outputs().keySet(), conf),
              TaskOutput.notesIn(folder, conf));
      return folder;
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    } catch (ClassNotFoundException e) {
      throw new IOException("the job needs the class " + e.getMessage(), e);
    } finally {
      reporter.endProgress();
      outcome.ledger().endPhase(phase);
    }
  }

  /** Forgets what the jobs so far have counted and written, for others to do their work again. */
  public void startOver() throws IOException {
    outcome.ledger().clear();
    runtime.releaseBlocks();
    for (Path folder : jobOutputs) {
      Locations.fileSystem(folder, conf).delete(folder, true);
    }
    jobOutputs.clear();
  }

  @Override
  public void close() throws IOException {
    try (workspace) {
      runtime.close();
    }
  }
}
