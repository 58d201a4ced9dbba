package io.tenon.input.workbook;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the columns of numbers that also have a text cell which reads as a fraction. Once read, the
 * two look alike.
 */
final class TextsAmongNumbers {
  /** A column with more distinct texts is assumed to have one that reads as a fraction. */
  private static final int MAX_TEXTS = 64;

  private static final Pattern FRACTION = Pattern.compile("-?\\d+[.,]\\d+");

  private final Map<Integer, Set<String>> shared = new HashMap<>();
  private final BitSet found = new BitSet();

  /** {@code value} is the text, or its number among the shared ones. */
  void add(int column, String value, boolean isShared) {
    if (found.get(column)) {
      return;
    }
    if (isShared) {
      Set<String> numbers = shared.computeIfAbsent(column, first -> new HashSet<>());
      found.set(column, numbers.add(value) && numbers.size() > MAX_TEXTS);
    } else {
      found.set(column, isLikeFraction(value));
    }
  }

  private static boolean isLikeFraction(String text) {
    return !text.isEmpty()
        && Character.isDigit(text.charAt(text.length() - 1))
        && FRACTION.matcher(text).matches();
  }

  /**
   * Returns the columns of numbers that have such a text. Usually only their headers are looked up,
   * which come first among the shared texts.
   */
  BitSet among(BitSet numberColumns, @Nullable SharedStrings texts) throws IOException {
    for (Map.Entry<Integer, Set<String>> column : shared.entrySet()) {
      int index = column.getKey();
      for (Iterator<String> next = column.getValue().iterator();
          texts != null && numberColumns.get(index) && !found.get(index) && next.hasNext(); ) {
        found.set(index, isLikeFraction(texts.get(next.next()).toString()));
      }
    }
    found.and(numberColumns);
    return found;
  }
}
