package io.tenon.job;

import io.tenon.format.OutputDialect;
import io.tenon.infer.Expectation;
import io.tenon.infer.Survey;
import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.join.rules.JoinOutput;
import io.tenon.key.KeyResolver;
import io.tenon.output.SegmentOutputFormat;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.Segment;
import io.tenon.output.delimited.SegmentStyle;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.Parcels;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.serializer.JavaSerialization;
import org.apache.hadoop.io.serializer.WritableSerialization;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.Reducer;
import org.apache.hadoop.mrunit.TestDriver;
import org.apache.hadoop.mrunit.mapreduce.MapDriver;
import org.apache.hadoop.mrunit.mapreduce.ReduceDriver;
import org.apache.hadoop.mrunit.types.KeyValueReuseList;
import org.apache.hadoop.mrunit.types.Pair;

/**
 * Plays the driver for tasks that run under MRUnit: it writes their inputs and sends their plans.
 */
public final class TaskFixture {
  private final Configuration conf = new Configuration();

  private final List<Survey> surveys = new ArrayList<>();
  private final List<SplitInput> inputs = new ArrayList<>();
  private final Map<Segment, StringBuilder> written = new LinkedHashMap<>();
  private final Counters counters = new Counters();

  /** Each text is one input, cut into chunks of a few bytes. */
  public TaskFixture(java.nio.file.Path folder, long sortBytes, String... texts)
      throws IOException {

    Embedded.applyDefaults(conf);
    Parcels.setFolder(conf, Locations.of(folder.resolve("parcels")));
    Parcels.setPath(conf, TaskScope.SCRATCH_FOLDER, Locations.of(folder));
    for (String text : texts) {
      java.nio.file.Path file =
          Files.writeString(folder.resolve("in" + inputs.size() + ".csv"), text);
      List<StoredFile> stored =
          List.of(
              StoredFile.of(
                  Locations.fileSystem(Locations.of(file), conf).getFileStatus(Locations.of(file)),
                  file.getFileName().toString(),
                  StoredFile.Origin.NAMED));
      surveys.add(
          new Survey(
              "input",
              stored,
              ReadSpec.DEFAULTS,
              Expectation.of(List.of("k")),
              null,
              conf,
              notice -> {}));
      inputs.add(SplitInput.of(surveys.get(inputs.size()).input(), inputs.size(), 5));
    }
    send(
        TaskPlan.class,
        new TaskPlan(
            texts.length == 1 ? List.of("input") : List.of("left", "right"),
            inputs,
            sortBytes,
            1 << 20));
    SegmentStyle plain =
        new SegmentStyle(
            OutputDialect.CSV, OutputDialect.CSV, "", "UTF-8", Compression.NONE, 1, false);
    send(
        SegmentOutputFormat.Styles.class,
        new SegmentOutputFormat.Styles(
            Map.of(
                OutputId.MAIN, plain, JoinOutput.REJECTS, plain, JoinOutput.RIGHT_REJECTS, plain)));
  }

  public <T extends Serializable> void send(Class<T> type, T parcel) throws IOException {
    Parcels.send(conf, type, parcel);
  }

  public KeyResolver keys(int side) {
    return surveys.get(side).keys();
  }

  public SplitInput input(int side) {
    return inputs.get(side);
  }

  private void configure(TestDriver<?, ?, ?> driver) {
    Configuration own = driver.getConfiguration();
    for (String name :
        List.of(
            "fs.file.impl",
            "fs.file.impl.disable.cache",
            "tenon.parcels.folder",
            TaskScope.SCRATCH_FOLDER)) {
      own.set(name, conf.get(name));
    }
    own.setStrings(
        "io.serializations",
        WritableSerialization.class.getName(),
        BatchCopier.class.getName(),
        JavaSerialization.class.getName());
  }

  public <K, V> List<Pair<K, V>> map(Mapper<NullWritable, Chunk, K, V> mapper, List<Chunk> chunks)
      throws IOException {
    MapDriver<NullWritable, Chunk, K, V> driver = MapDriver.newMapDriver(mapper);
    configure(driver);
    for (Chunk chunk : chunks) {
      driver.addInput(NullWritable.get(), chunk);
    }
    driver.setCounters(counters);
    return driver.run();
  }

  /** Sorts and groups blocks as the shuffle does, and gives them all to one reducer. */
  public void reduceBlocks(
      Reducer<BlockKey, Block, Segment, RowBatch> reducer, List<Pair<BlockKey, Block>> blocks)
      throws IOException {
    ReduceDriver<BlockKey, Block, Segment, RowBatch> driver = ReduceDriver.newReduceDriver(reducer);
    configure(driver);
    Map<Integer, KeyValueReuseList<BlockKey, Block>> buckets = new TreeMap<>();
    for (Pair<BlockKey, Block> block :
        blocks.stream().sorted(Comparator.comparing(Pair::getFirst)).toList()) {
      buckets
          .computeIfAbsent(
              block.getFirst().bucket(),
              unused ->
                  new KeyValueReuseList<>(new BlockKey(), new Block(), driver.getConfiguration()))
          .add(block);
    }
    driver.addAllElements(List.copyOf(buckets.values()));
    driver.setCounters(counters);
    collect(driver.run());
  }

  public <V> void reduce(Reducer<NullWritable, V, Segment, RowBatch> reducer, List<V> values)
      throws IOException {
    ReduceDriver<NullWritable, V, Segment, RowBatch> driver = ReduceDriver.newReduceDriver(reducer);
    configure(driver);
    driver.addInput(NullWritable.get(), values);
    driver.setCounters(counters);
    collect(driver.run());
  }

  public void collect(List<Pair<Segment, RowBatch>> batches) {
    batches.forEach(batch -> collect(batch.getFirst(), batch.getSecond()));
  }

  public void collect(Segment segment, RowBatch batch) {
    written.computeIfAbsent(segment, unused -> new StringBuilder()).append(batch.text());
  }

  public List<String> rows(Segment segment) {
    return written.getOrDefault(segment, new StringBuilder()).toString().lines().toList();
  }

  /** The rows of all segments of an output, in order. */
  public List<String> rows(OutputId id) {
    return written.keySet().stream()
        .filter(segment -> segment.output().equals(id))
        .sorted(Comparator.comparingInt(Segment::number))
        .flatMap(segment -> rows(segment).stream())
        .toList();
  }

  public long count(String side, RowCounter tally) {
    return tally.of(side).valueIn(counters);
  }

  public long count(JobCounter work) {
    return work.counterName().valueIn(counters);
  }
}
