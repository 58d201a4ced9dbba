package io.tenon.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.format.Row;
import io.tenon.format.RowGrid;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Knows the labels under which reports add up or count their rows. */
final class TotalsRow {
  private static final int MAX_LABEL_BYTES = 48;
  private static final boolean[] FIRST_BYTES = new boolean[256];
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)(grand ?|sub-? ?)?totals?("
              + " (g[eé]n[eé]ral|rows|records|count|amount|sum|sales|revenue|income|expenses|costs?|due|balance|assets|liabilities|for"
              + " .*))?( ?[:=(].*| \\d+( rows|"
              + " records)?)?|(sum|summe|gesamt|gesamtsumme|gesamtergebnis|totale|totaal|[合総總总小][計计]):?|\\(?\\d[\\d,]*"
              + " (rows?|row\\(s\\)|records?)( affected| selected)?\\)?\\.?");

  static {
    for (char first : "TtGgSs(0123456789 \t\"'".toCharArray()) {
      FIRST_BYTES[first] = true;
    }
    for (String first : List.of("合", "総", "總", "总", "小")) {
      FIRST_BYTES[first.getBytes(UTF_8)[0] & 0xFF] = true;
    }
  }

  private static final Pattern WORD =
      Pattern.compile(
          "(?iu)(?<!\\p{L})((sub-?|sous-)?tota+l[es]?|(zwischen|gesamt)?summe|(gesamt|teil)?ergebnis|(ins)?gesamt|übertrag|balance"
              + " [bc]/?f(?:wd)?|[bc]/f(?:wd)?|(carried|brought)"
              + " forward|sum|suma|razem|итого|всего|celkem|totalt|yhteensä|toplam|összesen)(?!\\p{L})|[合総總总小][計计]|합계");

  /** A statement has one at each end, in either order. Only a date may follow the words. */
  private static final Pattern BALANCE =
      Pattern.compile(
          "(?iu)((opening|beginning|starting|initial|previous|closing|ending|final|new)("
              + " statement)? balance|balance ((brought |carried )?forward|[bc]/?f(wd)?|from"
              + " (last|previous) \\p{L}+)|(anfangs|end|schluss|begin|eind)saldo|(alter |neuer"
              + " )?(saldo|kontostand)|saldovortrag|übertrag|saldo"
              + " (inicial|iniziale|anterior|finale?|końcowe)|(ancien|nouveau) solde|solde"
              + " (initial|final|au))( (on|at|as"
              + " (of|at)|am|per|zum|au))?(\\P{L}*|\\W+\\d.*|\\W+\\p{L}+ \\d.*)");

  private static final Pattern END =
      Pattern.compile("(?i)\\W*end of (report|file|data|statement|list)\\W*|(source|quelle): .*");

  private TotalsRow() {}

  /**
   * The word for a total that a short text has, such as {@code Summe} in {@code Summe Nord}; else
   * null.
   */
  static @Nullable String wordIn(String text) {
    Matcher word = WORD.matcher(text);
    return (text.length() <= MAX_LABEL_BYTES && word.find()) ? word.group() : null;
  }

  static boolean isBalance(List<String> values) {
    return values.size() > 1 && hasLabel(values, BALANCE);
  }

  /** A card statement that has this balance also has a previous one. */
  static boolean mayNameShop(List<String> values) {
    return values.stream()
        .anyMatch(value -> value.strip().toLowerCase(Locale.ROOT).startsWith("new balance"));
  }

  private static boolean hasLabel(List<String> values, Pattern label) {
    return values.stream()
        .anyMatch(
            value ->
                value.length() <= MAX_LABEL_BYTES
                    && label.matcher(StringUtils.strip(value, " \t:")).matches());
  }

  /** Asked only of a table's last row, so it knows more labels, and finds them in any field. */
  static boolean closesTable(List<String> values, RowPattern pattern) {
    boolean hasAmounts = values.size() > 1 && pattern.hasTypedColumn();
    return hasLabel(values.subList(0, Math.min(values.size(), 1)), END)
        || (hasAmounts
            && (values.get(0).equals("All")
                || hasLabel(values, BALANCE)
                || hasLabel(values, WORD)
                || hasLabel(values, LABEL)));
  }

  /** Asked of every row's first value, so nearly all are ruled out by a few bytes. */
  static boolean isLabel(Row row, int field) {
    if (!FIRST_BYTES[row.firstByte(field)]) {
      return false;
    }
    Slice value = row.value(field).trim();
    return value.length() >= 3
        && value.length() <= MAX_LABEL_BYTES
        && hasPromisingStart(value)
        && LABEL.matcher(value.toString()).matches();
  }

  /** As {@link RowGrid#screen} takes them. A label that starts with a digit ends in none. */
  static byte doubtsAbout(int firstByte) {
    boolean digit = firstByte >= '0' && firstByte <= '9';
    return digit
        ? RowGrid.DOUBTFUL_WITHOUT_LAST_DIGIT
        : FIRST_BYTES[firstByte] ? RowGrid.DOUBTFUL : 0;
  }

  private static boolean hasPromisingStart(Slice value) {
    byte[] bytes = value.bytes();
    int at = value.from();
    if (bytes[at] < 0) {
      // In UTF-8, both forms of the second character start with this byte.
      return value.length() >= 6 && value.length() <= 7 && bytes[at + 3] == (byte) 0xE8;
    }
    if (bytes[at] > '9') {
      return switch (bytes[at] | 0x20) {
        case 't' -> startsWith(value, "tota");
        case 'g' -> startsWith(value, "grand") || startsWith(value, "gesamt");
        default -> startsWith(value, "sum") || startsWith(value, "sub");
      };
    }
    byte last = bytes[value.to() - 1];
    if (last >= '0' && last <= '9') {
      return false;
    }
    while (at < value.to() - 2 && bytes[at] != ' ') {
      at++;
    }
    return bytes[at] == ' ' && (bytes[at + 1] | 0x20) == 'r';
  }

  private static boolean startsWith(Slice value, String lowerCase) {
    boolean starts = value.length() >= lowerCase.length();
    for (int i = 0; starts && i < lowerCase.length(); i++) {
      starts = (value.bytes()[value.from() + i] | 0x20) == lowerCase.charAt(i);
    }
    return starts;
  }
}
