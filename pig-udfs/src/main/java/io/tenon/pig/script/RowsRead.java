package io.tenon.pig.script;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.text.Messages;

/**
 * What a loader has read.
 *
 * @param isWhole whether it came to the end of its files. If not, only a least number is known
 */
record RowsRead(RowCounts rows, boolean isWhole) {
  /** Of two passes over the same files, the one that came further says all that the other does. */
  RowsRead orFurther(RowsRead other) {
    return isWhole || (!other.isWhole && read() >= other.read()) ? this : other;
  }

  private long read() {
    return rows.get(RowCounter.READ);
  }

  String line(String name) {
    return isWhole
        ? new RowCounts()
            .add(rows)
            .add(RowCounter.USED, rows.good())
            .line(name, /* areMatched= */ false)
        : "read at least "
            + Messages.count(read(), "row")
            + " from "
            + name
            + "; Pig stopped before the end";
  }
}
