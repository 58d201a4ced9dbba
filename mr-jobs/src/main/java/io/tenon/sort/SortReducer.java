package io.tenon.sort;

import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.output.sink.OutputId;
import io.tenon.shuffle.BucketSorter;
import java.io.IOException;

/** Sorts its key ranges one after another, into one segment. */
final class SortReducer extends TaskReducer<SortJob.Spec> {
  @Override
  protected void reduce(SortJob.Spec spec, Buckets buckets, Task task) throws IOException {

    try (BucketSorter sorter = new BucketSorter(task.spills())) {
      while (buckets.next()) {
        buckets.writeSorted(sorter, task.output().open(OutputId.MAIN, task.number()));
      }
    }
  }
}
