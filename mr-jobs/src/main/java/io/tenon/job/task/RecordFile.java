package io.tenon.job.task;

import io.tenon.runtime.JobChannel;
import io.tenon.runtime.Totals;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFormat;

/** A sequence file that a task has written for the next job. */
public record RecordFile(URI uri) implements Serializable {
  private record All(List<RecordFile> files) implements Serializable {}

  /** Its keys are {@link BlockKey}s. */
  public SequenceFile.Writer create(Class<?> valueClass, Configuration conf) throws IOException {
    return SequenceFile.createWriter(
        conf,
        SequenceFile.Writer.file(new Path(uri)),
        SequenceFile.Writer.keyClass(BlockKey.class),
        SequenceFile.Writer.valueClass(valueClass),
        SequenceFile.Writer.compression(SequenceFile.CompressionType.NONE));
  }

  /** Gives a job the records that the tasks of an earlier one have written. */
  public static void readAll(Totals earlier, Job job) throws IOException {
    job.setInputFormatClass(Format.class);
    JobChannel.of(job.getConfiguration()).send(new All(earlier.all(RecordFile.class)));
  }

  /** Passes the records on to the shuffle. */
  public static final class PassOn extends Mapper<BlockKey, Block, BlockKey, Block> {}

  /** Hadoop would take the names of the files for globs. */
  public static final class Format extends SequenceFileInputFormat<BlockKey, Block> {
    @Override
    protected List<FileStatus> listStatus(JobContext job) throws IOException {
      List<FileStatus> files = new ArrayList<>();
      for (RecordFile records : JobChannel.of(job.getConfiguration()).receive(All.class).files()) {
        Path file = new Path(records.uri());
        files.add(Locations.status(file, job.getConfiguration()));
      }
      return files;
    }
  }
}
