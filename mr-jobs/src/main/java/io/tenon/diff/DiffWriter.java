package io.tenon.diff;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.ColumnChooser;
import io.tenon.columns.RowLayout;
import io.tenon.columns.Side;
import io.tenon.format.BadValueException;
import io.tenon.format.FieldWriter;
import io.tenon.job.task.Task;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.spec.BadInputException;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes the rows of a reducer's result: one for each pair or, with {@code --cells}, for each cell
 * that differs.
 */
final class DiffWriter {
  private final RowLayout layout;
  private final boolean all;
  private final ResultColumns.Form form;
  private final SegmentWriter out;
  private final FieldWriter fields;
  private final boolean replacesNulls;
  private final RowCounts counts;
  private final List<Slice> names;
  private final Map<Status, Slice> statusTexts = new EnumMap<>(Status.class);
  private final @Nullable CellMarks marks;
  private final ByteSink differences = new ByteSink();
  private final Slice nothing = new Slice();

  /** The fields of the diff's own columns, and which of them the result has. */
  private final ByteSink[] ownFields;

  private final Slice[] own;
  private final BitSet selected = new BitSet();

  DiffWriter(DiffJob.Spec spec, Task task) throws IOException {
    layout = spec.layout();
    all = spec.all();
    form = spec.columns().form();
    counts = task.counts().of(0);
    out = task.output().open(OutputId.MAIN, task.number());
    fields = new FieldWriter(task.output().dialect());
    replacesNulls = task.output().dialect().nullText() != null;
    marks = task.output().takesMarks() ? new CellMarks(spec) : null;
    names = spec.compared().all().stream().map(ComparedColumn::name).map(Slice::of).toList();
    for (Status status : Status.values()) {
      statusTexts.put(status, Slice.of(ListSyntax.keyword(status)));
    }
    ownFields =
        Stream.generate(ByteSink::new).limit(form.ownColumns().size()).toArray(ByteSink[]::new);
    own = Stream.of(ownFields).map(ByteSink::slice).toArray(Slice[]::new);
    spec.columns().chosen().stream()
        .mapToInt(ColumnChooser.Choice::addedColumn)
        .filter(column -> column != ColumnChooser.NONE)
        .forEach(selected::set);
  }

  void same(DiffRow left, DiffRow right) throws IOException {
    if (all) {
      writeWithoutCells(Status.SAME, left, right);
    }
  }

  void alone(Side side, DiffRow row) throws IOException {
    if (side == Side.LEFT) {
      writeWithoutCells(Status.LEFT_ONLY, row, null);
    } else {
      writeWithoutCells(Status.RIGHT_ONLY, null, row);
    }
  }

  void different(Comparison pair, DiffRow left, DiffRow right) throws IOException {
    if (!all && pair.status() == Status.TOLERATED) {
      return;
    }
    if (form == ResultColumns.Form.CELLS) {
      writeCells(pair, left, right);
    } else {
      writePair(pair, left, right);
    }
  }

  private void writePair(Comparison pair, DiffRow left, DiffRow right) throws IOException {
    differences.clear();
    for (int cell = 0; cell < pair.cellCount(); cell++) {
      if (pair.statusOf(cell) == pair.status()) {
        if (marks != null && pair.status() == Status.CHANGED) {
          marks.add(pair.columnOf(cell));
        }
        if (differences.length() > 0) {
          differences.put(';');
        }
        differences.put(names.get(pair.columnOf(cell)));
      }
    }
    set(ResultColumns.NAMES, differences.slice());
    write(pair.status(), left, right);
  }

  private void writeCells(Comparison pair, DiffRow left, DiffRow right) throws IOException {
    Cells lefts = left.cells();
    Cells rights = right.cells();
    for (int cell = 0; cell < pair.cellCount(); cell++) {
      if (all || pair.statusOf(cell) == Status.CHANGED) {
        int column = pair.columnOf(cell);
        set(ResultColumns.NAMES, names.get(column));
        setValue(ResultColumns.LEFT_VALUE, lefts, column);
        setValue(ResultColumns.RIGHT_VALUE, rights, column);
        write(pair.statusOf(cell), left, right);
      }
    }
  }

  private void setValue(int ownColumn, Cells row, int column) {
    boolean isEmptyString = row.isEmptyString(column);
    Slice value = row.raw(column);
    boolean isNull = !isEmptyString && row.isNull(value);
    set(
        ownColumn,
        replacesNulls && isNull ? nothing : value,
        !isNull && (isEmptyString || value.contentEquals(Cells.DUMPED_NULL)));
  }

  private void writeWithoutCells(Status status, @Nullable DiffRow left, @Nullable DiffRow right)
      throws IOException {
    for (int column = ResultColumns.NAMES; column < own.length; column++) {
      set(column, nothing);
    }
    write(status, left, right);
  }

  private void write(Status status, @Nullable DiffRow left, @Nullable DiffRow right)
      throws IOException {
    set(ResultColumns.STATUS, requireNonNull(statusTexts.get(status)));
    layout.write(
        left == null ? null : left.text(),
        right == null ? null : right.text(),
        own,
        fields,
        out.text());
    if (marks != null) {
      fields.writeDelimiter(out.text());
      fields.write(marks.take(), false, out.text());
    }
    out.endRow();
    counts.add(RowCounter.RESULT);
  }

  private void set(int column, Slice value) {
    set(column, value, false);
  }

  /** {@code isText} says that a value which is spelled like null is none. */
  private void set(int column, Slice value, boolean isText) {
    if (selected.get(column)) {
      try {
        if (value.isEmpty() && !isText) {
          fields.writeNull(ownFields[column].clear());
        } else {
          fields.write(value, isText, ownFields[column].clear());
        }
      } catch (BadValueException e) {
        throw new BadInputException(
            "in the column " + form.ownColumns().get(column) + ", " + e.problem());
      }
      own[column] = ownFields[column].slice();
    }
  }
}
