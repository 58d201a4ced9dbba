package io.tenon.join.rules;

import io.tenon.bytes.Slice;
import io.tenon.columns.CutRow;
import io.tenon.columns.Side;
import io.tenon.format.OutputDialect;
import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.Task;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;

/** One side's rows as a join sees them. What the methods return is valid until {@link #next}. */
public final class JoinRows implements Closeable {
  private final Slice unmatchable = new Slice();
  private final EncodedRows rows;
  private final CutRow row;
  private final boolean nullsMatch;

  public JoinRows(
      JoinRules rules, Side side, List<Chunk> chunks, Accounting accounting, Task task) {
    rows = task.input().rows(chunks, rules.keys().of(side), accounting);
    rows.limitKeys();
    if (!rules.needsAllColumns(side, task.output())) {
      rows.writeOnly(column -> rules.layout().writes(side, column));
    }
    OutputDialect aside = rules.asideDialect(side, task.output());
    if (aside != null) {
      rows.alsoEncodeIn(aside);
    }
    row = rules.newRow(side, task.output());
    nullsMatch = rules.nullsMatch();
    if (!nullsMatch) {
      rows.countNullKeys();
    }
  }

  /** Those of a mapper's own split. */
  public static JoinRows of(ChunkSplit split, JoinRules rules, Task task) {
    return new JoinRows(
        rules, Side.of(split.input()), task.input().chunksOf(split), Accounting.FULL, task);
  }

  public boolean next() throws IOException {
    return rows.next();
  }

  /** Empty if it can match nothing. */
  public Slice key() {
    return rows.hasNullKey() && !nullsMatch ? unmatchable : rows.key();
  }

  public CutRow row() {
    return row.view(rows);
  }

  public EncodedRows source() {
    return rows;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
