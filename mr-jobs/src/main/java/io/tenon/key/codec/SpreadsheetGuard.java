package io.tenon.key.codec;

import io.tenon.bytes.Slice;

/** What exports put around a value so that a spreadsheet leaves it alone. */
public final class SpreadsheetGuard {
  private SpreadsheetGuard() {}

  /** Narrows {@code '-75.10} and {@code ="0341"} to their values, and returns the same slice. */
  public static Slice strip(Slice value) {
    byte[] bytes = value.bytes();
    int from = value.from();
    int to = value.to();
    if (to - from >= 3 && bytes[from] == '=' && bytes[from + 1] == '"' && bytes[to - 1] == '"') {
      return value.set(bytes, from + 2, to - 1).trim();
    }
    return from < to && bytes[from] == '\'' ? value.set(bytes, from + 1, to).trim() : value;
  }
}
