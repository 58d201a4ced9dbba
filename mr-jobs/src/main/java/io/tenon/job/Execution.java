package io.tenon.job;

import static java.util.Objects.requireNonNull;

import io.tenon.format.UnprovenSplitException;
import io.tenon.infer.Sniffer;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.Input;
import io.tenon.input.Question;
import io.tenon.input.SplitInput;
import io.tenon.job.task.ChunkInputFormat;
import io.tenon.job.task.FirstBadRow;
import io.tenon.job.task.TaskSpec;
import io.tenon.key.Key;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SegmentJoiner;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.runtime.JobRuntime;
import io.tenon.runtime.Reporter;
import io.tenon.runtime.Resources;
import io.tenon.runtime.Totals;
import io.tenon.spec.InputSpec;
import io.tenon.spec.KeySpec;
import io.tenon.spec.RunSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.Login;
import io.tenon.storage.Workspace;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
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
  private final Set<Path> jobOutputs = new LinkedHashSet<>();

  private final List<Question> settled = new ArrayList<>();

  private boolean asksNothing;
  private boolean takesSamples;
  private boolean passesOverBadRows;
  private List<SplitInput> taskInputs = List.of();
  private List<List<Integer>> namingColumns = List.of();
  private Map<OutputId, SegmentStyle> styles = Map.of();

  private int jobs;
  private final Setbacks setbacks;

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
    inputs = new Inputs(conf, new StreamSpool(runtime, standardInput, conf), this::assume);
    setbacks = new Setbacks(inputs, this::notice);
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

  /** Gives the user a notice once, however often the command is planned. */
  public void notice(String message) {
    if (outcome.note(message)) {
      reporter.notice(message);
    }
  }

  private void assume(String message) {
    outcome.assume(message);
    notice(message);
  }

  /**
   * Has the run take the best answer to each question instead of asking. Bad rows that no answer
   * mends are only counted.
   */
  public void askNothing() {
    asksNothing = true;
  }

  boolean asksNothing() {
    return asksNothing;
  }

  /** The questions whose first answer has been taken. */
  public List<Question> settled() {
    return settled;
  }

  void settle(Question question) {
    settled.add(question);
    inputs.answer(question);
    if (!asksNothing) {
      assume(question.asNotice());
    }
  }

  /**
   * In a run that asks nothing, has the next tasks only count bad rows and report their {@link
   * FirstBadRow}. Returns false if that changes nothing.
   */
  boolean passOverBadRows() {
    boolean starts = asksNothing && !passesOverBadRows;
    passesOverBadRows |= starts;
    return starts;
  }

  boolean passesOverBadRows() {
    return passesOverBadRows;
  }

  void setTakesSamples(boolean takes) {
    takesSamples = takes;
  }

  /**
   * For each input, the columns that its rows must keep for a sample to name them by their key. It
   * is empty unless samples are taken.
   */
  public List<List<Integer>> namingColumns(List<Input> read, List<Key> keys) {
    List<List<Integer>> columns = new ArrayList<>();
    for (int index = 0; takesSamples && index < read.size(); index++) {
      columns.add(read.get(index).storedColumnsOf(keys.get(index)));
    }
    return columns;
  }

  /** The naming columns for the first key of each planned input. */
  public List<List<Integer>> namingColumns(List<PlannedInput> planned) {
    return takesSamples
        ? namingColumns(
            planned.stream().map(input -> input.splits().input()).toList(),
            planned.stream().map(PlannedInput::firstKey).toList())
        : List.of();
  }

  /** Finds the files of an input, and proposes how to read them. */
  public Sniffer sniff(int index, InputSpec spec, List<KeySpec> keys) throws IOException {
    return inputs.sniff(index, spec, keys.stream().map(KeySpec::column).toList());
  }

  /** Cuts an input into splits. {@code writesResult} says that its mappers write the result. */
  public SplitInput split(Input input, int index, boolean writesResult) {
    return split(input, index, resources().splitBytes(input.textBytes(), writesResult));
  }

  /**
   * Cuts an input at the same shares of its size as the model, so that a mapper can read the splits
   * of both side by side.
   */
  public SplitInput splitLike(Input model, Input input, int index) {
    double share =
        (double) resources().splitBytes(model.textBytes(), false)
            / (double) Math.max(model.textBytes(), 1);
    return split(input, index, Math.max((long) Math.ceil(share * (double) input.textBytes()), 1));
  }

  private SplitInput split(Input input, int index, long splitBytes) {
    boolean unproven = setbacks.has(UnprovenSplitException.class);
    SplitInput.Cuts cuts = unproven ? SplitInput.Cuts.NOWHERE : SplitInput.Cuts.WHERE_PROVEN_NEARBY;
    return SplitInput.of(input, index, splitBytes, cuts);
  }

  public Setbacks setbacks() {
    return setbacks;
  }

  /** Weighs the evidence of all rows, and returns whether it bears the plan's reading out. */
  boolean judge(Plan plan, Totals evidence) throws IOException {
    setbacks.forgetThoseOfReading();
    return inputs.judge(plan.splits(), evidence.byRank(ChunkEvidence.class, ChunkEvidence::rank));
  }

  /** Sets the splits through which the next jobs read the plan's inputs. */
  void setTaskInputs(List<SplitInput> splits) {
    taskInputs = splits;
  }

  void setTaskOutputs(Map<OutputId, SegmentStyle> outputs, List<PlannedInput> sampled) {
    styles = outputs;
    namingColumns = namingColumns(sampled);
  }

  /**
   * A job that has no reducers until it is given some.
   *
   * @param spec all that its tasks need beyond inputs and outputs
   * @param mapped the inputs that its mappers are given
   */
  public Job newJob(
      String name,
      Serializable spec,
      Class<? extends Mapper<?, ?, ?, ?>> mapper,
      List<SplitInput> mapped)
      throws IOException {
    Login.ensure();
    Job job = Job.getInstance(conf, JOB_NAME_PREFIX + name);
    String id = "job-" + jobs++;
    List<Integer> indexes = mapped.stream().map(SplitInput::index).toList();
    TaskSpec told =
        new TaskSpec(
            id,
            taskInputs,
            indexes,
            styles,
            namingColumns,
            passesOverBadRows,
            resources().sortBytes(),
            resources().blockBufferBytes(),
            spec);
    styles.keySet().forEach(output -> jobOutputs.add(told.folderOf(output)));
    List<Path> places = new ArrayList<>(jobOutputs);
    inputs.files().forEach(file -> places.add(file.path()));
    runtime
        .configure(job, new Path(told.folderOf(OutputId.MAIN).getParent(), id), places)
        .send(told);
    job.setInputFormatClass(ChunkInputFormat.class);
    job.setMapperClass(mapper);
    job.setNumReduceTasks(0);
    // Tasks leave receipts, so the cluster's committers have no part in this.
    job.setOutputFormatClass(NullOutputFormat.class);
    return job;
  }

  /**
   * Whether many tasks can each write a little of a file, with few buffers, and nobody has to copy
   * it through the client.
   */
  public boolean joinsSegmentsInPlace() throws IOException {
    SegmentStyle result = requireNonNull(styles.get(OutputId.MAIN));
    return result.sink().isCheapToOpen()
        && SegmentJoiner.joinsInPlace(new Path(result.folder()), conf);
  }

  /**
   * Runs a job to its end, and books and returns what its tasks have reported.
   *
   * @param read the inputs that it works through, for showing progress
   */
  public Totals run(Job job, List<SplitInput> read) throws IOException {
    Totals totals = runOffLedger(job, read);
    outcome.ledger().add(totals, job.getNumReduceTasks());
    return totals;
  }

  /** Writes and books a result that the driver has made from what the tasks reported. */
  public void writeResult(List<List<@Nullable String>> rows) throws IOException {
    SegmentStyle style = requireNonNull(styles.get(OutputId.MAIN));
    Path folder = new Path(new Path(style.folder()), "driver-output");
    jobOutputs.add(folder);
    outcome.ledger().add(DriverRows.write(rows, style, folder, conf), 0);
  }

  Totals runOffLedger(Job job, List<SplitInput> read) throws IOException {
    String phase = job.getJobName().substring(JOB_NAME_PREFIX.length());
    long bytes = read.stream().mapToLong(input -> input.input().textBytes()).sum();

    try (job) {
      return runtime.run(job, new JobProgress(job, phase, bytes, reporter));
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
  void startOver() throws IOException {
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
      runtime.releaseBlocks();
    }
  }
}
