package io.tenon.input;

import java.io.Serializable;

/**
 * What a reader met. {@code read} includes the bad and the blank, but not the {@code skipped}:
 * titles, comments, footers and repeats of the header. The {@code cut} have lost a value past their
 * last column, and the {@code nullKeys} can match nothing.
 */
public record RowCounts(long read, long bad, long blank, long skipped, long cut, long nullKeys)
    implements Serializable {
  public static final RowCounts NONE = new RowCounts(0, 0, 0, 0, 0, 0);

  public long good() {
    return read - bad - blank;
  }

  public RowCounts plus(RowCounts other) {
    return new RowCounts(
        read + other.read,
        bad + other.bad,
        blank + other.blank,
        skipped + other.skipped,
        cut + other.cut,
        nullKeys + other.nullKeys);
  }
}
