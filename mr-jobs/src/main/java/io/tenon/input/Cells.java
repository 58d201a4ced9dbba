package io.tenon.input;

import java.util.List;
import java.util.Locale;

/** What a cell looks like, for telling a header from a row. */
final class Cells {
  private static final List<String> NULL_MARKERS =
      List.of("", "NULL", "\\N", "NA", "N/A", "NAN", "NONE", "-");

  private Cells() {}

  /** A number, date or time, in any spelling. */
  static boolean isValue(String cell) {
    String text = cell.strip();
    if (text.chars().noneMatch(c -> c >= '0' && c <= '9') || Character.isLetter(text.charAt(0))) {
      return false;
    }
    return text.chars().allMatch(c -> "0123456789 +-.,/:%$€£()eETZ".indexOf(c) >= 0)
        || text.matches("\\d\\d?[ -]\\p{L}{3,9}[ -]\\d{2,4}");
  }

  /** Neither a value nor what stands for a missing one. */
  static boolean isWord(String cell) {
    return !isValue(cell) && !NULL_MARKERS.contains(cell.strip().toUpperCase(Locale.ROOT));
  }

  static boolean isYear(String cell) {
    String text = cell.strip();
    return text.length() == 4 && (text.startsWith("19") || text.startsWith("20"));
  }
}
