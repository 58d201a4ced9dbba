package io.tenon.job;

import static java.util.Objects.requireNonNull;

import io.tenon.infer.Survey;
import io.tenon.input.DelimitedInputFormat;
import io.tenon.input.Input;
import io.tenon.input.SplitInput;
import io.tenon.output.SegmentOutputFormat;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.WrittenSegment;
import io.tenon.shuffle.BlockStore;
import io.tenon.spec.InputSpec;
import io.tenon.spec.RunSpec;
import io.tenon.storage.Commons;
import io.tenon.storage.Locations;
import io.tenon.storage.Parcels;
import io.tenon.storage.Workspace;
import io.tenon.storage.listing.StoredFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;

/** One command's surroundings: its configuration and folders, and the jobs that it starts. */
public final class Execution implements Closeable {
  private static final String JOB_NAME_PREFIX = "tenon ";

  private final Configuration conf;
  private final Reporter reporter;
  private final Resources resources;
  private final Workspace workspace;
  private final Scratch scratch;
  private final Ledger ledger;
  private final @Nullable Commons commons;
  private final Inputs inputs;
  private final Outcome outcome;
  private final List<Path> jobOutputs = new ArrayList<>();
  private @Nullable Tasks tasks;
  private int jobs;

  /** What is settled once the plan is. */
  private record Tasks(TaskPlan plan, SegmentOutputFormat.Styles styles, Path outputFolder) {}

  public Execution(
      Configuration base,
      RunSpec options,
      Reporter reporter,
      InputStream standardInput,
      Outcome outcome) {
    conf = new JobConf(base);
    this.reporter = reporter;
    this.outcome = outcome;
    ledger = outcome.ledger();
    boolean embedded = Embedded.isChosen(conf);
    if (embedded) {
      Embedded.applyDefaults(conf);
    } else if (options.threads() != null || options.memoryBytes() != null) {
      notice(
          "--threads and --memory have no effect on a cluster, where the containers' size counts");
    }
    commons = embedded && !conf.getBoolean(Embedded.ISOLATED, false) ? Commons.open(conf) : null;
    resources = Resources.of(embedded, options, conf);
    workspace = new Workspace(conf);
    scratch = new Scratch(workspace, embedded, options.tempDir(), standardInput, conf);
    inputs = new Inputs(conf, scratch::spool, this::notice);
  }

  Outcome outcome() {
    return outcome;
  }

  public Configuration conf() {
    return conf;
  }

  public Resources resources() {
    return resources;
  }

  public Workspace workspace() {
    return workspace;
  }

  /** Says it once, however often the command is planned. */
  public void notice(String message) {
    if (outcome.note(message)) {
      reporter.notice(message);
    }
  }

  /** Finds the files of the next side's input, and proposes how to read them. */
  public Survey survey(InputSpec spec, List<String> wantedColumns) throws IOException {
    return inputs.survey(spec, wantedColumns);
  }

  public SplitInput split(Input input, int side) {
    return SplitInput.of(input, side, resources.splitBytes(input.textBytes()));
  }

  Inputs inputs() {
    return inputs;
  }

  /** {@code nearOutput} is the hidden folder beside the main output, if there is one. */
  void prepare(Plan plan, SegmentOutputFormat.Styles styles, @Nullable Path nearOutput)
      throws IOException {
    if (resources.embedded()) {
      Embedded.configure(conf, resources, scratch.folder(), scratch.folderForHadoop());
    }
    boolean reachable =
        nearOutput != null
            && (resources.embedded() || !Locations.isLocal(Locations.fileSystem(nearOutput, conf)));
    Path outputFolder = reachable ? requireNonNull(nearOutput) : scratch.folder();
    tasks =
        new Tasks(
            new TaskPlan(
                plan.inputs().stream().map(PlannedInput::name).toList(),
                plan.splits(),
                resources.sortBytes(),
                resources.blockBufferBytes()),
            styles,
            outputFolder);
  }

  /** The next jobs read the plan's inputs in this way. */
  void read(List<SplitInput> splits) {
    Tasks settled = requireNonNull(tasks);
    TaskPlan plan = settled.plan();
    tasks =
        new Tasks(
            new TaskPlan(plan.sideNames(), splits, plan.sortBytes(), plan.blockBufferBytes()),
            settled.styles(),
            settled.outputFolder());
  }

  /** Forgets what the jobs so far have counted and written, for others to do their work again. */
  public void startOver() throws IOException {
    ledger.clear();
    discard(BlockStore.class);
    for (Path folder : jobOutputs) {
      Locations.fileSystem(folder, conf).delete(folder, true);
    }
    jobOutputs.clear();
  }

  public boolean hasOutput(OutputId id) {
    return requireNonNull(tasks).styles().has(id);
  }

  /**
   * A job whose mappers read these sides of the plan's input. Its output is segments, unless that
   * is changed.
   */
  public Job newJob(String name, int... sides) throws IOException {
    Tasks settled = requireNonNull(tasks);
    Job job = Job.getInstance(conf, JOB_NAME_PREFIX + name);
    Configuration own = job.getConfiguration();
    String folderName = "job-" + jobs++;
    Path folder =
        new Path(resources.embedded() ? scratch.folder() : settled.outputFolder(), folderName);
    Parcels.setFolder(own, folder);
    Parcels.send(own, TaskPlan.class, settled.plan());
    Parcels.send(own, SegmentOutputFormat.Styles.class, settled.styles());
    DelimitedInputFormat.setInputs(
        job, IntStream.of(sides).mapToObj(settled.plan().inputs()::get).toList());
    job.setOutputFormatClass(SegmentOutputFormat.class);
    FileOutputFormat.setOutputPath(job, new Path(settled.outputFolder(), folderName + "-output"));
    own.setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
    own.setBoolean(FileOutputCommitter.SUCCESSFUL_JOB_OUTPUT_DIR_MARKER, false);
    FileOutputFormat.setCompressOutput(job, false);
    if (!resources.embedded()) {
      job.setJarByClass(Execution.class);
      // On a secure cluster, tasks need a token for each file system that they read.
      TokenCache.obtainTokensForNamenodes(
          job.getCredentials(),
          inputs.files().stream().map(StoredFile::path).toArray(Path[]::new),
          own);
    }
    return job;
  }

  /** Runs a job to its end, books its counts and segments, and returns its output folder. */
  public Path execute(Job job, long inputBytes) throws IOException {
    try (job) {
      Path folder = FileOutputFormat.getOutputPath(job);
      jobOutputs.add(folder);
      Counters counters = new JobWatcher(job, resources.embedded(), reporter, inputBytes).run();
      inputs.add(EvidenceBoard.collect(job.getConfiguration()));
      ledger.add(
          counters,
          job.getNumReduceTasks(),
          WrittenSegment.listIn(folder, requireNonNull(tasks).styles().byRole().keySet(), conf));
      return folder;
    } finally {
      discard(FailureBoard.InMemory.class);
      discard(EvidenceBoard.class);
      ledger.endPhase(phaseOf(job));
    }
  }

  static String phaseOf(Job job) {
    return job.getConfiguration().get(MRJobConfig.JOB_NAME).substring(JOB_NAME_PREFIX.length());
  }

  /** Frees something that embedded tasks have shared. */
  public void discard(Class<?> shared) throws IOException {
    if (commons != null) {
      commons.discard(shared);
    }
  }

  @Override
  public void close() throws IOException {
    try (workspace) {
      if (commons != null) {
        commons.close();
      }
    }
  }
}
