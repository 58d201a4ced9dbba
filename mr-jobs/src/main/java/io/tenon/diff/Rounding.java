package io.tenon.diff;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tolerance that covers a column's values where one side has merely kept fewer decimals.
 */
final class Rounding {
  /** Fewer rounded cells than this may as well be mistakes. */
  private static final int CONVINCING_CELLS = 5;

  /** In a result of so few pairs, one cell convinces if one side has written fewer digits. */
  private static final int FEW_PAIRS = 100;

  /** A smaller difference is taken for a float's noise, in however few cells. */
  private static final BigDecimal NOISE = new BigDecimal("1e-9");

  /** A sample can miss the loudest noise, so its tolerance is so many places wider. */
  private static final int NOISE_MARGIN = 2;

  private static final BigDecimal HALF = new BigDecimal("0.5");

  /** The differences for which one of 1, 0.5, 0.1, 0.05 and so on is the least that covers them. */
  private static final class Step {
    private int cells;
    private boolean isEvident;
  }

  private final NavigableMap<BigDecimal, Step> steps = new TreeMap<>();
  private final boolean hasFewPairs;

  /** How many decimals the side keeps that has fewer; -1 if both have as many. */
  private final int keptDecimals;

  /**
   * How many differences have been taken, and in how many the shorter value is further from zero.
   */
  private int taken;

  private int roundedOutwards;

  /** The lists have all values that are known of each side, changed or not. */
  Rounding(long pairs, List<BigDecimal> lefts, List<BigDecimal> rights) {
    hasFewPairs = pairs <= FEW_PAIRS;
    int ofLeft = usualDecimals(lefts);
    int ofRight = usualDecimals(rights);
    keptDecimals = ofLeft == ofRight ? -1 : Math.min(ofLeft, ofRight);
  }

  /** The most that a value has. Among many, the two longest may be the very mistakes. */
  private int usualDecimals(List<BigDecimal> values) {
    return values.stream()
        .map(Rounding::decimalsOf)
        .sorted(Comparator.reverseOrder())
        .skip(hasFewPairs ? 0 : 2)
        .findFirst()
        .orElse(0);
  }

  /** The two must differ. {@code isShortened} says that their texts differ in length. */
  void add(BigDecimal left, BigDecimal right, boolean isShortened) {
    BigDecimal difference = left.subtract(right).abs();
    int decimals = Math.max(Math.min(decimalsOf(left), decimalsOf(right)), keptDecimals);
    boolean isNoise = difference.compareTo(NOISE) < 0;
    if (difference.compareTo(BigDecimal.ONE.movePointLeft(decimals)) < 0
        && (isNoise || keptDecimals >= 0)) {
      Step step =
          steps.computeIfAbsent(
              stepAbove(difference.movePointRight(isNoise ? NOISE_MARGIN : 0)),
              first -> new Step());
      step.cells++;
      taken++;
      roundedOutwards +=
          (decimalsOf(left) < decimalsOf(right) ? 1 : -1) * left.abs().compareTo(right.abs()) > 0
              ? 1
              : 0;
      step.isEvident |= isNoise || (isShortened && hasFewPairs);
    }
  }

  private static int decimalsOf(BigDecimal value) {
    return Math.max(value.stripTrailingZeros().scale(), 0);
  }

  private static BigDecimal stepAbove(BigDecimal difference) {
    BigDecimal power =
        BigDecimal.ONE.scaleByPowerOfTen(difference.precision() - difference.scale());
    return Stream.of(power.movePointLeft(1), power.multiply(HALF), power)
        .filter(step -> step.compareTo(difference) >= 0)
        .findFirst()
        .orElseThrow();
  }

  /** Null if the differences are not those of rounding. */
  @Nullable BigDecimal tolerance() {
    // Only cutting digits off loses more than half of the last place, and it never leads away from
    // zero.
    boolean isRounded = keptDecimals >= 0 && 10 * roundedOutwards > taken;
    return (isRounded ? steps.headMap(HALF.movePointLeft(keptDecimals), true) : steps)
        .descendingMap().entrySet().stream()
            .filter(step -> step.getValue().isEvident || step.getValue().cells >= CONVINCING_CELLS)
            .map(step -> step.getKey().stripTrailingZeros())
            .findFirst()
            .orElse(null);
  }

  /** How many of the differences are within that tolerance. */
  int cellsWithin(BigDecimal tolerance) {
    return steps.headMap(tolerance, true).values().stream().mapToInt(step -> step.cells).sum();
  }
}
