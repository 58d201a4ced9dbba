package io.tenon.spec;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a right value may be from a left one, bounds included.
 *
 * @param least the lower bound on right minus left
 * @param most the upper bound
 * @param percent a share of the larger magnitude, which holds where it is wider than the bounds
 * @param unit the unit of both bounds
 */
public record ValueTolerance(BigDecimal least, BigDecimal most, BigDecimal percent, Unit unit)
    implements Serializable {

  public static final ValueTolerance NONE =
      new ValueTolerance(BigDecimal.ZERO, BigDecimal.ZERO, BigDecimal.ZERO, Unit.NUMBER);

  private static final String AMOUNT = "\\d{1,40}(?:\\.\\d{1,40})?|\\.\\d{1,40}";
  private static final Pattern SHARE = Pattern.compile("(" + AMOUNT + ") ?%");
  private static final Pattern BOUNDS =
      Pattern.compile(
          "(?:([-+]?(?:%1$s))([dhms]?)\\.\\.(?!\\.))?([-+]?(?:%1$s))([dhms]?)".formatted(AMOUNT));

  /** What bounds count. */
  public enum Unit {
    NUMBER("", 1),
    SECONDS("s", 1),
    MINUTES("m", 60),
    HOURS("h", 3600),
    DAYS("d", 86_400);

    private final String letter;
    private final BigDecimal size;

    Unit(String letter, int size) {
      this.letter = letter;
      this.size = BigDecimal.valueOf(size);
    }

    public String letter() {
      return letter;
    }

    /** The length of a unit of time in seconds; 1 for {@link #NUMBER}. */
    public BigDecimal size() {
      return size;
    }

    private static Unit of(String letter) {
      return Stream.of(values()).filter(unit -> unit.letter.equals(letter)).findAny().orElseThrow();
    }
  }

  public ValueTolerance {
    Checks.given(least, most, percent, unit);
    boolean allowsShare = unit == Unit.NUMBER && least.add(most).signum() == 0;
    if (least.compareTo(most) > 0) {
      throw new UsageException(
          "the tolerance %s..%s starts above its end"
              .formatted(least.toPlainString(), most.toPlainString()));
    }
    if (percent.signum() < 0
        || percent.movePointLeft(2).compareTo(BigDecimal.ONE) >= 0
        || (percent.signum() > 0 && !allowsShare)) {
      throw new UsageException(
          "a percentage in a tolerance is below 100%, and stands alone or beside one amount, as in"
              + " ~0.01~0.5%");
    }
  }

  /** {@code parts} are what follows each {@code ~}. Null if they are no tolerance. */
  static @Nullable ValueTolerance parse(List<String> parts) {
    List<Matcher> shares = parts.stream().map(SHARE::matcher).filter(Matcher::matches).toList();
    List<Matcher> bounds = parts.stream().map(BOUNDS::matcher).filter(Matcher::matches).toList();
    if (shares.size() > 1 || bounds.size() > 1 || shares.size() + bounds.size() < parts.size()) {
      return null;
    }
    BigDecimal percent =
        shares.isEmpty() ? BigDecimal.ZERO : new BigDecimal(shares.get(0).group(1));
    return bounds.isEmpty()
        ? new ValueTolerance(BigDecimal.ZERO, BigDecimal.ZERO, percent, Unit.NUMBER)
        : of(bounds.get(0), percent);
  }

  private static @Nullable ValueTolerance of(Matcher bounds, BigDecimal percent) {
    BigDecimal most = new BigDecimal(bounds.group(3));
    Unit last = Unit.of(bounds.group(4));
    if (bounds.group(1) == null) {
      // A single bound with a sign is refused, since it would apply in both directions.
      return bounds.group(3).matches("[-+].*")
          ? null
          : new ValueTolerance(most.negate(), most, percent, last);
    }
    Unit first = bounds.group(2).isEmpty() ? last : Unit.of(bounds.group(2));
    last = last == Unit.NUMBER && most.signum() == 0 ? first : last;
    Unit finer = first.compareTo(last) < 0 ? first : last;
    return (first == Unit.NUMBER) != (last == Unit.NUMBER)
        ? null
        : new ValueTolerance(
            new BigDecimal(bounds.group(1)).multiply(first.size.divide(finer.size)),
            most.multiply(last.size.divide(finer.size)),
            percent,
            finer);
  }

  /** Whether it reaches as far down as up. */
  public boolean isSymmetric() {
    return least.add(most).signum() == 0;
  }

  /** As it follows a key's type. */
  public String text() {
    String bounds =
        "~"
            + (isSymmetric() ? "" : least.toPlainString() + "..")
            + most.toPlainString()
            + unit.letter;
    return percent.signum() == 0
        ? bounds
        : (most.signum() == 0 ? "" : bounds) + "~" + percent.toPlainString() + "%";
  }
}
