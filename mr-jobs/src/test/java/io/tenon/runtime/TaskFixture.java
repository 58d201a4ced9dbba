package io.tenon.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.when;

import io.tenon.accounts.RowCounter;
import io.tenon.format.OutputDialect;
import io.tenon.infer.Sniffer;
import io.tenon.input.ReadHints;
import io.tenon.input.SplitInput;
import io.tenon.input.TableRequest;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.TaskCounts;
import io.tenon.job.task.TaskReducer;
import io.tenon.job.task.TaskSpec;
import io.tenon.key.KeyResolver;
import io.tenon.matching.JoinOutput;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.WrittenSegment;
import io.tenon.output.text.TextSink;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.ScratchFile;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.apache.hadoop.mrunit.types.KeyValueReuseList;
import org.apache.hadoop.mrunit.types.Pair;

/** Plays the driver for tasks that run under MRUnit: it writes their inputs and their spec. */
public final class TaskFixture {
  private static final Set<OutputId> OUTPUTS =
      Set.of(OutputId.MAIN, JoinOutput.REJECTS, JoinOutput.RIGHT_REJECTS);

  private final Configuration conf = new Configuration();
  private final List<Sniffer> sniffers = new ArrayList<>();
  private final List<SplitInput> inputs = new ArrayList<>();
  private final Counters counters = new Counters();
  private final Path folder;
  private final Function<Serializable, TaskSpec> specs;
  private int tasks;

  /** Each text is one input, cut into chunks of a few bytes. */
  public TaskFixture(java.nio.file.Path folder, long sortBytes, String... texts)
      throws IOException {
    this.folder = Locations.of(folder);
    configure(conf);
    for (String text : texts) {
      java.nio.file.Path file =
          Files.writeString(folder.resolve("in" + inputs.size() + ".csv"), text);
      FileStatus status = Locations.fileSystem(this.folder, conf).getFileStatus(Locations.of(file));
      StoredFile stored =
          StoredFile.of(status, file.getFileName().toString(), StoredFile.Origin.NAMED, Map.of());
      sniffers.add(
          new Sniffer(
              new TableRequest(
                  "input",
                  List.of(stored),
                  ReadSpec.DEFAULTS,
                  new ReadHints(List.of("k"), false, Set.of(), false, false, List.of()),
                  0,
                  conf,
                  notice -> {})));
      inputs.add(
          SplitInput.of(
              sniffers.get(inputs.size()).input(), inputs.size(), 5, SplitInput.Cuts.ANYWHERE));
    }
    Map<OutputId, SegmentStyle> styles = new HashMap<>();
    for (OutputId output : OUTPUTS) {
      styles.put(
          output,
          new SegmentStyle(
              new TextSink(
                  OutputDialect.CSV, OutputDialect.CSV, "", "UTF-8", Compression.NONE, false),
              this.folder.toUri(),
              1,
              false,
              false));
    }
    specs =
        job ->
            new TaskSpec(
                "job", inputs, List.of(), styles, List.of(), false, sortBytes, 1 << 20, job);
  }

  private void configure(Configuration job) {
    JobFolder.set(job, new Path(folder, "job"));
    ScratchFile.setFolder(job, folder);
  }

  /** For the next job, one mapper gets all chunks of the first input. */
  public void joinSplits() {
    inputs.set(0, new SplitInput(0, input(0).input(), input(0).chunks(), List.of(0)));
  }

  /** The next tasks belong to a job with this spec. */
  public void startJob(Serializable job) throws IOException {
    JobChannel.of(conf).send(specs.apply(job));
  }

  public KeyResolver keys(int input) {
    return sniffers.get(input).keys();
  }

  public SplitInput input(int index) {
    return inputs.get(index);
  }

  /** Runs a mapper for each split. Their blocks come as if the last had finished first. */
  public List<Pair<BlockKey, Block>> map(InputMapper<?> mapper, int input) throws IOException {
    List<Pair<BlockKey, Block>> blocks = new ArrayList<>();
    for (int split = 0; split < input(input).splitCount(); split++) {
      blocks.addAll(0, map(mapper, new ChunkSplit(input(input), split, conf)));
    }
    return blocks;
  }

  /** MRUnit's context has no attempt. */
  private void giveAttempt(TaskInputOutputContext<?, ?, ?, ?> context) {
    when(context.getTaskAttemptID())
        .thenReturn(new TaskAttemptID("test", 0, TaskType.MAP, tasks++, 0));
  }

  private List<Pair<BlockKey, Block>> map(InputMapper<?> mapper, ChunkSplit split)
      throws IOException {
    MapDriver<NullWritable, ChunkSplit, Writable, Writable> driver = MapDriver.newMapDriver(mapper);
    configure(driver.getConfiguration());
    driver.addInput(NullWritable.get(), split);
    driver.setCounters(counters);
    giveAttempt(driver.getContext());
    return driver.run().stream()
        .map(pair -> new Pair<>((BlockKey) pair.getFirst(), (Block) pair.getSecond()))
        .toList();
  }

  /** Sorts and groups blocks as the shuffle does, and gives them all to one reducer. */
  public void reduceBlocks(TaskReducer<?> reducer, List<Pair<BlockKey, Block>> blocks)
      throws IOException {
    ReduceDriver<BlockKey, Block, Writable, Writable> driver =
        ReduceDriver.newReduceDriver(reducer);
    Map<Integer, KeyValueReuseList<BlockKey, Block>> buckets = new TreeMap<>();
    for (Pair<BlockKey, Block> block :
        blocks.stream().sorted(Comparator.comparing(Pair::getFirst)).toList()) {
      buckets
          .computeIfAbsent(
              block.getFirst().bucket(),
              bucket ->
                  new KeyValueReuseList<>(
                      new BlockKey(bucket, 0, 0), new Block(), driver.getConfiguration()))
          .add(block);
    }
    driver.addAllElements(List.copyOf(buckets.values()));
    run(driver);
  }

  private void run(ReduceDriver<?, ?, ?, ?> driver) throws IOException {
    configure(driver.getConfiguration());
    driver.setCounters(counters);
    giveAttempt(driver.getContext());
    driver.run();
  }

  /** What the tasks so far have reported. */
  public Totals totals() throws IOException {
    return JobChannel.of(conf).totals();
  }

  /** The rows of the chosen segments, in order. */
  public List<String> rows(Predicate<Segment> chosen) throws IOException {
    List<WrittenSegment> written = new ArrayList<>(totals().all(WrittenSegment.class));
    written.sort(Comparator.comparingInt(file -> file.segment().number()));
    List<String> rows = new ArrayList<>();
    for (WrittenSegment file : written) {
      if (chosen.test(file.segment())) {
        rows.addAll(Files.readAllLines(Locations.onDisk(file.path())));
      }
    }
    return rows;
  }

  public List<String> rows(OutputId output) throws IOException {
    return rows(segment -> segment.output().equals(output));
  }

  /** It must be the same in the receipts and in Hadoop's counters. */
  public long count(String input, RowCounter counter) {
    long shown = counters.findCounter("Tenon " + input + " rows", counter.name()).getValue();
    assertThat(counts().of(input.equals("right") ? 1 : 0).get(counter)).isEqualTo(shown);
    return shown;
  }

  public TaskCounts counts() {
    try {
      return totals().sum(TaskCounts.class).orElseThrow();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
