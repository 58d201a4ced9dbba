package io.tenon.join.reduce;

import io.tenon.bytes.Slice;
import io.tenon.input.Chunk;
import io.tenon.job.InputMapper;
import io.tenon.job.TaskScope;
import io.tenon.join.rules.JoinRow;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.JoinTable;
import io.tenon.join.rules.Side;
import io.tenon.join.rules.SideReader;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryBuffer;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Appends each row to its key's bucket. A hot key's left rows are spread, and its right rows
 * copied.
 */
public final class ReduceJoinMapper extends InputMapper<BlockKey, Block> {
  @Override
  protected void map(List<Chunk> chunks, TaskScope scope, Context context) throws IOException {
    if (chunks.isEmpty()) {
      return;
    }
    JoinRules rules = JoinRules.of(scope);
    Routing routing = Routing.of(scope);
    Side side = Side.of(chunks.get(0));
    BlockWriter blocks =
        scope.blockWriter(context, routing.buckets(), side.shuffleOrder(), chunks.get(0).ordinal());
    SideReader reader = new SideReader(rules, side, scope);
    String partitioner = routing.partitioner();
    SideReader.Visitor router =
        partitioner == null
            ? new ByHash(routing, side, blocks)
            : byUser(
                new UserPartitioner(partitioner, routing.reducers(), scope.conf()),
                routing,
                reader,
                blocks);
    for (Chunk chunk : chunks) {
      reader.account(chunk, router);
    }
    blocks.finish();
  }

  private static SideReader.Visitor byUser(
      UserPartitioner partitioner, Routing routing, SideReader reader, BlockWriter blocks) {
    return (key, row) -> {
      int reducer = partitioner.reducerOf(reader.spelledKey(), row.text());
      int bucket = routing.homeOf(key) / routing.reducers() * routing.reducers() + reducer;
      blocks.add(bucket, key, row.position(), row.text(), row.cuts());
    };
  }

  private static final class ByHash implements SideReader.Visitor {
    private final Routing routing;
    private final Side side;
    private final BlockWriter blocks;
    private final JoinTable.@Nullable Probe hotKeys;
    private final BitSet sentHome = new BitSet();

    ByHash(Routing routing, Side side, BlockWriter blocks) {
      this.routing = routing;
      this.side = side;
      this.blocks = blocks;
      EntryBuffer hot = new EntryBuffer();
      for (byte[] key : routing.hotKeys()) {
        hot.add(new Slice().set(key, 0, key.length), 0, new Slice(), Entry.NO_TRAILER);
      }
      hotKeys = hot.size() == 0 ? null : new JoinTable().index(hot).newProbe();
    }

    @Override
    public void visit(Slice key, JoinRow row) throws IOException {
      if (key.isEmpty()) {
        add(Routing.scatter(row.position(), routing.buckets()), key, row);
      } else if (hotKeys != null && hotKeys.find(key) != null) {
        addHot(hotKeys.firstRow(), key, row);
      } else {
        add(routing.homeOf(key), key, row);
      }
    }

    private void addHot(int hotKey, Slice key, JoinRow row) throws IOException {
      int home = routing.homeOf(key);
      if (side == Side.RIGHT) {
        for (int shard = 0; shard < routing.reducers(); shard++) {
          add(routing.shardOf(home, shard), key, row);
        }
      } else {
        // The home settles the key's right rows, so it must see a left row if there is any.
        int shard = sentHome.get(hotKey) ? Routing.scatter(row.position(), routing.reducers()) : 0;
        sentHome.set(hotKey);
        add(routing.shardOf(home, shard), key, row);
      }
    }

    private void add(int bucket, Slice key, JoinRow row) throws IOException {
      blocks.add(bucket, key, row.position(), row.text(), row.cuts());
    }
  }
}
