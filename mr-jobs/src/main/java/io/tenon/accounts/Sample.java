package io.tenon.accounts;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The largest of some rows that a reader should look at. They are ranked by what each row has in
 * its input alone, so the same ones are chosen however the job ran.
 *
 * @param columns the names of each row's values
 * @param rows the largest first
 */
public record Sample(Group group, List<String> columns, List<Row> rows) implements Serializable {
  public static final int MAX_ROWS = 10;

  private static final Comparator<Row> LARGEST_FIRST =
      Comparator.comparing((Row row) -> row.amount().abs()).reversed().thenComparing(Row::position);

  /** What is the matter with a row. */
  public enum Kind {
    UNMATCHED,
    AMBIGUOUS,
    BAD
  }

  /** The rows that one sample is of. Only ambiguous ones have a {@code rule} other than 0. */
  public record Group(Kind kind, int input, int rule) implements Serializable {}

  /** Its {@code amount} is its value for the first total, or zero for want of one. */
  public record Row(long position, BigDecimal amount, List<String> values)
      implements Serializable {}

  /** The largest of these rows and the other's. */
  public Sample plus(Sample other) {
    Stream<Row> both = Stream.concat(rows.stream(), other.rows.stream());
    return new Sample(group, columns, both.sorted(LARGEST_FIRST).limit(MAX_ROWS).toList());
  }
}
