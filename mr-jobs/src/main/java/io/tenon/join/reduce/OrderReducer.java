package io.tenon.join.reduce;

import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.output.sink.Segment;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BucketSorter;
import java.io.IOException;
import org.apache.hadoop.io.NullWritable;

/** Sorts joined rows by their input positions, into a segment of each output. */
public final class OrderReducer extends TaskReducer<BlockKey, Block, NullWritable, NullWritable> {
  @Override
  protected void reduce(Task task, Context context) throws IOException, InterruptedException {
    PositionRanges ranges = task.spec(PositionRanges.class);
    Buckets buckets = new Buckets(context, task);
    try (BucketSorter sorter = new BucketSorter(task.spills())) {
      while (buckets.next()) {
        Segment segment = new Segment(ranges.outputOf(buckets.number()), task.number());
        buckets.writeSorted(sorter, task.output().open(segment));
      }
    }
  }
}
