package io.tenon.matching;

import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.output.sink.OutputId;
import io.tenon.shuffle.BucketSorter;
import java.io.IOException;

/** Sorts rows by their input positions, into a segment of each output. */
final class OrderReducer extends TaskReducer<PositionRanges> {
  @Override
  protected void reduce(PositionRanges ranges, Buckets buckets, Task task) throws IOException {
    try (BucketSorter sorter = new BucketSorter(task.spills())) {
      while (buckets.next()) {
        OutputId output = ranges.outputOf(buckets.number());
        buckets.writeSorted(sorter, task.output().open(output, task.number()));
      }
    }
  }
}
