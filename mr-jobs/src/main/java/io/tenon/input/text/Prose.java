package io.tenon.input.text;

import io.tenon.format.Defect;
import io.tenon.format.Row;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Knows the sentences below a table, which are skipped as a title above it is. */
final class Prose {
  /** It is looked for only so near the end of a file. */
  static final int MAX_BYTES = 16 << 10;

  private static final int LEAST_WORDS = 4;
  private static final Pattern WORD = Pattern.compile("\\p{IsHan}|\\p{L}{2,}(?![-_./@:]\\p{L})");
  private static final Pattern TRAILER =
      Pattern.compile(
          "(?iu)\\W*((grand |sub-?)?total|sum|gesamt|trailer).*|.*[\\s:=]\\W?\\d[\\d.,]*\\W*");

  private Prose() {}

  /** Whether a table is of a kind whose rows no sentence can be taken for. */
  private static boolean canFollow(TextTable table, LaidOutFile file) {
    return table.options().footer() == null
        && !table.options().hasWidths()
        && table.fieldsOf(file) > 1;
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
  static boolean is(Row row, TextTable table, LaidOutFile file) {
    if (!canFollow(table, file) || !isSentence(row)) {
      return false;
    }
    String first = row.value(0).toString().strip();
    // Among rows that start with text, one as wide as they are is a row.
    boolean mayBeRow =
        table.pattern().isTyped(0)
            ? RowPattern.withoutDigits(first).equals(table.pattern().keyShape())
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
