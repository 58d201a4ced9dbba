package io.tenon.input.workbook;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.BulkInputStream;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.storage.codec.ArchiveStream;
import io.tenon.storage.codec.ZipMember;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/** The text of a sheet, made as it is read. */
final class SheetText extends BulkInputStream {
  /** Stands for a formula without a result. The scanner refuses this character in a row of data. */
  private static final Slice NO_RESULT = Slice.of("\uFFFF");

  private record Fill(int lastRow, Slice value) {}

  private final Sheet sheet;
  private final String fileName;
  private final @Nullable Xml xml;
  private final @Nullable SharedStrings strings;
  private final Cells cells;
  private final FieldWriter fields = new FieldWriter(OutputDialect.CSV);
  private final ByteSink text = new ByteSink();

  /** By column, the latest merged cell that has started. */
  private final Map<Integer, Fill> fills = new HashMap<>();

  private int nextMerge;
  private int taken;
  private boolean ended;

  /** Where the text has come to. Column 0 is before a row's first value. */
  private int row = 1;

  private int column;

  SheetText(
      Sheet sheet,
      IOFunction<ZipMember, Xml> parts,
      String fileName,
      java.nio.file.Path scratchFolder)
      throws IOException {
    this.sheet = sheet;
    this.fileName = fileName;
    strings =
        sheet.sharedStrings() == null
            ? null
            : new SharedStrings(parts.apply(sheet.sharedStrings()), scratchFolder);
    Cells kept = sheet.kept().open();
    xml = kept == null ? parts.apply(sheet.part()) : null;
    cells = kept == null ? new XmlCells(requireNonNull(xml)) : kept;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (taken == text.length()) {
      text.clear();
      taken = 0;
      while (!ended && text.length() < Math.max(length, 1)) {
        appendCell();
      }
    }
    int count = Math.min(length, text.length() - taken);
    System.arraycopy(text.bytes(), taken, into, offset, count);
    taken += count;
    return text.length() == 0 ? -1 : count;
  }

  private void appendCell() throws IOException {
    do {
      ended = !cells.next();
    } while (!ended && (isInTotalsRow() || isUnderMergedCell()));
    if (column > 0 && (ended || cells.row > row)) {
      moveToColumn(sheet.lastColumn(), /* fillsLast= */ true);
      text.put('\n');
      row++;
      column = 0;
    }
    if (ended) {
      if (xml != null) {
        xml.verifyRest();
      }
      if (strings != null) {
        strings.verifyRest();
      }
      return;
    }
    for (; row < cells.row; row++) {
      text.put('\n');
    }
    moveToColumn(cells.column, /* fillsLast= */ false);
    Slice value = value();
    fields.write(value, false, text);
    rememberIfMerged(value);
  }

  private boolean isInTotalsRow() {
    for (int i = 0; i < sheet.totals().size(); i++) {
      if (sheet.totals().get(i).holds(cells.row, cells.column)) {
        return true;
      }
    }
    return false;
  }

  private boolean isUnderMergedCell() {
    Fill fill = fills.isEmpty() ? null : fills.get(cells.column);
    return fill != null && cells.row <= fill.lastRow();
  }

  private void rememberIfMerged(Slice value) {
    for (; nextMerge < sheet.merges().size(); nextMerge++) {
      Merge merge = sheet.merges().get(nextMerge);
      if (merge.area().compareStartTo(row, column) > 0) {
        return;
      }
      if (merge.area().holds(row, column)) {
        Slice copy = new Slice().set(value.toArray(), 0, merge.fills() ? value.length() : 0);
        fills.put(column, new Fill(merge.area().lastRow(), copy));
      }
    }
  }

  /** The fields on the way are empty, unless a merged cell from above covers them. */
  private void moveToColumn(int next, boolean fillsLast) {
    while (column < next) {
      if (column > 0) {
        fields.writeDelimiter(text);
      }
      column = Math.max(column + 1, sheet.firstColumn());
      Fill fill = fills.isEmpty() || (column == next && !fillsLast) ? null : fills.get(column);
      if (fill != null && row <= fill.lastRow()) {
        fields.write(fill.value(), false, text);
      }
    }
  }

  private Slice value() throws IOException {
    String stored = cells.value;
    if (stored == null || (cells.isZeroResult() && sheet.uncalculatedColumns().get(cells.column))) {
      return NO_RESULT;
    }
    return switch (cells.type) {
      case "s" -> {
        if (strings == null) {
          throw ArchiveStream.damaged(fileName, "it lacks the texts of its cells");
        }
        yield strings.get(stored);
      }
      case "d" -> Slice.of(cells.format(sheet.formats()).renderIso(stored));
      case "b" -> Slice.of(List.of("1", "true").contains(stored) ? "TRUE" : "FALSE");
      default -> Slice.of(cells.isNumber() ? number(stored) : stored);
    };
  }

  private String number(String stored) {
    try {
      return cells.format(sheet.formats()).render(stored, sheet.dates(), sheet.mark());
    } catch (NumberFormatException | ArithmeticException e) {
      throw ArchiveStream.damaged(
          fileName, "row " + row + " has " + Messages.quote(stored) + " where a number belongs");
    }
  }

  @Override
  public void close() throws IOException {
    try (xml) {
      if (strings != null) {
        strings.close();
      }
    }
  }
}
