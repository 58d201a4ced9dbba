package io.tenon.input.text;

import io.tenon.format.Defect;
import io.tenon.format.Row;
import java.util.regex.Pattern;

/** Knows the sentences below a table, which are skipped as a title above it is. */
final class Prose {
  /** It is looked for only so near the end of a file. */
  static final int MAX_BYTES = 16 << 10;

  private static final int LEAST_WORDS = 4;
  private static final Pattern WORD = Pattern.compile("\\p{L}{2,}|\\p{IsHan}");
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

  /**
   * Whether the record is one sentence, perhaps cut at its commas, and neither a total nor a row.
   */
  static boolean is(Row row, TextTable table, LaidOutFile file) {
    if (!canFollow(table, file)
        || row.defect() != Defect.NONE
        || row.firstFilled() != 0
        || row.value(0).length() < 2) {
      return false;
    }
    int last = 0;
    for (int field = 1; field < row.size(); field++) {
      if (!row.isBlank(field) && (row.firstByte(field) != ' ' || last != field - 1)) {
        return false;
      }
      last = row.isBlank(field) ? last : field;
    }
    // Among rows that start with text, one as wide as they are is a row.
    boolean isWide = row.size() >= table.fieldsOf(file) || table.options().padShortRows();
    String first = row.value(0).toString();
    if (table.pattern().isTyped(0)
        ? !WORD.matcher(first).find()
            || RowPattern.withoutDigits(first.strip()).equals(table.pattern().keyShape())
        : isWide) {
      return false;
    }
    String text = String.join(",", row.values().subList(0, last + 1));
    return isSentence(text)
        && (last == 0 || WORD.matcher(first).results().count() > 1)
        && !TRAILER.matcher(text).matches();
  }

  static boolean isSentence(String text) {
    return text.length() <= MAX_BYTES && text.contains(" ")
        ? WORD.matcher(text).results().count() >= LEAST_WORDS
        : text.endsWith("。");
  }
}
