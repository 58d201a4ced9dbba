package io.tenon.accounts;

import io.tenon.key.codec.Decimals;
import java.io.Serializable;
import java.math.BigDecimal;

/** An exact sum, with as many decimals as any of its terms has. */
final class Sum implements Serializable {
  /** No term can take a subtotal from below this past the end of a long. */
  private static final long MAX_SUBTOTAL = 1L << 62;

  private final long[] byScale = new long[Decimals.MAX_SCALE + 1];

  /** A bit for each scale that a term has had. */
  private int scales;

  private BigDecimal rest = BigDecimal.ZERO;

  /** A number that {@link Decimals} has packed, and that is not large. */
  void add(long packed) {
    int scale = Decimals.scaleOf(packed);
    long subtotal = byScale[scale] + Decimals.unscaledOf(packed);
    scales |= 1 << scale;
    if (Math.abs(subtotal) > MAX_SUBTOTAL) {
      add(BigDecimal.valueOf(subtotal, scale));
      subtotal = 0;
    }
    byScale[scale] = subtotal;
  }

  void add(BigDecimal term) {
    rest = rest.add(term);
  }

  BigDecimal value() {
    BigDecimal sum = rest;
    for (int scale = 0; scales >>> scale != 0; scale++) {
      sum = sum.add(BigDecimal.valueOf(byScale[scale], scale));
    }
    return sum;
  }
}
