package io.tenon.input.text;

import io.tenon.format.Defect;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Knows the sentences below a table, which are skipped as a title above it is. */
final class Prose {
  /** It is looked for only so near the end of a file. */
  static final int MAX_BYTES = 16 << 10;

  private static final int LEAST_WORDS = 4;

  /** Names and titles have fewer. */
  private static final int LEAST_WORDS_OF_NOTE = 7;

  private static final Pattern WORD = Pattern.compile("\\p{IsHan}|\\p{L}{2,}(?![-_./@:]\\p{L})");
  private static final Pattern TRAILER =
      Pattern.compile(
          "(?iu)\\W*((grand |sub-?)?total|sum|gesamt|trailer).*|.*[\\s:=]\\W?\\d[\\d.,]*\\W*");

  private final TextTable table;
  private final LaidOutFile file;
  private final RecordScanner scanner;

  /** Where the prose below the table starts, once that is known. */
  private long start = Long.MAX_VALUE;

  /** A sentence before this offset has rows below it, and so is one. */
  private long rowsUntil;

  Prose(TextTable table, LaidOutFile file, RecordScanner scanner) {
    this.table = table;
    this.file = file;
    this.scanner = scanner;
  }

  boolean mayBe(Row row, long offset) {
    return offset >= rowsUntil && scanner.mayEndWithin(offset, MAX_BYTES) && is(row);
  }

  /** Whether a row near the end has a long sentence and nothing else. */
  boolean mayBeNote(Row row, long offset) {
    return scanner.mayEndWithin(offset, MAX_BYTES)
        && row.raw().length() > 3 * LEAST_WORDS_OF_NOTE
        && isSentence(row)
        && wordsIn(textOf(row)) >= LEAST_WORDS_OF_NOTE;
  }

  /** Whether the scanner's record is a sentence, and nothing but sentences and blanks follows. */
  boolean endsFile() throws IOException {
    long offset = scanner.recordOffset();
    Row row = scanner.row();
    if (!mayBe(row, offset)) {
      return false;
    }
    if (offset < start) {
      boolean endsFile = scanner.rewindIfEndsWithin(MAX_BYTES);
      int sentences = 0;
      while (endsFile && scanner.next()) {
        endsFile = row.firstFilled() < 0 || (is(row) && ++sentences <= OddRows.MAX_EDGE_ROWS);
      }
      scanner.rewindTo(offset);
      scanner.next();
      start = endsFile ? offset : start;
      rowsUntil = endsFile ? rowsUntil : offset + 1;
    }
    return offset >= start;
  }

  /**
   * Whether a sentence could be the rest of the last value, or the start of a row that is cut off.
   * Only a blank line above it then shows that it is neither.
   */
  static boolean mayBeValue(TextTable table) {
    int own =
        table.files().isEmpty() ? table.columns().size() : table.fieldsOf(table.files().get(0));
    return !table.pattern().isTyped(0) || !table.pattern().isTyped(own - 1);
  }

  /** Whether the record is a sentence that can be neither a total nor a row. */
  boolean is(Row row) {
    if (table.options().footer() != null
        || table.options().hasWidths()
        || table.fieldsOf(file) == 1
        || !isSentence(row)) {
      return false;
    }

    // Among rows that start with text, one as wide as they are is a row.
    boolean mayBeRow =
        table.pattern().isTyped(0)
            ? table.pattern().continuesKey(row.value(0).toString())
            : (row.size() >= table.fieldsOf(file) || table.options().padShortRows());
    return !mayBeRow && !TRAILER.matcher(textOf(row)).matches();
  }

  /** Whether it is one, perhaps cut at its commas, with nothing but empty fields after it. */
  static boolean isSentence(Row row) {
    if (row.defect() != Defect.NONE || row.firstFilled() != 0 || row.raw().length() > MAX_BYTES) {
      return false;
    }
    for (int field = 1; field < row.size(); field++) {
      if (!row.isBlank(field) && (row.firstByte(field) != ' ' || row.isBlank(field - 1))) {
        return false;
      }
    }
    return wordsIn(row.value(0).toString()) > 1 && wordsIn(textOf(row)) >= LEAST_WORDS;
  }

  private static String textOf(Row row) {
    return StringUtils.stripEnd(String.join(",", row.values()), ", ");
  }

  private static long wordsIn(String text) {
    return WORD.matcher(text).results().count();
  }
}
