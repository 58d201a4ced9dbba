package io.tenon.reconcile;

import io.tenon.columns.Side;
import io.tenon.shuffle.BucketSorter;
import java.io.IOException;

/**
 * A rule whose keys are all exact. The rows of a key pair in input order, and the surplus stays
 * open.
 */
record EqualMatcher(PassSpec spec, PassWriter out) implements RuleMatcher {

  @Override
  public void match(BucketSorter leftRows, BucketSorter rightRows) throws IOException {
    OpenRows lefts = OpenRows.accounting(leftRows, new OpenRow(spec, Side.LEFT), out);
    OpenRows rights = OpenRows.accounting(rightRows, new OpenRow(spec, Side.RIGHT), out);
    while (lefts.hasRow() || rights.hasRow()) {
      int order = lefts.compare(rights);
      if (order == 0) {
        out.startMatch(lefts.row());
        out.write(lefts.row(), rights.row());
        lefts.next();
        rights.next();
      } else {
        OpenRows lower = order < 0 ? lefts : rights;
        out.leaveOpen(lower.row());
        lower.next();
      }
    }
  }
}
