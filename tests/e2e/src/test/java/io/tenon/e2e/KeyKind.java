package io.tenon.e2e;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The key types as the manual states them, each with values that are easy to get wrong. */
@SuppressWarnings("ImmutableEnumChecker") // The comparators are stateless and the lists fixed.
enum KeyKind {
  /** No type, in a join or a hash. */
  TEXT(
      "",
      Comparator.comparing(KeyKind::tidy, KeyKind::byCodePoint),
      List.of("a", " a", "a ", "A", "ab", "7", "007", "é", "e\u0301", "x,y", "x\ny", "😀", "ﬁ")),
  /** No type, in a sort. Its one word sorts next to the nulls. */
  MIXED(
      "",
      Comparator.comparing(BigDecimal::new),
      List.of("9", "10", "-1", "010", "2.5", "1e2", "N/A")),
  ALPHA(
      ":alpha",
      KeyKind::byCodePoint,
      List.of("a", " a", "a ", "A", "ab", "10", "9", "é", "e\u0301", "q\"", "x\ny", "😀", "ﬁ")),
  NUM(
      ":num",
      Comparator.comparing(BigDecimal::new),
      List.of(
          "7",
          "007",
          "7.0",
          "7e0",
          "-7",
          "-7.5",
          "0",
          "-0",
          "0.05",
          "1e-30",
          "70",
          "12345678901234567890",
          "12345678901234567891")),
  DATE(
      ":date(dd/MM/yyyy)",
      Comparator.comparing(day -> LocalDate.parse(day, DateTimeFormatter.ofPattern("dd/MM/yyyy"))),
      List.of("03/04/2021", "04/03/2021", "31/12/1969", "01/01/1970", "29/02/2000", "01/01/2400")),
  NOCASE(
      ":nocase",
      Comparator.comparing(text -> text.toLowerCase(Locale.ROOT), KeyKind::byCodePoint),
      List.of("acme", "ACME", "Acme", "b", "C", "école", "ÉCOLE", "Zed")),
  NATURAL(
      ":natural",
      Comparator.comparing((String name) -> name.charAt(0))
          .thenComparing(name -> new BigDecimal(name.substring(1))),
      List.of("r1", "r2", "r10", "r100", "s3", "s20", "r99999999999999999999"));

  final String suffix;
  private final Comparator<String> order;
  private final List<String> values;

  KeyKind(String suffix, Comparator<String> order, List<String> values) {
    this.suffix = suffix;
    this.order = order;
    this.values = values;
  }

  /** One value in eight is null. */
  String draw(Dice dice) {
    return dice.oneIn(8) ? "" : dice.pick(values);
  }

  Comparator<String> order(boolean descending, boolean nullsFirst) {
    Comparator<String> ofValues = descending ? order.reversed() : order;
    return (a, b) ->
        absence(a) + absence(b) > 0
            ? Integer.compare(absence(a), absence(b)) * (nullsFirst ? -1 : 1)
            : ofValues.compare(a, b);
  }

  static String tidy(String text) {
    return Normalizer.normalize(text.strip(), Normalizer.Form.NFC);
  }

  private static int byCodePoint(String a, String b) {
    return Arrays.compare(a.codePoints().toArray(), b.codePoints().toArray());
  }

  private static int absence(String value) {
    return value.isEmpty() ? 2 : value.equals("N/A") ? 1 : 0;
  }
}
