package io.tenon.input;

import io.tenon.format.Phrases;
import io.tenon.format.Slice;
import java.util.regex.Pattern;

/** Knows the labels under which reports add up or count their rows. */
final class TotalsRow {
  private static final int MAX_LABEL_BYTES = 48;
  private static final boolean[] FIRST_BYTES = new boolean[256];
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)(grand ?|sub-? ?)?totals?("
              + " (g[eé]n[eé]ral|rows|records|count|amount|sum|sales|revenue|income|expenses|costs?|due|balance|assets|liabilities|for"
              + " .*))?( ?[:=(].*| \\d+( rows| records)?)?"
              + "|(sum|summe|gesamt|gesamtsumme|gesamtergebnis|totale|totaal):?|\\(?\\d[\\d,]*"
              + " (rows?|row\\(s\\)|records?)( affected| selected)?\\)?\\.?");

  static {
    for (char first : "TtGgSs(0123456789".toCharArray()) {
      FIRST_BYTES[first] = true;
    }
  }

  private TotalsRow() {}

  /** Asked of every row, so it only looks at a byte or two. False means no. */
  static boolean mayBe(Slice firstValue) {
    int length = firstValue.trim().length();
    if (length < 3 || length > MAX_LABEL_BYTES) {
      return false;
    }
    byte first = firstValue.bytes()[firstValue.from()];
    return FIRST_BYTES[first & 0xFF]
        && (first > '9'
            || firstValue.bytes()[firstValue.to() - 1] > '9'
            || firstValue.bytes()[firstValue.to() - 1] < '0');
  }

  static boolean is(String firstValue) {
    return LABEL.matcher(firstValue).matches();
  }

  static String question(String label) {
    return "the last row, "
        + Phrases.quote(label)
        + ", reads as a total; give --footer 1 to leave it out, or --footer 0 if it is data";
  }
}
