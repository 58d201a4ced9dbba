package io.tenon.matching;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Shuffles;
import io.tenon.job.task.RecordFile;
import io.tenon.output.sink.OutputId;
import io.tenon.runtime.Totals;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.KeyRanges;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/**
 * Restores the order of the inputs after a shuffle. Reducers key their rows by input position and
 * deal them into these ranges, as a sort's mappers do. Each range has a bucket for each output.
 */
public record PositionRanges(KeyRanges ranges) implements Serializable {
  private static final List<OutputId> OUTPUTS =
      List.of(OutputId.MAIN, JoinOutput.REJECTS, JoinOutput.RIGHT_REJECTS, OutputId.DROPPED);
  private static final int SAMPLE_ROWS_PER_RANGE = 16;

  /**
   * Cuts {@code count} ranges. {@code rightShare} is the share of rows that have no left position.
   */
  public static PositionRanges sample(
      List<SplitInput> inputs, int count, double rightShare, Execution execution)
      throws IOException {
    SplitInput left = inputs.get(Side.LEFT.index());
    SplitInput right = inputs.get(Side.RIGHT.index());

    int rows = count * SAMPLE_ROWS_PER_RANGE;
    KeyRanges.Sample sample = new KeyRanges.Sample();
    ByteSink key = new ByteSink();
    Configuration conf = execution.conf();
    left.sample(
        (int) (rows * (1 - rightShare)),
        column -> false,
        conf,
        (row, at) -> sample.add(keyOf(at, 0, key), 0));
    right.sample(
        (int) (rows * rightShare),
        column -> false,
        conf,
        (row, at) -> sample.add(keyOf(JoinOutput.ABSENT, at, key), 0));
    return new PositionRanges(sample.cut(count));
  }

  private static Slice keyOf(long leftPosition, long rightPosition, ByteSink key) {
    key.clear().putBigEndian(leftPosition, Long.BYTES);
    key.putBigEndian(rightPosition, Long.BYTES);
    return key.slice();
  }

  /** Runs the job that sorts and writes what an earlier one has dealt into the buckets. */
  public void writeInOrder(
      Totals earlier, int reducers, List<SplitInput> inputs, Execution execution)
      throws IOException {
    Job job = execution.newJob("order", this, RecordFile.PassOn.class, List.of());
    RecordFile.readAll(earlier, job);
    Shuffles.inOrder(job, OrderReducer.class, buckets(), reducers);
    execution.run(job, inputs);
  }

  public int buckets() {
    return ranges.count() * OUTPUTS.size();
  }

  OutputId outputOf(int bucket) {
    return OUTPUTS.get(bucket % OUTPUTS.size());
  }

  /** Deals a task's rows into the buckets. */
  public JoinOutput dealingInto(BlockWriter blocks) {
    return new JoinOutput() {
      private final ByteSink text = new ByteSink();
      private final ByteSink keyBytes = new ByteSink();
      private int bucket;

      @Override
      public ByteSink begin(OutputId output, long leftPosition, long rightPosition) {
        Slice key = keyOf(leftPosition, rightPosition, keyBytes);
        bucket = ranges.rangeOf(key, 0) * OUTPUTS.size() + OUTPUTS.indexOf(output);
        return text.clear();
      }

      @Override
      public void end() throws IOException {
        blocks.add(bucket, keyBytes.slice(), 0, text.slice(), Entry.NO_TRAILER);
      }
    };
  }
}
