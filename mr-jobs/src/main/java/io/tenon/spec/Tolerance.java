package io.tenon.spec;

import io.tenon.text.Messages;
import java.math.BigDecimal;

/** How many rows of some kind a gate lets pass: so many, or a percentage of all. */
public record Tolerance(BigDecimal amount, boolean percentage) {
  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  public Tolerance {
    Checks.given(amount);
    amount = amount.stripTrailingZeros();
    if (amount.signum() < 0 || (percentage ? amount.compareTo(HUNDRED) > 0 : amount.scale() > 0)) {
      throw refusal("the tolerance", amount.toPlainString() + (percentage ? "%" : ""));
    }
  }

  public static Tolerance rows(long count) {
    return new Tolerance(BigDecimal.valueOf(count), false);
  }

  public static Tolerance percent(double share) {
    return new Tolerance(BigDecimal.valueOf(share), true);
  }

  /** {@code 10} or {@code 0.5%}. */
  public static Tolerance parse(String text, String option) {
    String given = text.strip();
    if (!given.matches("\\d{1,18}|(100(\\.0+)?|\\d{1,2}|\\d{0,2}\\.\\d{1,18}) ?%")) {
      throw refusal(option, text);
    }
    return new Tolerance(new BigDecimal(given.replace("%", "").strip()), given.endsWith("%"));
  }

  private static UsageException refusal(String option, String text) {
    return new UsageException(
        option + " " + Messages.quote(text) + " is not a count, or a percentage from 0% to 100%");
  }

  /** The most rows that pass, among so many in all. */
  public long allowedOf(long total) {
    return (percentage ? amount.multiply(BigDecimal.valueOf(total)).movePointLeft(2) : amount)
        .longValue();
  }

  /** As {@link #parse} takes it. */
  public String text() {
    return amount.toPlainString() + (percentage ? "%" : "");
  }
}
