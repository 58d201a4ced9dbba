package io.tenon.sort;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.RowCounter;
import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import java.io.IOException;

/** Sorts its key ranges one after another, and keeps the rows that the limit allows. */
final class LimitReducer extends TaskReducer<SortJob.Spec> {
  @Override
  protected void reduce(SortJob.Spec spec, Buckets buckets, Task task) throws IOException {
    Limit limit = requireNonNull(spec.limit());
    LimitFilter filter = new LimitFilter(limit);
    Candidate candidate = new Candidate(limit, task.input().newAmounts(0));
    DroppedRows dropped = new DroppedRows(task, Segment.LAST_NUMBERS + task.number());

    try (BucketSorter sorter = new BucketSorter(task.spills())) {
      while (buckets.next()) {
        if (filter.cutoff() != null && !dropped.areWritten() && candidate.amounts().count() == 0) {
          for (Block block = buckets.nextBlock(); block != null; block = buckets.nextBlock()) {
            task.counts().of(0).add(RowCounter.DROPPED, block.rows());
          }
          continue;
        }
        SegmentWriter out = task.output().open(OutputId.MAIN, task.number());
        EntryCursor sorted = buckets.sort(sorter);
        for (Entry row = sorted.next(); row != null; row = sorted.next()) {
          switch (filter.judge(candidate.view(row))) {
            case KEEP -> {
              out.write(candidate.selected());
              task.counts().of(0).add(RowCounter.USED, candidate.amounts());
              task.counts().of(0).add(RowCounter.NULL_KEYS, candidate.standsAlone() ? 1 : 0);
            }
            case DROP -> dropped.add(candidate);
            case ASK -> throw task.input().find(0, row.position()).placeholderIn(spec.key());
          }
        }
        sorter.clear();
      }
    }
  }
}
