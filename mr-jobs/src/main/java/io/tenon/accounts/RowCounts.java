package io.tenon.accounts;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * A number for each {@link RowCounter} of one input or of a part of it, and a sum for each total.
 */
public final class RowCounts implements Serializable {
  private final long[] counts = new long[RowCounter.values().length];

  /** By counter, and then by total. One that no row has been added to has none. */
  private final Sum[][] sums = new Sum[counts.length][0];

  /** Counts one row, and adds its amounts up. */
  public void add(RowCounter counter, Amounts amounts) {
    add(counter, 1);
    addAmounts(counter, amounts);
  }

  /** Adds up the amounts of a row that the caller counts separately. */
  @SuppressWarnings("EnumOrdinal")
  public void addAmounts(RowCounter counter, Amounts amounts) {
    if (amounts.count() > 0) {
      amounts.addTo(sumsOf(counter.ordinal(), amounts.count()));
    }
  }

  private Sum[] sumsOf(int counter, int totals) {
    if (sums[counter].length < totals) {
      sums[counter] = Stream.generate(Sum::new).limit(totals).toArray(Sum[]::new);
    }
    return sums[counter];
  }

  @SuppressWarnings("EnumOrdinal")
  public BigDecimal sum(RowCounter counter, int total) {
    Sum[] own = sums[counter.ordinal()];
    return own.length == 0 ? BigDecimal.ZERO : own[total].value();
  }

  /** Counts one row without amounts, for a counter that is not a row's fate. */
  public void add(RowCounter counter) {
    add(counter, 1);
  }

  @SuppressWarnings("EnumOrdinal") // It is called for every row, and the numbers are never stored.
  public RowCounts add(RowCounter counter, long rows) {
    counts[counter.ordinal()] += rows;
    return this;
  }

  public RowCounts add(RowCounts other) {
    Arrays.setAll(counts, i -> counts[i] + other.counts[i]);
    for (int counter = 0; counter < sums.length; counter++) {
      Sum[] more = other.sums[counter];
      for (int total = 0; total < more.length; total++) {
        sumsOf(counter, more.length)[total].add(more[total].value());
      }
    }
    return this;
  }

  @SuppressWarnings("EnumOrdinal")
  public long get(RowCounter counter) {
    return counts[counter.ordinal()];
  }

  /** The rows that reach the command. */
  public long good() {
    return get(RowCounter.READ)
        - get(RowCounter.BAD)
        - get(RowCounter.BLANK)
        - get(RowCounter.FILTERED);
  }

  /**
   * The summary's line on what became of the rows. {@code areMatched} is whether they looked for
   * partners.
   */
  public String line(String path, boolean areMatched) {
    StringJoiner fates = new StringJoiner(", ", ": ", "").setEmptyValue("");
    long used = get(RowCounter.USED);
    if (areMatched) {
      fates.add(Messages.number(used) + " matched");
      fates.add(Messages.number(get(RowCounter.UNMATCHED)) + " unmatched");
    } else if (used < get(RowCounter.READ)) {
      fates.add(Messages.number(used) + " used");
    }
    for (RowCounter counter :
        List.of(RowCounter.DROPPED, RowCounter.FILTERED, RowCounter.BAD, RowCounter.BLANK)) {
      if (get(counter) > 0) {
        fates.add(Messages.number(get(counter)) + " " + ListSyntax.keyword(counter));
      }
    }
    long skipped = get(RowCounter.SKIPPED);
    String rows = Messages.count(get(RowCounter.READ), "row");
    String others = skipped > 0 ? "; skipped " + Messages.count(skipped, "other line") : "";
    return "read " + rows + " from " + path + fates + others;
  }
}
