package io.tenon.join.rules;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.delimited.RowReader;
import io.tenon.job.RowPreparer;
import io.tenon.job.TaskScope;
import io.tenon.key.KeyEncoder;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads one side's rows as keys and {@link JoinRow}s. A key that can match nothing is empty. */
public final class SideReader {
  /** Takes a row, which is valid only during the call. */
  @FunctionalInterface
  public interface Visitor {
    void visit(Slice key, JoinRow row) throws IOException;
  }

  private final Slice unmatchable = new Slice();
  private final TaskScope scope;
  private final KeyEncoder keys;
  private final JoinRow row;
  private final boolean nullsMatch;
  private final KeyEncoder spellings;
  private @Nullable RowReader visited;

  public SideReader(JoinRules rules, Side side, TaskScope scope) {
    this.scope = scope;
    keys = new KeyEncoder(rules.keys().of(side));
    row = rules.layout().newRow(side);
    nullsMatch = rules.nullsMatch();
    spellings = new KeyEncoder(rules.keys().of(side).withNullsAlike());
  }

  /** See {@link TaskScope#account}. */
  public void account(Chunk chunk, Visitor visitor) throws IOException {
    RowPreparer prepared = prepare(chunk);
    scope.account(chunk, prepared, rows -> visitAll(rows, prepared, visitor));
  }

  /** See {@link TaskScope#peruse}. */
  public ChunkEvidence peruse(Chunk chunk, Visitor visitor) throws IOException {
    RowPreparer prepared = prepare(chunk);
    return scope.peruse(chunk, prepared, rows -> visitAll(rows, prepared, visitor));
  }

  private void visitAll(RowReader rows, RowPreparer prepared, Visitor visitor) throws IOException {
    visited = rows;
    while (rows.next()) {
      visitor.visit(key(), row(prepared, rows));
    }
  }

  public RowPreparer prepare(Chunk chunk) {
    return new RowPreparer(keys, chunk, scope.dialect());
  }

  /** The key of the row that was last prepared. */
  public Slice key() {
    return keys.hasNull() && !nullsMatch ? unmatchable : keys.key();
  }

  /** While a row is being visited: its key in the spelling that equal keys share. */
  public Slice spelledKey() {
    return spellings.canonicalText(requireNonNull(visited).row());
  }

  public JoinRow row(RowPreparer prepared, RowReader rows) {
    return row.view(prepared.text(), rows.position());
  }
}
