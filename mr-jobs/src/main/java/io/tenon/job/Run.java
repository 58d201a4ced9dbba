package io.tenon.job;

import static java.util.Objects.requireNonNull;

import io.tenon.input.DelimitedInputFormat;
import io.tenon.input.FileLister;
import io.tenon.input.Input;
import io.tenon.input.InputSpec;
import io.tenon.input.SplitInput;
import io.tenon.input.StoredFile;
import io.tenon.input.Survey;
import io.tenon.output.OutputRole;
import io.tenon.output.SegmentOutputFormat;
import io.tenon.output.WrittenSegment;
import io.tenon.storage.Commons;
import io.tenon.storage.Locations;
import io.tenon.storage.Parcels;
import io.tenon.storage.Workspace;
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
public final class Run implements Closeable {
  private static final String JOB_NAME_PREFIX = "tenon ";

  private final Configuration conf;
  private final Reporter reporter;
  private final Resources resources;
  private final Workspace workspace;
  private final Scratch scratch;
  private final Ledger ledger;
  private final @Nullable Commons commons;
  private final List<StoredFile> inputFiles = new ArrayList<>();
  private @Nullable Tasks tasks;
  private int jobs;

  /** What is settled once the plan is. */
  private record Tasks(TaskPlan plan, SegmentOutputFormat.Styles styles, Path outputFolder) {}

  public Run(
      Configuration base,
      RunOptions options,
      Reporter reporter,
      InputStream standardInput,
      Ledger ledger) {
    conf = new JobConf(base);
    this.reporter = reporter;
    this.ledger = ledger;
    boolean embedded = Embedded.isChosen(conf);
    if (embedded) {
      Embedded.applyDefaults(conf);
    } else if (options.threads() > 0 || options.memoryBytes() > 0) {
      reporter.notice(
          "--threads and --memory have no effect on a cluster, where the containers' size counts");
    }
    commons = embedded && !conf.getBoolean(Embedded.ISOLATED, false) ? Commons.open(conf) : null;
    resources = Resources.of(embedded, options, conf);
    workspace = new Workspace(conf);
    scratch = new Scratch(workspace, embedded, options.tempDir(), standardInput, conf);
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

  public void notice(String message) {
    reporter.notice(message);
  }

  /** Finds an input's files, and learns how to read them. */
  public Survey survey(InputSpec spec, List<String> wantedColumns) throws IOException {
    List<StoredFile> files = FileLister.list(spec.paths(), conf, scratch::spool);
    inputFiles.addAll(files);
    String first = spec.paths().get(0).equals("-") ? "standard input" : spec.paths().get(0);
    String name =
        first + (spec.paths().size() > 1 ? " and " + (spec.paths().size() - 1) + " more" : "");
    return Survey.of(name, files, spec.options(), wantedColumns, conf, reporter::notice);
  }

  public SplitInput split(Input input, int side) {
    return SplitInput.of(input, side, resources.splitBytes(input.textBytes()));
  }

  List<StoredFile> inputFiles() {
    return inputFiles;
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
    tasks = new Tasks(taskPlan(plan, plan.inputs()), styles, outputFolder);
    if (styles.has(OutputRole.BAD_ROWS)) {
      tasks =
          new Tasks(taskPlan(plan, LineCensus.number(this, plan.inputs())), styles, outputFolder);
    }
  }

  private TaskPlan taskPlan(Plan plan, List<SplitInput> inputs) {
    return new TaskPlan(
        plan.sideNames(), inputs, resources.sortBytes(), resources.blockBufferBytes());
  }

  public boolean hasOutput(OutputRole role) {
    return requireNonNull(tasks).styles().has(role);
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
      job.setJarByClass(Run.class);
      // On a secure cluster, tasks need a token for each file system that they read.
      TokenCache.obtainTokensForNamenodes(
          job.getCredentials(),
          inputFiles.stream().map(StoredFile::path).toArray(Path[]::new),
          own);
    }
    return job;
  }

  /** Runs a job to its end, books its counts and segments, and returns its output folder. */
  public Path execute(Job job, long inputBytes) throws IOException {
    try (job) {
      Counters counters = new JobWatcher(job, resources.embedded(), reporter, inputBytes).run();
      Path folder = FileOutputFormat.getOutputPath(job);
      ledger.add(counters, job.getNumReduceTasks(), WrittenSegment.listIn(folder, conf));
      return folder;
    } finally {
      discard(FailureBoard.InMemory.class);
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
