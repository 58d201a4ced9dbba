package io.tenon.join.rules;

import io.tenon.bytes.Slice;
import io.tenon.columns.CarriedText;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.RowRequest;
import io.tenon.job.task.RowRequest.KeyUse;
import io.tenon.job.task.RowRequest.ValueForm;
import io.tenon.job.task.Task;
import io.tenon.key.Key;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side's rows as a join sees them. What the methods return is valid until {@link #next}. */
public final class JoinRows implements Closeable {
  private final Slice unmatchable = new Slice();
  private final EncodedRows rows;
  private final ProjectedRow row;
  private final boolean nullsMatch;
  private final @Nullable AsOfKeys asOf;

  public JoinRows(
      JoinRules rules, Side side, List<Chunk> chunks, Accounting accounting, Task task) {
    nullsMatch = rules.nullsMatch();
    CarriedText carried = rules.carried(side, task);
    RowRequest request =
        new RowRequest(
            rules.keys().of(side),
            nullsMatch ? KeyUse.MATCH : KeyUse.MATCH_UNLESS_NULL,
            carried.writtenColumns(),
            carried.asideDialect(),
            Key.NONE,
            ValueForm.NONE,
            column -> rules.showsWholeRows(),
            /* isSampledWhole= */ false);
    rows = task.input().rows(chunks, request, accounting);
    row = carried.newRow();
    asOf = rules.asOf() == null ? null : new AsOfKeys(rules.keys().of(side), rules.asOf());
  }

  /** The rows of a mapper's own split. */
  public static JoinRows of(ChunkSplit split, JoinRules rules, Task task) {
    return new JoinRows(
        rules, Side.of(split.input()), task.input().chunksOf(split), Accounting.FULL, task);
  }

  public boolean next() throws IOException {
    return rows.next();
  }

  /** The current row's key; empty if the row can match nothing. */
  public Slice key() {
    if (rows.hasNullKey() && !nullsMatch) {
      return unmatchable;
    }
    return asOf == null ? rows.key() : asOf.keyOf(rows);
  }

  /** Makes a row of the batch the current one, and returns its {@link #key}. */
  Slice keyOf(int index) {
    rows.moveTo(index);
    return key();
  }

  public ProjectedRow row() {
    return row.view(rows);
  }

  /** See {@link ProjectedRow#viewInPlace}. */
  ProjectedRow rowInPlace() {
    return row.viewInPlace(rows);
  }

  public EncodedRows source() {
    return rows;
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
