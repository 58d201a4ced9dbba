package io.tenon.job.task;

import io.tenon.input.SplitInput;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.SegmentStyle;
import io.tenon.runtime.JobChannel;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that the tasks of one job are told. It reaches them through the job's {@link JobChannel}.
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
}
