package io.tenon.input;

/** What a reader met. {@code read} includes the bad and the blank. */
public record RowCounts(long read, long bad, long blank) {
  public static final RowCounts NONE = new RowCounts(0, 0, 0);

  public long good() {
    return read - bad - blank;
  }

  public RowCounts plus(RowCounts other) {
    return new RowCounts(read + other.read, bad + other.bad, blank + other.blank);
  }
}
