package io.tenon.reconcile;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.columns.Side;
import io.tenon.job.task.Task;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Spills;
import java.io.IOException;

/**
 * A rule with tolerances. First each right set that has one candidate offers its rows to that. Then
 * each left set that has one candidate too takes what it was offered, which must be from that one.
 * Offers wait in a sorter, so no set has to be held.
 */
final class NearMatcher implements RuleMatcher {
  private final PassSpec spec;
  private final PassWriter out;
  private final Task task;
  private final OpenRow left;
  private final OpenRow right;
  private final OpenRow offered;
  private final NearValues values;

  /** Right rows, each with the number of a left set before its key. */
  private final BucketSorter offers;

  private final ByteSink offerKey = new ByteSink();

  NearMatcher(PassSpec spec, PassWriter out, Spills spills, Task task) {
    this.spec = spec;
    this.out = out;
    this.task = task;
    left = new OpenRow(spec, Side.LEFT);
    right = new OpenRow(spec, Side.RIGHT);
    offered = new OpenRow(spec, Side.RIGHT);
    values = new NearValues(spec.pass());
    offers = new BucketSorter(spills);
  }

  @Override
  public void match(BucketSorter lefts, BucketSorter rights) throws IOException {
    offer(OpenRows.accounting(rights, right, out), candidatesAmong(lefts, left));
    take(OpenRows.accounting(lefts, left, out), candidatesAmong(rights, right));
    offers.clear();
  }

  private Candidates candidatesAmong(BucketSorter rows, OpenRow view) throws IOException {
    return new Candidates(spec.pass(), values, OpenRows.looking(rows, view), task);
  }

  private void offer(OpenRows rights, Candidates candidates) throws IOException {
    while (rights.nextSet()) {
      long candidate = candidates.of(right);
      for (; rights.isInSet(); rights.next()) {
        if (candidate >= 0) {
          offerKey.clear().putBigEndian(candidate, Long.BYTES);
          offerKey.put(right.entry().key());
          offers.add(offerKey.slice(), right.entry());
        } else {
          leave(right, candidate != Candidates.NONE);
        }
      }
    }
  }

  private void take(OpenRows lefts, Candidates candidates) throws IOException {
    OpenRows rights = new OpenRows(offers.sorted(), offered, Long.BYTES, out::passOver);
    while (lefts.nextSet()) {
      long candidate = candidates.of(left);
      boolean matches = candidate >= 0 && isOfferedTo(lefts, rights);
      for (;
          matches && lefts.isInSet() && isOfferedTo(lefts, rights);
          lefts.next(), rights.next()) {
        for (int key = 0; key < values.keys(); key++) {
          out.counts.tolerate(key, values.of(offered, key).subtract(values.of(left, key)));
        }
        out.startMatch(left);
        out.write(left, offered);
      }
      for (; lefts.isInSet(); lefts.next()) {
        leave(left, !matches && candidate != Candidates.NONE);
      }
      for (; isOfferedTo(lefts, rights); rights.next()) {
        leave(offered, !matches);
      }
    }
  }

  private boolean isOfferedTo(OpenRows lefts, OpenRows rights) {
    Slice key = offered.entry().key();
    return rights.hasRow() && Swar.prefix(key.bytes(), key.from(), key.to()) == lefts.setNumber();
  }

  private void leave(OpenRow row, boolean isAmbiguous) throws IOException {
    if (isAmbiguous) {
      out.leaveAmbiguous(row);
    } else {
      out.leaveOpen(row);
    }
  }

  @Override
  public void close() throws IOException {
    offers.close();
  }
}
