package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import java.util.List;

/** Finds an amount's currency among those that the compared columns hold. One for each thread. */
final class CurrencyColumn {
  private final Slice[] signs;
  private final Slice[] currencies;
  private final boolean several;
  private int found;

  CurrencyColumn(List<String> known) {
    List<String> named = CurrencySigns.currenciesOf(known);
    several = CurrencySigns.nameSeveral(known);
    signs = new Slice[known.size() + 1];
    currencies = new Slice[signs.length];
    for (int i = 0; i < signs.length; i++) {
      signs[i] = Slice.of(i == 0 ? "" : known.get(i - 1));
      currencies[i] = Slice.of(i == 0 ? "" : named.get(i - 1));
    }
  }

  /** Whether the signs name several currencies, which must then be told apart. */
  boolean areSeveral() {
    return several;
  }

  /** Returns whether the sign is a known one, or empty. */
  boolean find(Slice sign) {
    found = 0;
    while (found < signs.length && !signs[found].contentEquals(sign)) {
      found++;
    }
    return found < signs.length;
  }

  /** The currency of the last sign; empty if there was none. */
  Slice found() {
    return currencies[found];
  }
}
