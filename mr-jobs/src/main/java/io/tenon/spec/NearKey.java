package io.tenon.spec;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A key of two inputs that may have a tolerance: {@code amount=paid:num~0.01}.
 *
 * @param sums whether it compares the sums of many rows, as {@code :sum} does
 * @param tolerance null for none
 */
public record NearKey(KeySpec key, boolean sums, @Nullable ValueTolerance tolerance) {

  public NearKey {
    Checks.given(key);
    boolean isTime = tolerance != null && tolerance.unit() != ValueTolerance.Unit.NUMBER;
    if ((sums || tolerance != null)
        && (key.type() != (isTime ? KeyType.DATE : KeyType.NUM)
            || key.descending()
            || key.nullsFirst())) {
      throw new UsageException(
          "the key %s has a tolerance that does not fit its type; write one like :num~0.01, :num~0.5%%, :sum~0.01 or :date~3d"
              .formatted(Messages.quote(key.column())));
    }
  }

  /** Keys between commas. */
  public static List<NearKey> parseAll(String text, String option) {
    // The digits after a decimal comma would be taken for a column's position.
    if (text.matches("(?s).*~[-+.\\d]*\\d,\\d+([%~.].*|[dhms]?(,.*)?)")) {
      throw new UsageException(
          option
              + " "
              + Messages.quote(text)
              + " seems to have a decimal comma in a tolerance; write a point, or a space after the"
              + " comma if a column's position follows");
    }
    return ListSyntax.split(text, ",").stream().map(key -> parse(key, option)).toList();
  }

  /** As {@link #parseAll} takes them. */
  public static String textOf(List<NearKey> keys) {
    return keys.stream()
        .map(NearKey::text)
        .collect(Collectors.joining(","))
        .replaceAll("(~[-.\\d]+,)(\\d)", "$1 $2");
  }

  /** A key without a tolerance. */
  public static NearKey of(KeySpec key) {
    return new NearKey(key, false, null);
  }

  /** {@code option} is what messages call it. */
  public static NearKey parse(String text, String option) {
    List<String> pieces = ListSyntax.split(text, ":");
    int last = pieces.size() - 1;
    List<String> tail = ListSyntax.split(pieces.get(last), "~");
    ValueTolerance tolerance =
        tail.size() == 1 ? null : ValueTolerance.parse(tail.subList(1, tail.size()));
    if (last == 0 && tolerance != null) {
      throw new UsageException(
          option
              + ": "
              + Messages.quote(text)
              + " needs a type before its tolerance, as in amount:num~0.01 or day:date~3d");
    }
    if (last > 0 && tail.size() > 1 && tolerance == null) {
      throw new UsageException(
          option
              + ": "
              + Messages.quote(text)
              + " has no tolerance like ~0.01, ~0.5%, ~0.01~0.5%, ~-2.50..0, ~3d or ~0..3d; times"
              + " take d, h, m or s");
    }
    boolean sums = last > 0 && tail.get(0).equalsIgnoreCase("sum");
    if (last > 0) {
      pieces.set(last, sums ? "num" : tail.get(0));
    }
    List<KeySpec> keys = KeySpec.parsePairs(String.join(":", pieces), option);
    if (keys.size() > 1) {
      throw new UsageException(option + " " + Messages.quote(text) + " is more than one key");
    }
    return new NearKey(keys.get(0), sums, tolerance);
  }

  /** Whether it asks for equal values in each row. */
  public boolean isExact() {
    return !sums && tolerance == null;
  }

  /** As {@link #parse} takes it. */
  public String text() {
    return (sums ? key.withType(KeyType.UNTYPED).textBeside("as") + ":sum" : key.textBeside("as"))
        + (tolerance == null ? "" : tolerance.text());
  }
}
