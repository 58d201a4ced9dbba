package io.tenon.format;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import java.util.List;

/** Values that follow the fields of every row of a file, as if the file had them. */
public final class ExtraFields {
  private final ByteSink raw = new ByteSink(0);
  private final int[] starts;
  private final int[] ends;
  private final ByteSink wholeRows = new ByteSink(0);
  private boolean decorated;
  private boolean regular = true;

  public ExtraFields(List<String> values, Dialect dialect) {
    starts = new int[values.size()];
    ends = new int[values.size()];
    for (int i = 0; i < starts.length; i++) {
      raw.put(dialect.delimiter().literal());
      starts[i] = raw.length();
      raw.put(Slice.of(rawText(values.get(i), dialect)));
      ends[i] = raw.length();
    }
  }

  private String rawText(String value, Dialect dialect) {
    String quote = dialect.quote();
    String escape = dialect.escape();
    String special =
        dialect.delimiter().text() + dialect.recordSeparator().text() + quote + escape + "\r";
    if (value.chars().noneMatch(c -> special.indexOf(c) >= 0)) {
      return value;
    }
    decorated = true;
    regular &= !quote.isEmpty() && escape.isEmpty();
    String escaped = escape.isEmpty() ? value : value.replace(escape, escape + escape);
    return quote.isEmpty() ? escaped : quote + escaped.replace(quote, quote + quote) + quote;
  }

  /** Empties the buffer, which invalidates the rows that have had fields appended. */
  public void clear() {
    wholeRows.clear();
  }

  /** Moves the row to a buffer of its own, with these fields after it, if there are any. */
  public Row appendTo(Row row) {
    if (starts.length > 0) {
      append(row);
    }
    return row;
  }

  private void append(Row row) {
    int at = wholeRows.length();
    wholeRows.put(row.bytes, row.rawStart, row.rawEnd);
    wholeRows.put(raw.slice());
    row.moveTo(wholeRows.bytes(), at);
    row.regular &= regular && row.end(row.size - 1) == row.rawEnd;
    row.decorated |= decorated;
    row.mayHoldEscapes = true;
    for (int i = 0; i < starts.length; i++) {
      row.add(row.rawEnd + starts[i], row.rawEnd + ends[i]);
    }
  }
}
