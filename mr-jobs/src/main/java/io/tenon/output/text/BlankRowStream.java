package io.tenon.output.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.Dialect;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import java.io.ByteArrayInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Quotes the rows of one column that a reader would pass over as blank lines. The rows must come
 * whole.
 */
final class BlankRowStream extends FilterOutputStream {
  private final Dialect dialect;
  private final FieldWriter fields;
  private final byte[] separator;
  private final ByteSink rows = new ByteSink();

  BlankRowStream(OutputStream out, OutputDialect written) {
    super(out);
    dialect = written.forReading();
    fields = new FieldWriter(written);
    separator = written.recordSeparator().getBytes(UTF_8);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    if (!mayHaveBlankRow(bytes, offset, offset + length)) {
      out.write(bytes, offset, length);
      return;
    }
    RecordScanner scanner =
        new RecordScanner(
            new ByteArrayInputStream(bytes, offset, length), dialect, length, length + 1);
    rows.clear();
    while (scanner.next()) {
      Row row = scanner.row();
      boolean isBlank = row.isBlank(0);
      Slice raw = row.raw();
      if (raw.isEmpty()) {
        fields.fillEmptyRow(rows);
      } else if (isBlank) {
        fields.write(raw, true, rows);
      } else {
        rows.put(raw);
      }
      rows.put(separator);
    }
    out.write(rows.bytes(), 0, rows.length());
  }

  private boolean mayHaveBlankRow(byte[] bytes, int from, int to) {
    byte last = separator[separator.length - 1];
    for (int at = from; at < to; at = Swar.indexOf(bytes, at, to, last) + 1) {
      if ((bytes[at] & 0xFF) <= ' ' || bytes[at] == separator[0]) {
        return true;
      }
    }
    return false;
  }
}
