package io.tenon.pig.script;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.input.Chunk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The rows of one {@link LoadPass}. Samplers, indexers and the tasks of a merge join read a chunk
 * again, so the readings of a chunk replace each other and are never added.
 */
public final class PassCount {
  /** How far one reader is in a chunk. Pig may drop a reader without closing it. */
  public static final class Progress {
    private long rows;

    public void addRow() {
      rows++;
    }
  }

  private final LoadPass pass;
  private final Map<Integer, RowCounts> finished = new HashMap<>();
  private final Map<Integer, List<Progress>> unfinished = new HashMap<>();

  PassCount(LoadPass pass) {
    this.pass = pass;
  }

  public synchronized Progress begin(Chunk chunk) {
    Progress progress = new Progress();
    if (!finished.containsKey(chunk.ordinal())) {
      unfinished.computeIfAbsent(chunk.ordinal(), ordinal -> new ArrayList<>()).add(progress);
    }
    return progress;
  }

  public synchronized void finish(Chunk chunk, RowCounts rows) {
    finished.put(chunk.ordinal(), rows);
    unfinished.remove(chunk.ordinal());
  }

  LoadPass pass() {
    return pass;
  }

  /** The readers must have stopped. */
  synchronized RowsRead total() {
    RowCounts rows = new RowCounts();
    finished.values().forEach(rows::add);
    for (List<Progress> readers : unfinished.values()) {
      rows.add(RowCounter.READ, readers.stream().mapToLong(each -> each.rows).max().orElse(0));
    }
    return new RowsRead(rows, finished.size() == pass.chunkCount());
  }
}
