package io.tenon.join.replicated;

import io.tenon.columns.Side;
import io.tenon.input.Chunk;
import io.tenon.job.CountingPass;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.Task;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.JoinTable;
import io.tenon.join.rules.MatchedKeys;
import io.tenon.join.rules.Probe;
import io.tenon.runtime.MemoryExceededException;
import io.tenon.runtime.Totals;
import java.io.IOException;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * For {@code --match one-to-one}: finds how often the splits before each split of the left have its
 * keys, so that its mapper can go on from there.
 */
record EarlierLookups(ReplicatedJoin.Spec spec) implements CountingPass.Counter {
  /** The driver holds the lookups of all splits at once. */
  private static final long MAX_BYTES = 256 << 20;

  private record OfSplit(int number, int tableRows, byte[] matched) implements Serializable {}

  @Override
  public String name() {
    return "count keys";
  }

  @Override
  public void count(ChunkSplit split, Task task) throws IOException {
    List<Chunk> chunks = task.input().chunksOf(split);
    JoinTable table = ReplicatedTable.load(spec, task).rows();
    Probe probe = new Probe(table);
    try (JoinRows rows = new JoinRows(spec.rules(), Side.LEFT, chunks, Accounting.EVIDENCE, task)) {
      while (rows.next()) {
        probe.find(rows.key());
      }
    }
    byte[] matched = probe.matchedKeys().encode();
    if (matched.length > MAX_BYTES / task.input().get(Side.LEFT.index()).splitCount()) {
      throw new MemoryExceededException(
          "the left input has too many splits and keys for a replicated one-to-one join; use"
              + " --strategy reduce");
    }
    task.report(new OfSplit(split.number(), table.size(), matched));
  }

  /** Encoded {@link MatchedKeys}, by the number of the split that they are for. */
  static Map<Integer, byte[]> in(Totals counted) throws IOException {
    Map<Integer, byte[]> earlier = new HashMap<>();
    MatchedKeys all = null;
    for (OfSplit split : new TreeMap<>(counted.byRank(OfSplit.class, OfSplit::number)).values()) {
      all = all != null ? all : new MatchedKeys(split.tableRows());
      MatchedKeys own = new MatchedKeys(split.tableRows());
      own.add(split.matched());
      earlier.put(split.number(), all.among(own).encode());
      all.add(split.matched());
    }
    return earlier;
  }
}
