package io.tenon.join.replicated;

import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.MatchedKeys;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import java.io.IOException;

/**
 * Adds up the matched keys of some mappers, where there are too many for the {@link
 * ReplicatedReducer} alone.
 */
public final class MatchedKeysMerger extends TaskReducer {
  @Override
  protected void reduce(Buckets buckets, Task task) throws IOException {
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    MatchedKeys matched = ReplicatedReducer.sum(buckets, ReplicatedTable.load(spec, task), spec);
    task.output().record(new BlockKey(0, 0, task.number()), Block.of(matched.encode()));
  }
}
