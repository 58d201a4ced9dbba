package io.tenon.input.text;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.FieldValues;
import io.tenon.format.Row;
import io.tenon.format.RowGrid;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Holds rows against a {@link RowPattern}. Most pass on the first byte of each field. */
public final class PatternMatcher {
  private static final int SCREEN_COLUMNS = 4;
  private static final int NO_BYTE = 0x100;

  private final RowPattern.Expectation[] expectations;
  private final int[] columns;

  /** The first bytes that pass, as a range for each column. */
  private final int[] lowest;

  private final int[] spans;

  /**
   * Column, lowest byte, span and expectation of the few that every row is held against. A row that
   * keeps the pattern in them keeps it.
   */
  private final int[] screen;

  private final NullMatcher markers;
  private final NullMatcher nulls;
  private final List<String> folderValues;
  private final int lackingColumns;
  private final int filledColumns;
  private final int typedColumns;
  private final boolean isFeed;
  private final Slice recordType;
  private final String keyShape;
  private final boolean hasTypeInKey;
  private boolean startsOddly;
  private int gaps;
  private int words;

  public PatternMatcher(RowPattern pattern, List<String> nullMarkers) {
    this(pattern, nullMarkers, List.of(), 0);
  }

  /** A row's folder values count among its fields, and the columns that its file lacks do not. */
  PatternMatcher(TextTable table, LaidOutFile file) {
    this(
        table.pattern().without(file.layout()::lacks),
        table.options().nulls(),
        file.folderValues(),
        file.layout().lackingColumns());
  }

  private PatternMatcher(
      RowPattern pattern, List<String> nullMarkers, List<String> folderValues, int lackingColumns) {
    this.folderValues = folderValues;
    isFeed = pattern.isFeed();
    keyShape = pattern.keyShape();
    hasTypeInKey = pattern.hasTypeInKey();
    recordType = Slice.of(pattern.recordType());
    this.lackingColumns = lackingColumns;
    expectations = pattern.columns().toArray(new RowPattern.Expectation[0]);
    columns = new int[expectations.length];
    lowest = new int[columns.length];
    spans = new int[columns.length];
    markers = new NullMatcher(Nulls.inText(pattern.markers()));
    int filled = 0;
    int typed = 0;
    int screened = 0;
    int[] chosen = new int[4 * columns.length];
    for (int i = 0; i < columns.length; i++) {
      boolean anything = expectations[i].content() == RowPattern.Content.ANYTHING;
      columns[i] = expectations[i].column();
      // A longer type of record cannot be told by one byte.
      int typeByte = recordType.length() == 1 ? recordType.bytes()[0] : NO_BYTE;
      lowest[i] = isRecordType(i) ? typeByte : anything ? '(' : '0';
      spans[i] = isRecordType(i) ? 0 : (anything ? 0xFF : '9') - lowest[i];

      if ((expectations[i].filled() && filled < SCREEN_COLUMNS)
          || (!anything && typed < SCREEN_COLUMNS)) {
        chosen[screened++] = columns[i];
        chosen[screened++] = lowest[i];
        chosen[screened++] = spans[i];
        chosen[screened++] = i;
      }
      filled += expectations[i].filled() ? 1 : 0;
      typed += anything ? 0 : 1;
    }
    screen = Arrays.copyOf(chosen, screened);
    filledColumns = filled;
    typedColumns = typed;
    nulls = new NullMatcher(Nulls.inText(nullMarkers));
  }

  /** The {@link OddRows} flags of a row that has the input's columns. */
  int flagsOf(Row row) {
    int[] checks = screen;
    for (int i = 0; i + 3 < checks.length; i += 4) {
      int above = row.firstByte(checks[i]) - checks[i + 1];
      if ((above | (checks[i + 2] - above)) < 0 && !keepsPattern(checks[i + 3], row)) {
        return inspect(row, row.size());
      }
    }
    return 0;
  }

