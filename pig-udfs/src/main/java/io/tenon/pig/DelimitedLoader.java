package io.tenon.pig;

import static java.util.Objects.requireNonNull;

import io.tenon.format.Row;
import io.tenon.pig.load.Source;
import io.tenon.pig.load.SourceInputFormat;
import io.tenon.pig.load.SourceReader;
import io.tenon.pig.load.SourceSplit;
import io.tenon.pig.load.TupleReader;
import io.tenon.pig.relation.FunctionOptions;
import io.tenon.pig.relation.Load;
import io.tenon.pig.script.PigLocations;
import io.tenon.pig.script.PlanCheck;
import io.tenon.pig.script.Statement;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.WritableComparable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.pig.CollectableLoadFunc;
import org.apache.pig.Expression;
import org.apache.pig.IndexableLoadFunc;
import org.apache.pig.LoadFunc;
import org.apache.pig.LoadMetadata;
import org.apache.pig.LoadPushDown;
import org.apache.pig.OrderedLoadFunc;
import org.apache.pig.ResourceSchema;
import org.apache.pig.ResourceStatistics;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigSplit;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * Loads delimited and Parquet files with Tenon's reader. It takes the reading options of the
 * commands.
 *
 * <pre>
 * orders = LOAD 'orders.csv' USING io.tenon.pig.DelimitedLoader('--footer 1');
 * -- orders: {id: chararray, Unit_price: chararray}
 * </pre>
 */
public final class DelimitedLoader extends LoadFunc
    implements LoadMetadata, LoadPushDown, IndexableLoadFunc, CollectableLoadFunc, OrderedLoadFunc {
  private static final String PROJECTION = "projection";
  private static final String ONE_SPLIT = "one split";

  private final String options;
  private String signature = "";
  private String location = "";
  private @Nullable TupleReader reader;
  private @Nullable Configuration mergeSideConf;

  public DelimitedLoader() {
    this("");
  }

  public DelimitedLoader(String options) {
    this.options = options;
  }

  @Override
  public void setUDFContextSignature(String signature) {
    this.signature = String.valueOf(signature);
  }

  /** What the frontend has decided about this LOAD. */
  private Properties state() {
    return UDFContext.getUDFContext().getUDFProperties(getClass(), new String[] {signature});
  }

  @Override
  public String relativeToAbsolutePath(String given, Path workingFolder) throws IOException {
    return PigLocations.absoluteInput(given, workingFolder);
  }

  @Override
  public void setLocation(String absolute, Job job) throws IOException {
    location = absolute;
    PlanCheck.run();
    // Pig gives each input's file system the job's working folder, and S3A refuses one on another.
    job.getConfiguration()
        .set(MRJobConfig.WORKING_DIR, job.getWorkingDirectory().toUri().getPath());
    PigLocations.obtainTokens(job);
  }

  public boolean merges() throws IOException {
    return parsedOptions().keying().merges();
  }

  public boolean packs() throws IOException {
    return parsedOptions().packed();
  }

  private FunctionOptions.Loader parsedOptions() throws IOException {
    Properties pig = requireNonNull(PigLocations.context()).getProperties();
    return FunctionOptions.loader(options, ConfigurationUtil.toConfiguration(pig));
  }

  @Override
  public ResourceSchema getSchema(String absolute, Job job) throws IOException {
    return Source.describe(new Load(absolute, options), job.getConfiguration());
  }

  @Override
  public ResourceStatistics getStatistics(String absolute, Job job) throws IOException {
    ResourceStatistics statistics = new ResourceStatistics();
    if (PigLocations.exists(absolute, job.getConfiguration())) {
      List<StoredFile> files = PigLocations.list(absolute, job.getConfiguration());
      statistics.setSizeInBytes(files.stream().mapToLong(StoredFile::length).sum());
    }
    return statistics;
  }

  @Override
  public String @Nullable [] getPartitionKeys(String absolute, Job job) {
    return null;
  }

  @Override
  public void setPartitionFilter(Expression filter) {
    throw new IllegalStateException("there are no partition keys to filter by");
  }

  @Override
  public List<OperatorSet> getFeatures() {
    return List.of(OperatorSet.PROJECTION);
  }

  @Override
  public RequiredFieldResponse pushProjection(RequiredFieldList required) {
    if (required == null || required.getFields() == null) {
      return new RequiredFieldResponse(false);
    }
    state()
        .put(PROJECTION, required.getFields().stream().mapToInt(RequiredField::getIndex).toArray());
    return new RequiredFieldResponse(true);
  }

  /** The fields that the script uses; null for all. */
  private int @Nullable [] projection() {
    return (int[]) state().get(PROJECTION);
  }

  @Override
  public InputFormat<NullWritable, Row> getInputFormat() {
    return new SourceInputFormat(
        Statement.of(signature),
        new Load(location, options),
        state().containsKey(ONE_SPLIT),
        projection());
  }

  @Override
  @SuppressWarnings("rawtypes") // Pig's signature.
  public void prepareToRead(RecordReader rows, PigSplit split) {
    reader = new TupleReader((SourceReader) rows, projection());
  }

  @Override
  public @Nullable Tuple getNext() throws IOException {
    if (reader == null) {
      Configuration conf = requireNonNull(mergeSideConf);
      Source source = Source.open(new Load(location, options), conf);
      SourceReader rows =
          SourceReader.forMergeSide(Statement.of(signature), source, projection(), conf);
      reader = new TupleReader(rows, projection());
    }
    return reader.next();
  }

  /**
   * Being indexable gets a merge join's right loader its signature, and with that its projection.
   * Pig's own indexing loses both, and then returns the wrong columns.
   */
  @Override
  public void initialize(Configuration conf) {
    mergeSideConf = conf;
  }

  /**
   * Pig does not say which columns these keys are from, so the reader stays at the start. That is
   * correct, since Pig reads on until it finds the key.
   */
  @Override
  public void seekNear(Tuple keys) {}

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
    }
  }

  /** Without knowing the key, only a single split keeps each key's rows together. */
  @Override
  public void ensureAllKeyInstancesInSameSplit() {
    state().setProperty(ONE_SPLIT, "");
  }

  @Override
  public WritableComparable<?> getSplitComparable(InputSplit split) {
    return new IntWritable(((SourceSplit) split).number());
  }

  @Override
  public List<String> getShipFiles() {
    return PigLocations.jarsForTasks();
  }
}
