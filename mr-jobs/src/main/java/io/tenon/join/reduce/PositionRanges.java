package io.tenon.join.reduce;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.join.rules.JoinOutput;
import io.tenon.output.sink.OutputId;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.KeyRanges;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * {@code --keep-order} after a shuffle. The join's reducers key their rows by input position and
 * deal them into these ranges, as a sort's mappers do. Each range has a bucket for each output.
 */
record PositionRanges(KeyRanges ranges) implements Serializable {
  private static final List<OutputId> OUTPUTS =
      List.of(OutputId.MAIN, JoinOutput.REJECTS, JoinOutput.RIGHT_REJECTS, OutputId.DROPPED);
  private static final int SAMPLE_ROWS_PER_RANGE = 16;

  static PositionRanges sample(List<SplitInput> inputs, int reducers, Execution execution)
      throws IOException {
    SplitInput left = inputs.get(Side.LEFT.index());
    SplitInput right = inputs.get(Side.RIGHT.index());
    long bytes = left.input().textBytes() + right.input().textBytes();
    int count = execution.resources().buckets(bytes, reducers);
    int rows = count * SAMPLE_ROWS_PER_RANGE;
    KeyRanges.Sample sample = new KeyRanges.Sample();
    ByteSink key = new ByteSink();
    Configuration conf = execution.conf();
    left.sample(rows, conf, (row, at) -> sample.add(keyOf(at, 0, key), 0));
    right.sample(rows / 8, conf, (row, at) -> sample.add(keyOf(JoinOutput.ABSENT, at, key), 0));
    return new PositionRanges(sample.cut(count));
  }

  private static Slice keyOf(long leftPosition, long rightPosition, ByteSink key) {
    key.clear().putBigEndian(leftPosition, Long.BYTES);
    key.putBigEndian(rightPosition, Long.BYTES);
    return key.slice();
  }

  int buckets() {
    return ranges.count() * OUTPUTS.size();
  }

  OutputId outputOf(int bucket) {
    return OUTPUTS.get(bucket % OUTPUTS.size());
  }

  /** Deals a joiner's rows into the buckets. */
  JoinOutput dealingInto(BlockWriter blocks) {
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
