package io.tenon.input;

import io.tenon.format.BadInputException;
import io.tenon.format.BadValueException;
import io.tenon.format.ByteSink;
import io.tenon.format.Defect;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import io.tenon.key.SchemaCheck;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.LongConsumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The good rows of a chunk. Every other record in it is counted as blank or bad. */
public final class RowReader implements Closeable {
  private static final int MAX_BUFFER_BYTES = 128 << 10;

  private final Input input;
  private final Chunk chunk;
  private final ChunkText text;
  private final RecordScanner scanner;
  private final Row row;
  private final RowShape shape;
  private final @Nullable SchemaCheck schema;
  private final RowCheck check;
  private final BadRowHandler badRows;
  private final boolean watchesForTotals;

  /** The first value of the latest row, if it might be the label of a total. */
  private final ByteSink label = new ByteSink();

  private long labelOffset;
  private long endOffset;
  private long recordCount;
  private long blankCount;
  private long badCount;

  /** {@code progress} hears how many more bytes have been read. */
  public RowReader(
      Input input,
      Chunk chunk,
      Configuration conf,
      RowCheck check,
      BadRowHandler badRows,
      LongConsumer progress)
      throws IOException {
    this.input = input;
    this.chunk = chunk;
    this.check = check;
    this.badRows = badRows;
    ReadOptions options = input.options();
    text = new ChunkText(chunk, options, conf, progress);
    int bufferBytes = (int) Math.min(chunk.textBytes() + 1024, MAX_BUFFER_BYTES);
    scanner =
        new RecordScanner(
            text, chunk.file().layout().dialect(), options.maxRecordBytes(), bufferBytes);
    row = scanner.row();
    shape = new RowShape(input, chunk.file());
    schema =
        input.checked().parts().isEmpty()
            ? null
            : new SchemaCheck(input.columns(), input.checked());
    watchesForTotals = options.footer() == null;
  }

  /** Moves to the next good row. It must not be called again once it has returned false. */
  public boolean next() throws IOException {
    while (scanner.next()) {
      if (!text.owns(scanner.recordOffset())) {
        endOffset = scanner.recordOffset();
        refuseTotals(row.firstFilled() >= 0);
        return false;
      }
      recordCount++;
      if (accept()) {
        return true;
      }
    }
    endOffset = scanner.nextOffset();
    refuseTotals(false);
    return false;
  }

  private boolean accept() throws IOException {
    int firstFilled = row.firstFilled();
    try {
      if (firstFilled >= 0) {
        noteLabel(firstFilled);
        shape.fit(row);
      } else if (input.options().keepBlankRows()) {
        shape.fitBlank(row);
      } else {
        blankCount++;
        return false;
      }
      if (schema != null) {
        schema.check(row);
      }
      check.check(row);
      return true;
    } catch (BadValueException e) {
      reject(e.reason());
      return false;
    }
  }

  private void noteLabel(int field) {
    label.clear();
    if (watchesForTotals && TotalsRow.mayBe(row.value(field))) {
      label.put(row.value(field).trim());
      labelOffset = scanner.recordOffset();
    }
  }

  private void reject(String reason) throws IOException {
    if (row.defect().endsScan() || row.defect() == Defect.INVALID_ENCODING) {
      throw new BadInputException(chunk.file().name(), text.lineAt(scanner.defectOffset()), reason);
    }
    badCount++;
    boolean total = hasTotalsLabel();
    badRows.handle(
        this,
        total
            ? reason + "; if it is a total, give --footer 1 (--footer 0 reads it as data)"
            : reason);
  }

  private boolean hasTotalsLabel() {
    return label.length() > 0 && TotalsRow.is(label.slice().toString());
  }

  /** The chunk's last row is the file's last if only blanks follow it. */
  private void refuseTotals(boolean rowFollows) throws IOException {
    if (rowFollows || !hasTotalsLabel()) {
      return;
    }
    while (scanner.next()) {
      if (row.firstFilled() >= 0) {
        return;
      }
    }
    throw new BadInputException(
        chunk.file().name(),
        text.lineAt(labelOffset),
        TotalsRow.question(label.slice().toString()));
  }

  /** Reads to the end of the chunk, for the counts alone. */
  public void skipRest() throws IOException {
    boolean more = true;
    while (more) {
      more = next();
    }
  }

  public Chunk chunk() {
    return chunk;
  }

  public Row row() {
    return row;
  }

  public long position() {
    return text.position(scanner.recordOffset());
  }

  /** The current row's physical line. The first call may read the file up to here. */
  public long line() throws IOException {
    return text.lineAt(scanner.recordOffset());
  }

  /** Appends the current row as CSV with the columns {@code file,line,reason,record}. */
  public void describeBadRow(String reason, ByteSink out) throws IOException {
    FieldWriter fields = new FieldWriter(OutputDialect.CSV);
    out.put(fields.record(List.of(chunk.file().name(), Long.toString(line()), reason)));
    fields.writeDelimiter(out);
    fields.write(row.raw(), false, out);
  }

  public BadInputException error(String cause) throws IOException {
    return new BadInputException(chunk.file().name(), line(), cause);
  }

  /** Once all rows are read: what {@link SplitInput#withLines} needs to know of this chunk. */
  public long lineBreaks() throws IOException {
    return text.lineBreaksBefore(endOffset);
  }

  public RowCounts counts() {
    return new RowCounts(recordCount, badCount, blankCount);
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
