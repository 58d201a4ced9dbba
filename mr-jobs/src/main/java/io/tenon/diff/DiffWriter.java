package io.tenon.diff;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.ColumnChooser;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.Side;
import io.tenon.format.BadValueException;
import io.tenon.format.FieldWriter;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskCounts;
import io.tenon.key.KeyEncoder;
import io.tenon.matching.FirstUnmatched;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SegmentWriter;
import io.tenon.spec.BadInputException;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes and counts a reducer's rows, each with its status and the columns that differ. */
final class DiffWriter {
  private static final Slice CHANGED = Slice.of("changed");
  private static final Slice LEFT_ONLY = Slice.of("left-only");
  private static final Slice RIGHT_ONLY = Slice.of("right-only");
  private static final Slice SAME = Slice.of("same");

  private final DiffJob.Spec spec;
  private final SegmentWriter out;

  private final FieldWriter fields;
  private final List<Slice> names;
  private final @Nullable CellMarks marks;
  private final ByteSink differences = new ByteSink();

  /** The fields of {@link DiffJob#ADDED_COLUMNS}, and which of them the result has. */
  private final ByteSink[] addedText = {new ByteSink(), new ByteSink()};

  private final Slice[] added = {addedText[0].slice(), addedText[1].slice()};
  private final BitSet selected = new BitSet();
  private final TaskCounts counts;
  private final long[] changes;
  private final FirstUnmatched firstUnmatched;

  DiffWriter(DiffJob.Spec spec, Task task) throws IOException {
    this.spec = spec;
    counts = task.counts();
    firstUnmatched = task.report(new FirstUnmatched());
    out = task.output().open(OutputId.MAIN, task.number());

    fields = new FieldWriter(task.output().dialect());
    marks = task.output().takesMarks() ? new CellMarks(spec) : null;
    names = spec.compared().names().stream().map(Slice::of).toList();
    changes = task.report(new ChangeCounts(new long[names.size() + 1])).rows();
    spec.columns().stream()
        .mapToInt(ColumnChooser.Choice::addedColumn)
        .filter(column -> column != ColumnChooser.NONE)
        .forEach(selected::set);
  }

  void same(DiffRow left, DiffRow right) throws IOException {
    countPair(left, right);
    if (spec.all()) {
      write(SAME, left, right);
    }
  }

  /** For a row that has no partner. */
  void alone(Side side, DiffRow row, boolean lacksKey) throws IOException {
    counts.of(side.index()).add(RowCounter.UNMATCHED, row.amounts());
    if (lacksKey) {
      counts.of(side.index()).add(RowCounter.NULL_KEYS);
    } else {
      firstUnmatched.add(side, row.text().position());
    }
    if (side == Side.LEFT) {
      write(LEFT_ONLY, row, null);
    } else {
      write(RIGHT_ONLY, null, row);
    }
  }

  void changed(DiffRow left, DiffRow right) throws IOException {
    countPair(left, right);
    changes[names.size()]++;
    Slice leftValues = left.values();
    Slice rightValues = right.values();
    int leftAt = leftValues.from();
    int rightAt = rightValues.from();
    for (int column = 0; column < names.size(); column++) {
      int leftEnd = KeyEncoder.endOfValue(leftValues.bytes(), leftAt);
      int rightEnd = KeyEncoder.endOfValue(rightValues.bytes(), rightAt);
      if (!Arrays.equals(
          leftValues.bytes(), leftAt, leftEnd, rightValues.bytes(), rightAt, rightEnd)) {
        changes[column]++;
        if (marks != null) {
          marks.add(column);
        }
        if (differences.length() > 0) {
          differences.put(';');
        }
        differences.put(names.get(column));
      }
      leftAt = leftEnd + 1;
      rightAt = rightEnd + 1;
    }
    write(CHANGED, left, right);
    differences.clear();
  }

  private void write(Slice status, @Nullable DiffRow left, @Nullable DiffRow right)
      throws IOException {
    add(0, status);
    add(1, differences.slice());
    ProjectedRow leftText = left == null ? null : left.text();
    ProjectedRow rightText = right == null ? null : right.text();
    spec.layout().write(leftText, rightText, added, fields, out.text());
    if (marks != null) {
      fields.writeDelimiter(out.text());
      fields.write(marks.take(), false, out.text());
    }
    out.endRow();
    counts.of(0).add(RowCounter.RESULT);
  }

  private void add(int column, Slice value) {
    if (selected.get(column)) {
      try {
        if (value.isEmpty()) {
          fields.writeNull(addedText[column].clear());
        } else {
          fields.write(value, false, addedText[column].clear());
        }
      } catch (BadValueException e) {
        throw new BadInputException(
            "in the column " + DiffJob.ADDED_COLUMNS.get(column) + ", " + e.problem());
      }
      added[column] = addedText[column].slice();
    }
  }

  private void countPair(DiffRow left, DiffRow right) {
    counts.of(Side.LEFT.index()).add(RowCounter.USED, left.amounts());
    counts.of(Side.RIGHT.index()).add(RowCounter.USED, right.amounts());
  }
}
