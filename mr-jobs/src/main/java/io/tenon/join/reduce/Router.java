package io.tenon.join.reduce;

import io.tenon.bytes.Slice;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.join.rules.AsOfKeys;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.Probe;
import io.tenon.key.KeyEncoder;
import io.tenon.shuffle.BlockWriter;
import java.io.IOException;
import java.util.BitSet;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Follows a {@link Routing} for one mapper. A hot key's left rows are spread, and its right rows
 * copied.
 */
final class Router {
  private final Routing routing;
  private final Side side;
  private final BlockWriter blocks;
  private final @Nullable UserPartitioner partitioner;
  private final KeyEncoder partitionerKeys;
  private final @Nullable Probe hotKeys;
  private final boolean isAsOf;
  private final Slice exactParts = new Slice();
  private final BitSet sentHome = new BitSet();

  Router(ReduceJoin.Spec spec, Side side, BlockWriter blocks, Configuration conf) {
    this.side = side;
    this.blocks = blocks;
    routing = spec.routing();
    isAsOf = spec.rules().asOf() != null;
    partitioner =
        routing.partitioner() == null
            ? null
            : new UserPartitioner(routing.partitioner(), routing.reducers(), conf);
    partitionerKeys = new KeyEncoder(spec.rules().keys().of(side).withNullsAlike());
    hotKeys = routing.newHotKeyProbe();
  }

  void route(JoinRows rows) throws IOException {
    Slice key = rows.key();
    ProjectedRow row = rows.row();
    if (partitioner != null) {
      int reducer =
          partitioner.reducerOf(
              partitionerKeys.canonicalText(rows.source().fields()), rows.source().text());
      add(routing.homeIn(reducer, key), key, row);
    } else if (key.isEmpty()) {
      add(Routing.scatter(row.position(), routing.buckets()), key, row);
    } else if (hotKeys != null && hotKeys.find(key) != null) {
      addHot(hotKeys.firstRow(), key, row);
    } else {
      add(routing.homeOf(isAsOf ? AsOfKeys.exactPartsOf(key, exactParts) : key), key, row);
    }
  }

  private void addHot(int hotKey, Slice key, ProjectedRow row) throws IOException {
    int home = routing.homeOf(key);
    if (side == Side.RIGHT) {
      for (int shard = 0; shard < routing.reducers(); shard++) {
        add(routing.shardOf(home, shard), key, row);
      }
    } else {
      // The home accounts for the key's right rows, so it must see a left row if there is any.
      int shard = sentHome.get(hotKey) ? Routing.scatter(row.position(), routing.reducers()) : 0;
      sentHome.set(hotKey);
      add(routing.shardOf(home, shard), key, row);
    }
  }

  private void add(int bucket, Slice key, ProjectedRow row) throws IOException {
    blocks.add(bucket, key, row.position(), row.text(), row.trailer());
  }
}
