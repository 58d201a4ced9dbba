package io.tenon.join.reduce;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.job.task.Buckets;
import io.tenon.job.task.Task;
import io.tenon.join.rules.AsOfKeys;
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
 * An as-of join always sorts them.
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
  private final @Nullable AsOfKeys asOf;

  BucketJoin(ReduceJoin.Spec spec, Joiner joiner, Task task) {
    this.joiner = joiner;
    routing = spec.routing();
    hotKeys = routing.newHotKeyProbe();
    spills = task.spills();
    asOf =
        spec.rules().asOf() == null
            ? null
            : new AsOfKeys(spec.rules().keys().left(), spec.rules().asOf());
    rights = new BucketSorter(spills.share(2));
    lefts = new BucketSorter(spills.share(4));

    left = spec.rules().newRow(Side.LEFT, task);
  }

  void join(Buckets bucket) throws IOException {
    Block block = bucket.nextBlock();
    for (; block != null && bucket.tag() == ReduceJoin.BUILD_TAG; block = bucket.nextBlock()) {
      rights.add(block);
    }
    EntryBuffer held = asOf == null ? rights.inMemory() : null;
    Probe probe = held == null ? null : new Probe(table.index(held));
    for (; block != null; block = bucket.nextBlock()) {
      if (probe == null) {
        lefts.add(block);
      } else {
        joiner.join(Side.LEFT, block.readInto(leftBlock), probe);
      }
    }
    Function<Slice, KeyOwnership> ownership =
        key ->
            hotKeys == null || hotKeys.find(key) == null
                ? KeyOwnership.ONLY
                : routing.homeOf(key) == bucket.number()
                    ? KeyOwnership.PRIMARY
                    : KeyOwnership.REPLICA;
    if (probe == null) {
      merge(ownership);
    } else {
      joiner.accountForTable(
          Side.RIGHT, table, probe.matchedKeys(), hotKeys == null ? null : ownership);
    }
    rights.clear();
    lefts.clear();
  }

  private void merge(Function<Slice, KeyOwnership> ownership) throws IOException {
    try (AsOfWalk walk =
            asOf == null ? null : new AsOfWalk(asOf, rights.sorted(), spills.share(8));
        SortedJoin join = new SortedJoin(rights.sorted(), ownership, joiner, spills.share(8))) {
      EntryCursor sorted = lefts.sorted();
      for (Entry entry = sorted.next(); entry != null; entry = sorted.next()) {
        join.joinLeft(walk == null ? entry.key() : walk.keyFor(entry.key()), left.view(entry));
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
