package io.tenon.input.workbook;

import io.tenon.input.InputFile.StoredType;
import io.tenon.spec.BadInputException;
import io.tenon.spec.MergedNumbers;
import io.tenon.spec.ReadSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one pass over a sheet shows: its extent, the kinds of its columns, and its merged cells. */
final class SheetSurvey {
  final Map<StoredType, BitSet> typedColumns = new EnumMap<>(StoredType.class);
  final List<Area> mergedDownwards = new ArrayList<>();
  final KeptCells kept = new KeptCells();
  int firstColumn = Integer.MAX_VALUE;
  int lastColumn;

  private final TextsAmongNumbers texts = new TextsAmongNumbers();
  private final List<CellFormat> formats;
  private final BitSet filledRows = new BitSet();
  private final BitSet calculatedColumns = new BitSet();
  private final BitSet columnsWithJavaZeros = new BitSet();

  SheetSurvey(Xml xml, List<CellFormat> formats) throws IOException {
    this.formats = formats;
    for (Cells cells = new XmlCells(xml); cells.next(); ) {
      add(cells);
      kept.add(cells);
    }
    kept.finish();
    while (xml.next()) {
      if (xml.is("mergeCell")) {
        Area area = Area.of(xml);
        // A row with no value of its own is none, and filling it would double the one above.
        int below = filledRows.nextSetBit(area.firstRow() + 1);
        if (below > 0 && below <= area.lastRow()) {
          mergedDownwards.add(area);
        }
      }
    }
    mergedDownwards.sort((one, other) -> one.compareStartTo(other.firstRow(), other.firstColumn()));
  }

  private void add(Cells cells) {
    firstColumn = Math.min(firstColumn, cells.column);
    lastColumn = Math.max(lastColumn, cells.column);
    filledRows.set(cells.row);
    String value = cells.value;
    if (value == null) {
      return;
    }
    if (cells.formula && !cells.isZeroResult()) {
      calculatedColumns.set(cells.column);
    } else if (cells.formula && value.equals("0.0")) {
      columnsWithJavaZeros.set(cells.column);
    }
    CellFormat format = cells.format(formats);
    if (cells.isIsoDate()
        ? format.isDate() || value.indexOf('-') == 4
        : cells.isNumber() && format.isDate()) {
      note(StoredType.DATE, cells.column);
    } else if (cells.isNumber()) {
      note(StoredType.NUMBER, cells.column);
      if (format.decimals() > 0 || value.contains(".")) {
        note(StoredType.FRACTION, cells.column);
      }
      if (format.wholeDigits() > 1 || format.ownZeros() > 0) {
        note(StoredType.PADDED_NUMBER, cells.column);
      }
    } else {
      texts.add(cells.column, value, cells.type.equals("s"));
    }
  }

  /** Completes the {@link #typedColumns}. A workbook may have no shared texts. */
  void lookUpTexts(@Nullable SharedStrings shared) throws IOException {
    BitSet numbers = typedColumns.getOrDefault(StoredType.NUMBER, new BitSet());
    typedColumns.put(StoredType.TEXT_LIKE_FRACTION, texts.among(numbers, shared));
  }

  private void note(StoredType type, int column) {
    typedColumns.computeIfAbsent(type, first -> new BitSet()).set(column);
  }

  /**
   * The columns in which a formula's zero is no result. Programs that cannot calculate store one,
   * and most ask Excel to calculate on opening. POI does not, but spells it {@code 0.0}.
   */
  BitSet uncalculatedColumns(Book.Calculation calculation) {
    BitSet columns = new BitSet();
    if (calculation == Book.Calculation.DONE) {
      columns.or(columnsWithJavaZeros);
    } else {
      columns.set(0, lastColumn + 1);
    }
    if (calculation != Book.Calculation.DUE) {
      columns.andNot(calculatedColumns);
    }
    return columns;
  }

  /** How many rows with a value there are from this one on. */
  int rowsFrom(int row) {
    return filledRows.get(row, Math.max(filledRows.length(), row)).cardinality();
  }

  /** Reads the sheet again, for the merged cells that have a value. */
  List<Merge> merges(Xml xml, String shownName, ReadSpec options) throws IOException {
    List<Merge> merges = new ArrayList<>();
    Cells cells = new XmlCells(xml);
    boolean more = cells.next();
    for (Area area : mergedDownwards) {
      while (more && area.compareStartTo(cells.row, cells.column) > 0) {
        more = cells.next();
      }
      if (!more || area.compareStartTo(cells.row, cells.column) != 0) {
        continue;
      }
      boolean amount = cells.isNumber() && !cells.format(formats).isMoment();
      if (amount && options.merged() == null) {
        throw new BadInputException(
            shownName,
            "row",
            cells.row,
            options.advise(
                "the number in %s is merged with the rows below, and could be counted twice; give"
                    + " --merged fill to have it in each row, or --merged once",
                area.start()));
      }
      merges.add(new Merge(area, !amount || options.merged() == MergedNumbers.FILL));
    }
    return merges;
  }
}