  /** As {@link RowGrid#screen} takes them. A row that raises none has no {@link #flagsOf flags}. */
  SortedMap<Integer, byte[]> doubtsByField() {
    SortedMap<Integer, byte[]> doubts = new TreeMap<>();
    for (int i = 0; i < screen.length; i += 4) {
      byte[] own = new byte[256];
      for (int first = 0; first < own.length; first++) {
        boolean passes = first >= screen[i + 1] && first <= screen[i + 1] + screen[i + 2];
        boolean mayBeSign =
            !isRecordType(screen[i + 3]) && first > ' ' && first < 'A' && first != '"';
        own[first] = passes ? 0 : mayBeSign ? RowGrid.DOUBTFUL_WITHOUT_DIGIT : RowGrid.DOUBTFUL;
      }
      doubts.put(screen[i], own);
    }
    return doubts;
  }

  /** An amount such as {@code -5} or {@code $5} does, though not by its first byte. */
  private boolean keepsPattern(int i, Row row) {
    Slice value = row.value(columns[i]).trim();
    return !value.isEmpty() && fits(i, value);
  }

  private boolean isRecordType(int i) {
    return columns[i] == 0 && !recordType.isEmpty();
  }

  private boolean fits(int i, Slice value) {
    return isRecordType(i)
        ? (value.contentEquals(recordType)
            || (hasTypeInKey
                && Swar.startsWith(value.bytes(), value.from(), value.to(), recordType.bytes())))
        : fits(expectations[i].content(), value);
  }

  /** The same for these values. */
  public int flagsOf(List<String> row) {
    return inspect(FieldValues.of(row), row.size());
  }

  /** One missing or odd value breaks nothing, except in a feed's first column. */
  private int inspect(FieldValues row, int size) {
    gaps = 0;
    words = 0;
    startsOddly = false;
    for (int i = 0; i < columns.length; i++) {
      inspect(i, row.value(columns[i]).trim());
    }
    int empty = Collections.frequency(folderValues, "") - lackingColumns;
    for (int field = 0; gaps > 0 && field < size; field++) {
      empty += row.value(field).trim().isEmpty() ? 1 : 0;
    }
    int width = size - lackingColumns + folderValues.size();
    String first = gaps == 0 ? "" : RowPattern.withoutDigits(row.value(0).trim().toString());
    boolean continuesKey = !first.isEmpty() && first.equals(keyShape);
    boolean isSparse = gaps > 1 && 2 * empty > width && 2 * gaps > filledColumns && !continuesKey;
    boolean isLone =
        gaps > 0
            && (first.isEmpty()
                ? columns[0] == 0 && expectations[0].filled()
                : empty == width - 1 && !continuesKey);
    boolean breaks = (startsOddly && isFeed) || isSparse || (words > 0 && words + gaps > 1);
    boolean isLabelled = startsOddly && !fits(RowPattern.Content.LETTERS_AND_DIGITS, row.value(0));
    return (breaks ? OddRows.BREAKS : 0)
        | (isLone ? OddRows.LONE : 0)
        | (isLabelled ? OddRows.LABELLED : 0)
        | (words > 0 && words == typedColumns ? OddRows.HEADS : 0)
        | (words + gaps > 0 ? OddRows.DEVIATES : 0);
  }

  private void inspect(int i, Slice value) {
    if (value.isEmpty()) {
      gaps += expectations[i].filled() ? 1 : 0;
    } else if (isOddWord(i, value)) {
      words++;
      startsOddly |= columns[i] == 0;
    }
  }

  private boolean isOddWord(int i, Slice value) {
    return !fits(i, value) && !nulls.isNull(value) && (isRecordType(i) || !markers.isNull(value));
  }

  /** Whether the value is a word, and the column one of numbers or dates. */
  boolean isOutOfPlace(int column, Slice value) {
    int i = Arrays.binarySearch(columns, column);
    return i >= 0 && isOddWord(i, value);
  }

  public static boolean fits(RowPattern.Content content, Slice value) {
    if (content == RowPattern.Content.ANYTHING) {
      return true;
    }
    for (int at = value.from(); at < value.to(); at++) {
      byte b = value.bytes()[at];
      if (b >= '0' && b <= '9') {
        return true;
      }
      if (content == RowPattern.Content.DIGITS && (b | 0x20) >= 'a' && (b | 0x20) <= 'z') {
        return false;
      }
    }
    return false;
  }
}
