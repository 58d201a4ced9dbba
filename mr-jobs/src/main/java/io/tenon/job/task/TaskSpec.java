package io.tenon.job.task;

import io.tenon.input.SplitInput;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.runtime.JobChannel;
import java.io.Serializable;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * All that the tasks of one job are told. It reaches them through the job's {@link JobChannel}.
 *
 * @param inputNames what counters call the inputs
 * @param outputs those that were asked for
 * @param folders where the segments of each go
 * @param mapped the indexes of the inputs that mappers are given
 * @param job what is particular to the job, in a record of its own
 */
public record TaskSpec(
    List<String> inputNames,
    List<SplitInput> inputs,
    Map<OutputId, SegmentStyle> outputs,
    Map<OutputId, URI> folders,
    long sortBytes,
    long blockBufferBytes,
    List<Integer> mapped,
    @Nullable Serializable job)
    implements Serializable {
  /** Of the inputs that mappers are given. */
  int splitCount() {
    int count = 0;
    for (int input : mapped) {
      count += inputs.get(input).splitCount();
    }
    return Math.max(count, 1);
  }

  /** Its place among those splits, in input order. */
  int numberOf(ChunkSplit split) {
    int number = split.number();
    for (int input : mapped.subList(0, mapped.indexOf(split.input()))) {
      number += inputs.get(input).splitCount();
    }
    return number;
  }

  public TaskSpec withInputs(List<SplitInput> others) {
    return new TaskSpec(
        inputNames, others, outputs, folders, sortBytes, blockBufferBytes, mapped, job);
  }

  /** The job's segments go to folders of this name, within those. */
  public TaskSpec forJob(String name, List<Integer> mappedInputs, @Nullable Serializable jobSpec) {
    Map<OutputId, URI> own = new HashMap<>();
    for (Map.Entry<OutputId, URI> folder : folders.entrySet()) {
      own.put(folder.getKey(), new Path(new Path(folder.getValue()), name).toUri());
    }
    return new TaskSpec(
        inputNames, inputs, outputs, own, sortBytes, blockBufferBytes, mappedInputs, jobSpec);
  }
}
