package io.tenon.narrative;

import io.tenon.report.Description;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The columns of a description. */
final class ColumnSection {
  private static final int MAX_COLUMNS = 200;
  private static final List<String> HEADER =
      List.of("Column", "Type", "Nulls", "Distinct", "Least", "Greatest", "Commonest");

  private ColumnSection() {}

  static List<Passage> of(Description found) {
    List<Passage> passages = new ArrayList<>(List.of(Passage.heading("The columns")));
    if (found.columns().size() > MAX_COLUMNS) {
      passages.add(
          Passage.paragraph(
              "These are the first %s of %s. The result has all."
                  .formatted(MAX_COLUMNS, Messages.number(found.columns().size()))));
    }
    List<List<Cell>> rows =
        found.columns().stream().limit(MAX_COLUMNS).map(ColumnSection::rowOf).toList();
    passages.add(new Passage.Table(HEADER, rows, List.of()));
    return passages;
  }

  private static List<Cell> rowOf(Description.Column column) {
    return List.of(
        Cell.of(column.name()),
        Cell.of(column.type()),
        Cell.of(column.nulls()),
        column.estimated()
            ? Cell.of("~" + Messages.number(column.distinct()))
            : Cell.of(column.distinct()),
        cellOf(column.min()),
        cellOf(column.max()),
        Cell.of(column.commonestText()));
  }

  private static Cell cellOf(@Nullable String value) {
    return value == null ? Cell.EMPTY : new Cell.Value(value);
  }
}
