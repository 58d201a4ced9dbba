package io.tenon.diff;

import io.tenon.columns.Side;
import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BucketSorter;
import java.io.IOException;

/** Sorts both sides of each key range, and has their rows paired. */
final class DiffReducer extends TaskReducer<DiffJob.Spec> {
  @Override
  protected void reduce(DiffJob.Spec spec, Buckets buckets, Task task) throws IOException {

    try (BucketSorter lefts = new BucketSorter(task.spills().share(4));
        BucketSorter rights = new BucketSorter(task.spills().share(4));
        Pairing pairing = new Pairing(spec, task)) {
      while (buckets.next()) {
        for (Block block = buckets.nextBlock(); block != null; block = buckets.nextBlock()) {
          (buckets.tag() == Side.LEFT.index() ? lefts : rights).add(block);
        }
        pairing.pair(lefts.sorted(), rights.sorted());
        lefts.clear();
        rights.clear();
      }
    }
  }
}
