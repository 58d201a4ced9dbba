package io.tenon.job.task;

import io.tenon.accounts.Amounts;
import io.tenon.accounts.Sample;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.OutputDialect;
import io.tenon.format.RecordScanner;
import io.tenon.input.Input;
import io.tenon.input.RowReader;
import io.tenon.key.Key;
import io.tenon.text.Messages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers one {@link Sample} in a task. Amounts that rise make every row the largest so far, so a
 * row's text is only copied here, and is split into values when the task ends.
 */
public final class LargestRows {
  private static final int MAX_COLUMNS = 8;
  private static final int MAX_VALUE_CHARS = 200;

  /** A longer text is split at once, so that only the starts of its values are kept. */
  private static final int MAX_KEPT_BYTES = 16 << 10;

  private static final class Slot {
    final Amounts amounts;
    final ByteSink text = new ByteSink();
    long position;

    /** Null until the text has been split into values. */
    @Nullable List<String> values;

    Slot(Amounts amounts) {
      this.amounts = amounts;
    }

    boolean outranks(long otherPosition, Amounts others) {
      int order = amounts.compareSize(others);
      return order > 0 || (order == 0 && position < otherPosition);
    }
  }

  private final Sample.Group group;
  private final Input input;
  private final List<Integer> namingColumns;
  private final OutputDialect dialect;

  /** The largest first. */
  private final List<Slot> slots = new ArrayList<>();

  private BitSet omitted = new BitSet();

  LargestRows(Sample.Group group, Task task) {
    this.group = group;
    input = task.input().get(group.input()).input();
    namingColumns = task.spec.namingColumns().get(group.input());
    dialect = task.output().dialect();
  }

  /** Whether such a row is among the largest so far. Only then may it be added. */
  public boolean admits(long position, Amounts amounts) {
    return slots.size() < Sample.MAX_ROWS
        || !slots.get(slots.size() - 1).outranks(position, amounts);
  }

  /** The text is in the result's dialect. All rows lack the same columns. */
  public void add(long position, Amounts amounts, Slice text, BitSet omittedColumns)
      throws IOException {
    omitted = omittedColumns;
    Slot slot = takeSlot(position, amounts);
    if (text.length() > MAX_KEPT_BYTES) {
      slot.values = valuesIn(text);
    } else {
      slot.values = null;
      slot.text.clear().put(text);
    }
  }

  /** Keeps the reader's current row if that is among the largest. */
  void offerBadRow(RowReader reader, String problem) throws IOException {
    Amounts amounts = reader.amountsOfBadRow();
    if (admits(reader.position(), amounts)) {
      takeSlot(reader.position(), amounts).values = cut(reader.valuesOfBadRow(problem).stream());
    }
  }

  private Slot takeSlot(long position, Amounts amounts) {
    Slot slot =
        slots.size() < Sample.MAX_ROWS
            ? new Slot(input.shaping().newAmounts())
            : slots.remove(slots.size() - 1);
    slot.position = position;
    slot.amounts.set(amounts);
    int place = 0;
    while (place < slots.size() && slots.get(place).outranks(position, amounts)) {
      place++;
    }
    slots.add(place, slot);
    return slot;
  }

  private List<Integer> carriedColumns() {
    return IntStream.range(0, input.columns().storedSize())
        .filter(column -> !omitted.get(column))
        .boxed()
        .toList();
  }

  /**
   * The columns that name a row come first. The first total's column would only repeat the row's
   * amount.
   */
  private List<Integer> shownColumns() {
    List<Key.Part> totals = input.shaping().totals().parts();
    List<Integer> shown =
        Stream.concat(namingColumns.stream(), carriedColumns().stream())
            .filter(column -> !omitted.get(column))
            .distinct()
            .collect(Collectors.toCollection(ArrayList::new));
    if (!totals.isEmpty() && shown.size() > 1) {
      shown.remove(Integer.valueOf(totals.get(0).column()));
    }
    return shown.subList(0, Math.min(shown.size(), MAX_COLUMNS));
  }

  private List<String> valuesIn(Slice text) throws IOException {
    InputStream in = new ByteArrayInputStream(text.bytes(), text.from(), text.length());
    try (RecordScanner scanner = new RecordScanner(in, dialect.forReading(), 1 << 30, 4 << 10)) {
      List<String> fields = scanner.next() ? scanner.row().values() : List.of();
      return cut(
          shownColumns().stream()
              .map(carriedColumns()::indexOf)
              .map(field -> field < fields.size() ? fields.get(field) : ""));
    }
  }

  private static List<String> cut(Stream<String> values) {
    return values.map(value -> Messages.cut(value, MAX_VALUE_CHARS)).toList();
  }

  Sample sample() throws IOException {
    List<Sample.Row> rows = new ArrayList<>();
    for (Slot slot : slots) {
      List<String> values = slot.values != null ? slot.values : valuesIn(slot.text.slice());
      rows.add(new Sample.Row(slot.position, slot.amounts.first(), values));
    }
    List<String> names =
        group.kind() == Sample.Kind.BAD
            ? RowReader.BAD_ROW_COLUMNS
            : cut(shownColumns().stream().map(column -> input.columns().get(column).name()));
    return new Sample(group, names, rows);
  }
}
