package io.tenon.matching;

import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.input.SplitInput;
import io.tenon.runtime.Tally;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Counts each side's rows that a repeated key affects, and knows the first of them. */
public final class Repeats implements Tally<Repeats> {
  private final long[] rows = new long[Side.values().length];
  private final long[] firstPositions = {Long.MAX_VALUE, Long.MAX_VALUE};

  public void add(Side side, long position) {
    add(side, 1, position);
  }

  @Override
  public void add(Repeats other) {
    for (Side side : Side.values()) {
      add(side, other.rows(side), other.firstPositions[side.index()]);
    }
  }

  private void add(Side side, long count, long position) {
    rows[side.index()] += count;
    firstPositions[side.index()] = Math.min(firstPositions[side.index()], position);
  }

  public long rows(Side side) {
    return rows[side.index()];
  }

  /** The key of a side's first affected row, for a message. There must be such a row. */
  public String example(Side side, JoinKeys keys, List<SplitInput> inputs, Configuration conf)
      throws IOException {
    return keys.of(side)
        .valuesIn(inputs.get(side.index()).rowAt(firstPositions[side.index()], conf));
  }
}
