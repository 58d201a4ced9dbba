package io.tenon.input.text;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.Row;
import io.tenon.input.WrongGuessException;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.text.Messages;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Brings a scanned record to the columns of its table, or says why it cannot be. */
final class RowFitter {
  private final LaidOutFile file;
  private final ReadSpec options;
  private final boolean stopsIfWider;
  private final int width;
  private final byte delimiterStart;
  private final int[] fieldOrder;
  private final boolean trustsQuotes;
  private final boolean isUsuallyQuoted;
  private final RowPattern pattern;

  /** The less there is to know a row by, the more lines of a value look like rows by chance. */
  private final int leastSwallowedLines;

  /** The field count that needs no further look; -1 if every row needs one. */
  private final int plainWidth;

  private int usedWidth;
  private long cutRows;

  RowFitter(TextTable table, LaidOutFile file) {
    this(table, file, true);
  }

  /** See {@link ChunkReader.Request#stopsIfWider}. */
  RowFitter(TextTable table, LaidOutFile file, boolean stopsIfWider) {
    this.stopsIfWider = stopsIfWider;
    this.file = file;
    options = table.options();
    width = table.fieldsOf(file);
    delimiterStart = Slice.of(file.dialect().delimiter().text()).bytes()[0];

    isUsuallyQuoted = List.of(",", ";").contains(file.dialect().delimiter().text());
    trustsQuotes =
        options.quote() != null
            || !table.isDelimited(file)
            || (isUsuallyQuoted && width == 1)
            || file.dialect().recordSeparator().kind() != Separator.Kind.LINE_END;
    leastSwallowedLines = (width < 3 || !table.pattern().hasTypedColumn()) ? 4 : 2;
    pattern = trustsQuotes ? RowPattern.NONE : table.pattern();
    fieldOrder = fieldOrder(file.layout(), width);
    plainWidth = file.layout().usuallyTrails() || fieldOrder.length > 0 ? -1 : width;
  }

  /** The columns that a file lacks get empty fields, which are added after its own. */
  private static int[] fieldOrder(FileLayout layout, int width) {
    int[] order = new int[layout.fieldOrder().size()];
    int added = width;
    for (int column = 0; column < order.length; column++) {
      order[column] = layout.lacks(column) ? added++ : layout.fieldOf(column);
    }
    return order;
  }

  /** The field count of the rows that it leaves as they are; -1 if there are none. */
  int plainWidth() {
    return plainWidth;
  }

  /** Whether no record {@link #swallowsRows}. */
  boolean trustsQuotes() {
    return trustsQuotes;
  }

  /** Throws {@link BadValueException}. */
  void fit(Row row) {
    if (row.size() != plainWidth || row.defect() != Defect.NONE) {
      reshape(row);
    }
  }

  /** Fits any row, and returns false where {@link #fit} would throw. */
  boolean accepts(Row row) {
    try {
      if (row.firstFilled() < 0) {
        fitBlank(row);
      } else {
        fit(row);
      }
      return true;
    } catch (BadValueException | WrongGuessException e) {
      return false;
    }
  }

  void fitBlank(Row row) {
    arrange(row);
  }

  /** See {@link TextEvidence#usedWidth}. */
  int usedWidth() {
    return usedWidth;
  }

  long cutRows() {
    return cutRows;
  }

  private void reshape(Row row) {
    if (row.defect() != Defect.NONE) {
      throw Defects.describe(row.defect(), row.raw(), file.text(), options);
    }
    int fields = row.size();
    if (fields > width) {
      checkPastColumns(row);
    }
    if (fields <= width && file.layout().usuallyTrails() && row.isBlank(fields - 1)) {
      fields--;
    }
    if (fields < width && !options.padShortRows()) {
      throw new BadValueException(count(fields));
    }
    arrange(row);
  }

  private void arrange(Row row) {
    row.resize(width);
    if (fieldOrder.length > 0) {
      row.resize(fieldOrder.length);
      row.reorder(fieldOrder);
    }
  }

  private void checkPastColumns(Row row) {
    int used = row.size();
    while (used > width && isWhiteSpace(row.value(used - 1))) {
      used--;
    }
    boolean unnamedColumnsHoldIt = used > width && used <= width + file.layout().unnamedColumns();
    if (options.cutLongRows() && !unnamedColumnsHoldIt) {
      cutRows += used > width ? 1 : 0;
      return;
    }
    if (options.hasWidths()) {
      throw Defects.longLine(row.text(), options);
    }
    if (row.size() > width + file.layout().trailingFields()
        || used > width + file.layout().unnamedColumns()) {
      throw new BadValueException(
          count(row.size()),
          width == 1
              ? "if the file has one column, give a --delimiter that it lacks"
              : "a value that holds the delimiter needs quotes");
    }
    if (used > width) {
      usedWidth = Math.max(usedWidth, used);
      if (stopsIfWider) {
        throw new WrongGuessException(
            options.advise(
                "%s: column %d has no name, and no value in the first rows; name all columns with"
                    + " --schema",
                file.name(), used));
      }
    }
  }

  /**
   * Whether most lines of a record would be whole rows if quotes were plain text. Files with commas
   * or semicolons usually quote, so there all must be, with the digits that rows have.
   */
  boolean swallowsRows(Row row) {
    String delimiter = file.dialect().delimiter().text();
    Slice raw = row.raw();
    if (trustsQuotes
        || Swar.count(raw.bytes(), raw.from(), raw.to(), delimiterStart) < 2 * (width - 1)) {
      return false;
    }
    List<String> lines = row.raw().toString().lines().filter(line -> !line.isBlank()).toList();
    if (isUsuallyQuoted) {
      return lines.size() >= leastSwallowedLines
          && lines.stream()
              .map(line -> List.of(line.split(delimiter, -1)))
              .allMatch(this::hasDigitsOfRow);
    }
    long whole =
        lines.stream()
            .mapToInt(line -> 1 + StringUtils.countMatches(line, delimiter))
            .filter(fields -> fields >= width && fields <= width + file.layout().trailingFields())
            .count();
    return whole >= 2 && 2 * whole > lines.size();
  }

  private static boolean isWhiteSpace(Slice value) {
    return value.trim().isEmpty()
        || (value.bytes()[value.from()] < ' ' && value.toString().isBlank());
  }

  private boolean hasDigitsOfRow(List<String> cells) {
    boolean has = cells.size() == width;
    for (RowPattern.Expectation expected : pattern.columns()) {
      int field = file.layout().fieldOf(expected.column());
      if (has && expected.filled() && field >= 0 && field < width) {
        has = PatternMatcher.fits(expected.content(), Slice.of(cells.get(field)));
      }
    }
    return has;
  }

  private String count(int fields) {
    String trailing =
        file.layout().usuallyTrails()
            ? " before the separator that ends the rows of this file"
            : "";
    return "the row has " + Messages.count(fields, "field") + trailing + ", not " + width;
  }
}
