package io.tenon.job.task;

import io.tenon.input.SplitInput;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.SegmentStyle;
import io.tenon.runtime.JobChannel;
import io.tenon.runtime.JobFolder;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * All that the tasks of one job are told. It reaches them as a file in the job's folder.
 *
 * @param inputNames what counters call the inputs
 * @param outputs those that were asked for
 * @param mapped the indexes of the inputs that mappers are given
 * @param job what is particular to the job, in a record of its own
 */
public record TaskSpec(
    List<String> inputNames,
    List<SplitInput> inputs,
    Map<OutputId, SegmentStyle> outputs,
    long sortBytes,
    long blockBufferBytes,
    List<Integer> mapped,
    @Nullable Serializable job)
    implements Serializable {
  public TaskSpec withInputs(List<SplitInput> others) {
    return new TaskSpec(inputNames, others, outputs, sortBytes, blockBufferBytes, mapped, job);
  }

  public TaskSpec forJob(List<Integer> mappedInputs, @Nullable Serializable jobSpec) {
    return new TaskSpec(
        inputNames, inputs, outputs, sortBytes, blockBufferBytes, mappedInputs, jobSpec);
  }

  public void writeFor(Configuration conf) throws IOException {
    JobFolder.write(fileOf(conf), this, conf);
  }

  static TaskSpec of(Configuration conf) throws IOException {
    return JobChannel.of(conf)
        .shared(TaskSpec.class, () -> JobFolder.read(fileOf(conf), TaskSpec.class, conf));
  }

  private static Path fileOf(Configuration conf) {
    return new Path(JobFolder.of(conf), "spec");
  }
}
