package io.tenon.reconcile;

import io.tenon.columns.Side;
import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Spills;
import java.io.IOException;

/** Sorts both sides of each key range, and has one rule applied to them. */
final class ReconcileReducer extends TaskReducer<PassSpec> {

  @Override
  protected void reduce(PassSpec spec, Buckets buckets, Task task) throws IOException {
    RowNumbers numbers = new RowNumbers(task.input().get(Side.LEFT.index()));
    PassWriter out = new PassWriter(spec, numbers, task);
    Spills spills = task.spills().share(4);
    try (BucketSorter lefts = new BucketSorter(spills);
        BucketSorter rights = new BucketSorter(spills);
        RuleMatcher matcher = matcherFor(spec, out, spills, task)) {
      while (buckets.next()) {
        for (Block block = buckets.nextBlock(); block != null; block = buckets.nextBlock()) {
          if (buckets.tag() == PassSpec.COUNT_TAG) {
            numbers.receive(block);
          } else {
            (buckets.tag() == PassSpec.tagOf(Side.LEFT) ? lefts : rights).add(block);
          }
        }
        matcher.match(lefts, rights);
        lefts.clear();
        rights.clear();
      }
    }
    out.finish();
  }

  private static RuleMatcher matcherFor(PassSpec spec, PassWriter out, Spills spills, Task task) {
    if (spec.pass().sums()) {
      return new SumMatcher(spec, out, spills);
    }
    return spec.pass().near().isEmpty()
        ? new EqualMatcher(spec, out)
        : new NearMatcher(spec, out, spills, task);
  }
}
