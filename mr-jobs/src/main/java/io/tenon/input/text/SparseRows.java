package io.tenon.input.text;

import io.tenon.input.RowBatch;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * The first few rows of a stretch that lack a usual value. In a file that is too long to add up,
 * their amounts show whether they are subtotals.
 */
record SparseRows(List<Sparse> rows) implements Serializable {
  static final SparseRows NONE = new SparseRows(List.of());

  private static final int MAX_ROWS = 20;

  /** Ids and balances grow down a file, so an amount is also held against its neighbour's. */
  record Sparse(Subtotals.Found row, List<String> neighbour) implements Serializable {}

  /** Adds the batch's row at this index. */
  SparseRows plus(RowBatch batch, int index) {
    int beside = index == 0 ? 1 : index - 1;
    if (rows.size() == MAX_ROWS
        || batch.size() == 1
        || batch.row(index).raw().length() + batch.row(beside).raw().length() > Prose.MAX_BYTES) {
      return this;
    }
    Subtotals.Found row = new Subtotals.Found(batch.position(index), batch.row(index).values());
    return plus(List.of(new Sparse(row, batch.row(beside).values())));
  }

  SparseRows plus(List<Sparse> more) {
    return new SparseRows(Stream.concat(rows.stream(), more.stream()).limit(MAX_ROWS).toList());
  }

  /** Those whose amounts dwarf the usual ones, if at least half of them do. */
  List<Subtotals.Found> subtotals(SumFinder finder, RowPattern pattern) {
    List<Sparse> large =
        rows.stream()
            .filter(sparse -> finder.dwarfsPlainRows(sparse.row().values(), List.of()))
            .toList();
    long sure =
        large.stream()
            .filter(sparse -> finder.dwarfsPlainRows(sparse.row().values(), sparse.neighbour()))
            .count();
    // One large payment may well lack its payee.
    boolean isPayment =
        large.size() == 1 && pattern.continuesKey(large.get(0).row().values().get(0));
    return (2 * sure >= rows.size() && !isPayment)
        ? large.stream().map(Sparse::row).toList()
        : List.of();
  }
}
