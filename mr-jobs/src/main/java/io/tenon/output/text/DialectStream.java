package io.tenon.output.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.format.BadValueException;
import io.tenon.format.Dialect;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.format.RecordScanner;
import io.tenon.format.RowEncoder;
import io.tenon.spec.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Writes rows, which must come whole, in another dialect than the one that the tasks gave them. */
final class DialectStream extends FilterOutputStream {
  private final Dialect from;
  private final RowEncoder encoder;
  private final byte[] separator;
  private final @Nullable FieldWriter emptyRows;
  private final ByteSink rows = new ByteSink();

  DialectStream(OutputStream out, OutputDialect from, OutputDialect to) {
    super(out);
    this.from = from.forReading();
    encoder = new RowEncoder(this.from, to.keepingFields());
    emptyRows = from.isInterim() ? new FieldWriter(to) : null;
    separator = to.recordSeparator().getBytes(UTF_8);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    RecordScanner scanner =
        new RecordScanner(
            new ByteArrayInputStream(bytes, offset, length), from, length, length + 1);
    rows.clear();
    try {
      while (scanner.next()) {
        encoder.clear();
        rows.put(encoder.text(scanner.row(), encoder.encode(scanner.row())));
        if (emptyRows != null && scanner.row().isEmptyLine()) {
          emptyRows.fillEmptyRow(rows);
        }
        rows.put(separator);
      }
    } catch (BadValueException e) {
      throw new BadInputException(e.problem());
    }
    out.write(rows.bytes(), 0, rows.length());
  }
}
