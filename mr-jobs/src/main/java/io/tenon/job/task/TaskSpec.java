package io.tenon.job.task;

import static java.util.Objects.requireNonNull;

import io.tenon.input.SplitInput;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.runtime.JobChannel;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.Path;

/**
 * All that the tasks of one job are told. It reaches them through the job's {@link JobChannel}.
 *
 * @param id what the job's folders are called
 * @param mapped the indexes of the inputs that mappers are given
 * @param outputs those that were asked for
 * @param namingColumns for each input, the columns by which a sample names a row; none if no
 *     samples are wanted
 * @param passesOverBadRows whether a bad row is only counted if there is no file for it
 * @param job what is particular to the job, in a record of its own
 */
public record TaskSpec(
    String id,
    List<SplitInput> inputs,
    List<Integer> mapped,
    Map<OutputId, SegmentStyle> outputs,
    List<List<Integer>> namingColumns,
    boolean passesOverBadRows,
    long sortBytes,
    long blockBufferBytes,
    Serializable job)
    implements Serializable {
  SegmentStyle styleOf(OutputId output) {
    return requireNonNull(outputs.get(output));
  }

  /** Where the job's segments of this output go. */
  public Path folderOf(OutputId output) {
    return new Path(new Path(styleOf(output).folder()), id + "-output");
  }

  /** How many splits the first {@code mappedInputs} of the mapped inputs have together. */
  int splitsOf(int mappedInputs) {
    return mapped.stream()
        .limit(mappedInputs)
        .map(inputs::get)
        .mapToInt(SplitInput::splitCount)
        .sum();
  }
}
