package io.tenon.pig;

import static java.util.Objects.requireNonNull;

import io.tenon.output.SinkFormats;
import io.tenon.output.sink.SinkFormat;
import io.tenon.pig.relation.FunctionOptions;
import io.tenon.pig.script.PigLocations;
import io.tenon.pig.script.ScriptReport;
import io.tenon.pig.script.Statement;
import io.tenon.pig.store.PartFormat;
import io.tenon.pig.store.TupleLayout;
import io.tenon.pig.store.TupleWriter;
import io.tenon.storage.Locations;
import io.tenon.storage.commit.Locks;
import java.io.IOException;
import java.util.List;
import java.util.Properties;
import java.util.function.LongConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.OutputCommitter;
import org.apache.hadoop.mapreduce.OutputFormat;
import org.apache.hadoop.mapreduce.RecordWriter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.output.FileOutputCommitter;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;
import org.apache.pig.ResourceSchema;
import org.apache.pig.StoreFunc;
import org.apache.pig.StoreResources;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * Stores a relation as a folder of delimited parts, each with a header, or of Parquet files. It
 * takes the commands' options for output text, and {@code --types} for Parquet.
 *
 * <pre>
 * STORE orders INTO 'out' USING io.tenon.pig.DelimitedStorer('--out-delimiter ;');
 * </pre>
 */
public final class DelimitedStorer extends StoreFunc implements StoreResources {
  private static final String LAYOUT = "layout";

  private final FunctionOptions.Storer options;
  private String signature = "";
  private @Nullable RecordWriter<NullWritable, Tuple> writer;

  public DelimitedStorer() {
    this("");
  }

  public DelimitedStorer(String options) {
    this.options = FunctionOptions.storer(options);
  }

  @Override
  public void setStoreFuncUDFContextSignature(String signature) {
    this.signature = String.valueOf(signature);
  }

  /** Each STORE has its own state, so that two in one script have their own headers. */
  private Properties state() {
    return UDFContext.getUDFContext().getUDFProperties(getClass(), new String[] {signature});
  }

  @Override
  public String relToAbsPathForStoreLocation(String location, Path workingFolder) {
    return PigLocations.absolute(location, workingFolder);
  }

  @Override
  public void checkSchema(ResourceSchema schema) throws IOException {
    state().setProperty(LAYOUT, ObjectSerializer.serialize(TupleLayout.of(schema, options)));
  }

  @Override
  public void setStoreLocation(String location, Job job) throws IOException {
    FileOutputFormat.setOutputPath(job, Locations.parse(location, job.getConfiguration()));
    job.getConfiguration().setInt(FileOutputCommitter.FILEOUTPUTCOMMITTER_ALGORITHM_VERSION, 1);
  }

  @Override
  public OutputFormat<NullWritable, Tuple> getOutputFormat() {
    return new FileOutputFormat<>() {
      @Override
      public void checkOutputSpecs(JobContext job) throws IOException {
        // Making the format refuses what it cannot hold, before any task starts.
        PartFormat unused = new PartFormat(layout(), options, formatOf(job));
        new Locks(job.getConfiguration(), ScriptReport::noticeOnce)
            .awaitPublication(getOutputPath(job));
        super.checkOutputSpecs(job);
      }

      /** An object store's own committers expect other ids and paths than Pig gives them. */
      @Override
      public synchronized OutputCommitter getOutputCommitter(TaskAttemptContext context)
          throws IOException {
        return new FileOutputCommitter(getOutputPath(context), context);
      }

      private SinkFormat formatOf(JobContext job) throws IOException {
        String folder = getOutputPath(job).getName();
        return SinkFormats.ofFolder(folder, folder, job.getConfiguration());
      }

      @Override
      public RecordWriter<NullWritable, Tuple> getRecordWriter(TaskAttemptContext context)
          throws IOException {
        Configuration conf = context.getConfiguration();
        SinkFormat format = formatOf(context);
        Path file = getDefaultWorkFile(context, format.extension());
        LongConsumer onWritten =
            rows -> ScriptReport.counts().addPart(Statement.of(signature), file.getName(), rows);
        return new TupleWriter(file, new PartFormat(layout(), options, format), conf, onWritten);
      }
    };
  }

  /** Pig does not call {@link #checkSchema} for a relation that has none. */
  private TupleLayout layout() throws IOException {
    String stored = state().getProperty(LAYOUT);
    return stored == null
        ? TupleLayout.unknown(options)
        : (TupleLayout) ObjectSerializer.deserialize(stored);
  }

  @Override
  @SuppressWarnings({"rawtypes", "unchecked"}) // Pig's signature.
  public void prepareToWrite(RecordWriter given) {
    writer = given;
  }

  @Override
  public void putNext(Tuple tuple) throws IOException {
    ((TupleWriter) requireNonNull(writer)).write(NullWritable.get(), tuple);
  }

  @Override
  public void cleanupOnSuccess(String location, Job job) {
    ScriptReport.counts().noteJob(job.getConfiguration());
    ScriptReport.counts().publish(Statement.of(signature), location);
  }

  @Override
  public List<String> getShipFiles() {
    return PigLocations.jarsForTasks();
  }

  @Override
  public List<String> getCacheFiles() {
    return List.of();
  }
}
