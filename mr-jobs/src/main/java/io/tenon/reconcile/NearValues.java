package io.tenon.reconcile;

import io.tenon.columns.Side;
import io.tenon.key.Nearness;
import java.math.BigDecimal;

/** The values of a rule's near keys, and how those of two rows stand to each other. */
final class NearValues {
  private final Pass.Near[] keys;
  private final Nearness[] nearness;

  NearValues(Pass pass) {
    keys = pass.near().toArray(Pass.Near[]::new);
    nearness = pass.near().stream().map(Pass.Near::newNearness).toArray(Nearness[]::new);
  }

  int keys() {
    return keys.length;
  }

  BigDecimal of(OpenRow row, int key) {
    return row.valueOf(keys[key], nearness[key]);
  }

  BigDecimal[] of(OpenRow row) {
    BigDecimal[] values = new BigDecimal[keys.length];
    for (int key = 0; key < keys.length; key++) {
      values[key] = of(row, key);
    }
    return values;
  }

  /**
   * Negative if the other's value is too low for that of this side, positive if too high, else 0.
   */
  int compare(int key, Side side, BigDecimal[] own, BigDecimal[] other) {
    return side == Side.LEFT
        ? nearness[key].compare(own[key], other[key])
        : -nearness[key].compare(other[key], own[key]);
  }
}
