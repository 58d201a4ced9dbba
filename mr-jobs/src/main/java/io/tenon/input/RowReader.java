package io.tenon.input;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.ByteSink;
import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.ExtraFields;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.format.Row;
import io.tenon.key.SchemaCheck;
import io.tenon.spec.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Reads a chunk in any format, by the row or by the batch. It adds the folders' columns, gathers
 * the evidence on values, and checks them against the schema. Its caller takes each row, and {@link
 * #reject}s it if that or its own work on it throws.
 */
public final class RowReader implements Closeable {
  public static final List<String> BAD_ROW_COLUMNS = List.of("file", "line", "reason", "record");

  private final Input input;
  private final Chunk chunk;
  private final int width;
  private final ChunkReader reader;
  private final BatchColumns columns;
  private final ValueEvidence values;
  private final ExtraFields folderFields;
  private final @Nullable SchemaCheck schema;
  private RowBatch batch = new RowBatch(0);
  private int index;
  private boolean passesWhole;

  /** {@code progress} hears how many more bytes have been read. */
  public RowReader(
      Input input,
      Chunk chunk,
      IntPredicate isWanted,
      BatchColumns columns,
      Configuration conf,
      LongConsumer progress)
      throws IOException {
    this.input = input;
    this.chunk = chunk;
    this.columns = columns;
    width = input.columns().size();
    SourceFile file = chunk.file();
    values = new ValueEvidence(input, file, columns.detector);
    folderFields = new ExtraFields(file.folderValues(), file.dialect());
    schema =
        input.checked().parts().isEmpty()
            ? null
            : new SchemaCheck(input.columns(), input.checked(), file.storesTypes());
    BitSet wanted = new BitSet();
    for (int column = 0; column < width - file.folderValues().size(); column++) {
      wanted.set(column, isWanted.test(column) || input.examines(column));
    }
    reader =
        input
            .source()
            .open(chunk, new ChunkReader.Request(wanted, input.binding(), progress), conf);
  }

  /** Moves to the next row, good or bad. It must not be called again once it has returned false. */
  public boolean next() throws IOException {
    return ++index < batch.size() || nextBatch();
  }

  /** Moves to the first row of the next batch, in the same way. */
  public boolean nextBatch() throws IOException {
    batch = reader.next();
    index = 0;
    passesWhole = false;
    if (batch.refusal() == null) {
      completeRows();
      columns.moveTo(batch);
      passesWhole = values.add(batch, columns) && schema == null;
    }
    return batch.size() > 0;
  }

  private void completeRows() {
    folderFields.clear();
    // The rows of a grid are all alike.
    for (int each = 0; each < (batch.grid() == null ? batch.size() : 1); each++) {
      Row row = folderFields.appendTo(batch.row(each));
      if (row.size() != width || row.defect() != Defect.NONE) {
        throw new IllegalStateException("A format must hand over a malformed row as a bad one");
      }
    }
  }

  public RowBatch batch() {
    return batch;
  }

  /** Whether the batch's rows have the input's columns. If not, it is one bad row. */
  public boolean isWellFormed() {
    return batch.refusal() == null;
  }

  /** Whether no row of the batch need be {@link #take taken} to be checked. */
  public boolean passesWhole() {
    return passesWhole;
  }

  public void moveTo(int row) {
    index = row;
  }

  /** Checks the current row. Throws {@link BadValueException} if it is bad. */
  public Row take() {
    if (batch.refusal() != null) {
      throw batch.refusal();
    }
    values.requireFit(index);
    Row row = row();
    if (schema != null) {
      schema.check(row);
    }
    return row;
  }

  /**
   * Counts the current row as bad, and returns why it is. Throws {@link WrongGuessException} if
   * another reading of a column might accept it.
   */
  public String reject(BadValueException refusal) throws IOException {
    if (batch.refusal() == null) {
      values.requireTrulyBad(row());
    }
    String reason =
        refusal.problem()
            + (refusal.advice().isEmpty() ? "" : "; " + input.options().advise(refusal.advice()));
    reader.reject(index, reason);
    return reason;
  }

  /**
   * The error for a rejected row that may not be set aside. {@code convert} is the caller's work on
   * a row, which later ones are tried with.
   */
  public BadInputException failure(String reason, Consumer<Row> convert) throws IOException {
    long line = reader.lineOf(index);
    String advice = reader.adviseOn(index, row -> passes(folderFields.appendTo(row), convert));
    return chunk
        .file()
        .errorAt(line, reason + ". " + advice + "--bad-rows FILE sets such rows aside");
  }

  private boolean passes(Row row, Consumer<Row> convert) {
    try {
      if (schema != null) {
        schema.check(row);
      }
      convert.accept(row);
      return true;
    } catch (BadValueException e) {
      return false;
    }
  }

  /** Appends the current row as CSV with the {@link #BAD_ROW_COLUMNS}. */
  public void describeBadRow(String reason, ByteSink out) throws IOException {
    FieldWriter fields = new FieldWriter(OutputDialect.CSV);
    out.put(
        fields.record(List.of(chunk.file().name(), Long.toString(reader.lineOf(index)), reason)));
    fields.writeDelimiter(out);
    fields.write(row().raw(), false, out);
  }

  /** An error that names the current row. */
  public BadInputException error(String cause) throws IOException {
    return chunk.file().errorAt(reader.lineOf(index), cause);
  }

  public Chunk chunk() {
    return chunk;
  }

  public Row row() {
    return batch.row(index);
  }

  public long position() {
    return batch.position(index);
  }

  /**
   * Once all rows are read. So many of the good ones can match nothing, because of a null in their
   * key.
   */
  public ChunkEvidence evidence(long nullKeys) {
    return new ChunkEvidence(
        chunk.rank(),
        reader.counts().add(RowCounter.NULL_KEYS, nullKeys),
        values.evidence(),
        reader.evidence());
  }

  /** See {@link ChunkReader#verifyAlone}. */
  public void verifyAlone() throws IOException {
    reader.verifyAlone();
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
