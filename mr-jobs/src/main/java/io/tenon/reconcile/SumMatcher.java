package io.tenon.reconcile;

import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.key.Nearness;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import io.tenon.shuffle.Spills;
import java.io.IOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A rule with {@code :sum}. It walks a bucket twice, so that no group has to be held: first to find
 * the keys whose sums agree, and then to write their rows.
 */
final class SumMatcher implements RuleMatcher {
  private final PassWriter out;
  private final Pass.Near summed;
  private final Nearness nearness;
  private final OpenRow left;
  private final OpenRow right;
  private final BucketSorter agreeing;
  private final Entry key = new Entry();
  private final Slice noRow = new Slice();

  SumMatcher(PassSpec spec, PassWriter out, Spills spills) {
    this.out = out;
    summed = spec.pass().near().get(0);
    nearness = summed.newNearness();
    left = new OpenRow(spec, Side.LEFT);
    right = new OpenRow(spec, Side.RIGHT);
    agreeing = new BucketSorter(spills);
  }

  @Override
  public void match(BucketSorter lefts, BucketSorter rights) throws IOException {
    findAgreeing(OpenRows.looking(lefts, left), OpenRows.looking(rights, right));
    write(OpenRows.accounting(lefts, left, out), OpenRows.accounting(rights, right, out));
    agreeing.clear();
  }

  private void findAgreeing(OpenRows lefts, OpenRows rights) throws IOException {
    while (lefts.hasRow() && rights.hasRow()) {
      int order = lefts.compare(rights);
      if (order != 0) {
        (order < 0 ? lefts : rights).next();
        continue;
      }
      key.become(left.ruleKey(), 0, noRow, Entry.NO_TRAILER);
      BigDecimal leftSum = sumOfNextSet(lefts);
      BigDecimal rightSum = sumOfNextSet(rights);
      if (nearness.compare(leftSum, rightSum) == 0) {
        out.counts.tolerate(0, rightSum.subtract(leftSum));
        agreeing.add(key.key(), key);
      }
    }
  }

  private BigDecimal sumOfNextSet(OpenRows rows) throws IOException {
    BigDecimal sum = BigDecimal.ZERO;
    for (rows.nextSet(); rows.isInSet(); rows.next()) {
      sum = sum.add(rows.row().valueOf(summed, nearness));
    }
    return sum;
  }

  private void write(OpenRows lefts, OpenRows rights) throws IOException {
    EntryCursor groups = agreeing.sorted();
    for (Entry group = groups.next(); group != null; group = groups.next()) {
      leaveOpenUntil(group, lefts);
      leaveOpenUntil(group, rights);
      out.startMatch(left);
      while (lefts.isInSet() || rights.isInSet()) {
        boolean hasLeft = lefts.isInSet();
        boolean hasRight = rights.isInSet();
        out.write(hasLeft ? left : null, hasRight ? right : null);
        if (hasLeft) {
          lefts.next();
        }
        if (hasRight) {
          rights.next();
        }
      }
    }
    leaveOpenUntil(null, lefts);
    leaveOpenUntil(null, rights);
  }

  /** Goes to the start of a group or, with none, to the end. */
  private void leaveOpenUntil(@Nullable Entry group, OpenRows rows) throws IOException {
    for (;
        rows.hasRow() && (group == null || !rows.row().ruleKey().contentEquals(group.key()));
        rows.next()) {
      out.leaveOpen(rows.row());
    }
    rows.nextSet();
  }

  @Override
  public void close() throws IOException {
    agreeing.close();
  }
}
