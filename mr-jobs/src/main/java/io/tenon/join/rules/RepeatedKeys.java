package io.tenon.join.rules;

import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.input.SplitInput;
import io.tenon.report.Multiplication;
import io.tenon.report.Report;
import io.tenon.runtime.Tally;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Adds up the keys that repeat on both sides: first in each task, and then in the driver. */
public final class RepeatedKeys implements Tally<RepeatedKeys> {
  /** A key's rows on each side. It goes by its first row on one of them. */
  private record Repeat(Side side, long position, long leftRows, long rightRows)
      implements Serializable {
    long addedRows() {
      return leftRows < 2 || rightRows < 2
          ? 0
          : leftRows * rightRows - Math.max(leftRows, rightRows);
    }
  }

  private long keys;
  private long addedRows;
  private Repeat worst = new Repeat(Side.RIGHT, 0, 0, 0);

  /** Hot keys, by position. No one task knows how many left rows they have. */
  private final Map<Long, Repeat> shares = new HashMap<>();

  void add(KeyOwnership ownership, Side side, long position, long leftRows, long rightRows) {
    Repeat repeat = new Repeat(side, position, leftRows, rightRows);
    if (ownership == KeyOwnership.ONLY) {
      add(repeat);
    } else {
      addShare(repeat);
    }
  }

  private void add(Repeat repeat) {
    keys += repeat.addedRows() > 0 ? 1 : 0;
    addedRows += repeat.addedRows();
    compareWithWorst(repeat);
  }

  @Override
  public void add(RepeatedKeys other) {
    keys += other.keys;
    addedRows += other.addedRows;
    compareWithWorst(other.worst);
    other.shares.values().forEach(this::addShare);
  }

  private void compareWithWorst(Repeat repeat) {
    if (repeat.addedRows() > worst.addedRows()
        || (repeat.addedRows() == worst.addedRows() && repeat.position() < worst.position())) {
      worst = repeat;
    }
  }

  private void addShare(Repeat share) {
    shares.merge(
        share.position(),
        share,
        (a, b) -> new Repeat(a.side(), a.position(), a.leftRows() + b.leftRows(), a.rightRows()));
  }

  /** Call this once, on the sum of all tasks. It finds nothing if no key repeats on both sides. */
  public List<Report> findings(JoinKeys join, List<SplitInput> inputs, Configuration conf)
      throws IOException {
    shares.values().forEach(this::add);
    if (keys == 0) {
      return List.of();
    }
    List<String> row = inputs.get(worst.side().index()).rowAt(worst.position(), conf);
    List<String> key = join.of(worst.side()).valuesOf(row);
    return List.of(new Multiplication(keys, addedRows, key, worst.leftRows(), worst.rightRows()));
  }
}
