package io.tenon.join.reduce;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinTable;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.KeyOwnership;
import io.tenon.join.rules.Probe;
import io.tenon.join.rules.SortedJoin;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryBuffer;
import io.tenon.shuffle.EntryCursor;
import io.tenon.shuffle.Spills;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Joins one bucket at a time. Its right rows come first and become a table, past which the left
 * rows stream. If the right rows outgrow memory, both sides are sorted on disk and merged instead.
 */
final class BucketJoin implements Closeable {
  private final Routing routing;
  private final Joiner joiner;
  private final Spills spills;
  private final BucketSorter rights;
  private final BucketSorter lefts;
  private final ByteSink leftBlock = new ByteSink();
  private final ProjectedRow left;
  private final JoinTable table = new JoinTable();
  private final @Nullable Probe hotKeys;
  private @Nullable Probe probe;

  BucketJoin(ReduceJoin.Spec spec, Joiner joiner, Task task) {
    this.joiner = joiner;
    routing = spec.routing();
    hotKeys = routing.newHotKeyProbe();
    spills = task.spills();
    rights = new BucketSorter(spills.share(2));
    lefts = new BucketSorter(spills.share(4));

    left = spec.rules().newRow(Side.LEFT, task.output());
  }

  void addRight(Block block) throws IOException {
    rights.add(block);
  }

  void joinLeft(Block block) throws IOException {
    Probe lookup = probe();
    if (lookup == null) {
      lefts.add(block);
    } else {
      joiner.join(Side.LEFT, block.readInto(leftBlock), lookup);
    }
  }

  /** Null if the right side has spilled. */
  private @Nullable Probe probe() {
    EntryBuffer rows = rights.inMemory();
    if (probe == null && rows != null) {
      probe = new Probe(table.index(rows));
    }
    return probe;
  }

  void endBucket(int bucket) throws IOException {
    Function<Slice, KeyOwnership> ownership =
        key ->
            hotKeys == null || hotKeys.find(key) == null
                ? KeyOwnership.ONLY
                : routing.homeOf(key) == bucket ? KeyOwnership.PRIMARY : KeyOwnership.REPLICA;
    Probe lookup = probe();
    if (lookup == null) {
      mergeSpilled(ownership);
    } else {
      joiner.accountForTable(
          Side.RIGHT, table, lookup.matchedKeys(), hotKeys == null ? null : ownership);
    }
    probe = null;
    rights.clear();
    lefts.clear();
  }

  private void mergeSpilled(Function<Slice, KeyOwnership> ownership) throws IOException {
    try (SortedJoin join = new SortedJoin(rights.sorted(), ownership, joiner, spills.share(8))) {
      EntryCursor sorted = lefts.sorted();
      for (Entry entry = sorted.next(); entry != null; entry = sorted.next()) {
        join.joinLeft(entry.key(), left.view(entry));
      }
      join.finish();
    }
  }

  @Override
  public void close() throws IOException {
    try (lefts) {
      rights.close();
    }
  }
}
