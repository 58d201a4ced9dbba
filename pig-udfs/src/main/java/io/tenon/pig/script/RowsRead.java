package io.tenon.pig.script;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;
import java.util.StringJoiner;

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

  /** The words are those of a command's summary. */
  String line(String name) {
    String count = Messages.count(read(), "row") + " from " + name;
    if (!isWhole) {
      return "read at least " + count + "; Pig stopped before the end";
    }
    StringJoiner fates = new StringJoiner(", ", ": ", "").setEmptyValue("");
    if (rows.good() < read()) {
      fates.add(fate(rows.good(), RowCounter.USED));
    }
    for (RowCounter counter : List.of(RowCounter.FILTERED, RowCounter.BAD, RowCounter.BLANK)) {
      if (rows.get(counter) > 0) {
        fates.add(fate(rows.get(counter), counter));
      }
    }
    long skipped = rows.get(RowCounter.SKIPPED);
    String others = skipped > 0 ? "; skipped " + Messages.count(skipped, "other line") : "";
    return "read " + count + fates + others;
  }

  private static String fate(long rows, RowCounter counter) {
    return Messages.number(rows) + " " + ListSyntax.keyword(counter);
  }
}
