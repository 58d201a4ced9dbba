package io.tenon.diff;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.ColumnChooser;
import io.tenon.output.sink.SegmentStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The field that tells a workbook which cells of a row to mark; see {@link
 * SegmentStyle#takesMarks}.
 */
final class CellMarks {
  /** For each compared column, the result's columns that show it. */
  private final List<int[]> shownIn = new ArrayList<>();

  private final ByteSink marks = new ByteSink();
  private final Slice taken = new Slice();

  CellMarks(DiffJob.Spec spec) {
    List<ColumnChooser.Choice> columns = spec.columns().chosen();
    for (ComparedColumn compared : spec.compared().all()) {
      int left = compared.left().column();
      int right = compared.right().column();
      shownIn.add(
          IntStream.range(0, columns.size())
              .filter(
                  i -> columns.get(i).leftColumn() == left || columns.get(i).rightColumn() == right)
              .toArray());
    }
  }

  void add(int comparedColumn) {
    for (int column : shownIn.get(comparedColumn)) {
      while (marks.length() <= column) {
        marks.put(SegmentStyle.UNMARKED);
      }
      marks.bytes()[column] = SegmentStyle.MARKED;
    }
  }

  /** Returns the current row's marks, and clears them for the next row. */
  Slice take() {
    taken.set(marks.bytes(), 0, marks.length());
    marks.clear();
    return taken;
  }
}
