package io.tenon.partition;

import io.tenon.bytes.ByteSink;
import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BucketSorter;
import java.io.IOException;

/** Writes each bucket to a segment of its part, sorted or as it came. */
final class PartitionReducer extends TaskReducer<PartitionJob.Spec> {
  @Override
  protected void reduce(PartitionJob.Spec spec, Buckets buckets, Task task) throws IOException {
    PartLayout layout = spec.layout();
    ByteSink text = new ByteSink();
    SegmentWriter out = null;
    try (BucketSorter sorter = new BucketSorter(task.spills())) {
      while (buckets.next()) {
        int segment = layout.segmentOf(buckets.number(), task.number());
        if (out == null || out.segment().number() != segment) {
          // There may be more parts than a process can have open files.
          task.output().finishSegments();
          out = task.output().open(OutputId.MAIN, segment);
        }
        if (layout.sorts()) {
          buckets.writeSorted(sorter, out);
        } else {
          for (Block block = buckets.nextBlock(); block != null; block = buckets.nextBlock()) {
            out.writeFinished(block.readInto(text), block.rows());
          }
        }
      }
    }
  }
}
