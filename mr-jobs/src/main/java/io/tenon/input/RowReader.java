package io.tenon.input;

import io.tenon.accounts.Amounts;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.ExtraFields;
import io.tenon.format.FieldValues;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.format.Row;
import io.tenon.key.RefusalAdvice;
import io.tenon.key.RefusedValueException;
import io.tenon.key.SchemaCheck;
import io.tenon.shaping.RowShaper;
import io.tenon.shaping.Shaper;
import io.tenon.spec.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Reads a chunk in any format, by the row or by the batch. It adds the folders' columns, shapes the
 * rows, gathers the evidence on values, and checks them against the schema. Its caller takes each
 * row, and {@link #reject}s it if that or its own work on it throws.
 */
public final class RowReader implements Closeable {
  public static final List<String> BAD_ROW_COLUMNS = List.of("file", "line", "reason", "record");

  private final Input input;
  private final Chunk chunk;
  private final int width;
  private final ChunkReader reader;
  private final BatchColumns columns;
  private final Shaper shaped;
  private final boolean isShaped;
  private final Slice fileName;
  private final Amounts amounts;

  /** The filtered rows and the sums. The format counts the rest. */
  private final RowCounts counts = new RowCounts();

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
      boolean showsWholeRows,
      BatchColumns columns,
      Configuration conf,
      LongConsumer progress)
      throws IOException {
    this.input = input;
    this.chunk = chunk;
    this.columns = columns;
    width = input.columns().storedSize();
    SourceFile file = chunk.file();
    shaped = columns.shaped();
    isShaped = !input.shaping().isEmpty();
    fileName = Slice.of(file.name());
    amounts = input.shaping().newAmounts();
    values = new ValueEvidence(input, file, columns.detector);
    folderFields = new ExtraFields(file.folderValues(), file.dialect());
    schema =
        input.checked().parts().isEmpty()
            ? null
            : new SchemaCheck(
                input.columns(), input.checked(), file.storesTypes(), input.refusesRounding());
    BitSet wanted = new BitSet();
    for (int column = 0; column < width - file.folderValues().size(); column++) {
      wanted.set(column, isWanted.test(column) || input.examines(column));
    }
    reader =
        input
            .source()
            .open(
                chunk,
                new ChunkReader.Request(wanted, showsWholeRows, input.binding(), progress),
                conf);
  }

  /**
   * Moves to the next row that is not filtered, good or bad. It must not be called again once it
   * has returned false.
   */
  public boolean next() throws IOException {
    do {
      if (++index >= batch.size() && !nextBatch()) {
        return false;
      }
    } while (isFiltered(index));
    return true;
  }

  /**
   * Moves to the first row of the next batch, filtered or not. It must not be called again once it
   * has returned false.
   */
  public boolean nextBatch() throws IOException {
    batch = reader.next();
    index = 0;
    passesWhole = false;
    if (batch.refusal() == null) {
      completeRows();
      columns.moveTo(batch);
      if (isShaped) {
        shaped.shape(fileName);
        countShaped();
      }
      passesWhole =
          values.add(shaped)
              && !shaped.refusesAny()
              && (schema == null || schema.passesAll(shaped::column));
    }
    return batch.size() > 0;
  }

  /**
   * Adds up the amounts that are read. The ledger checks a command's sums for each fate against
   * these.
   */
  private void countShaped() {
    boolean[] filtered = shaped.filtered();
    for (int row = 0; row < batch.size(); row++) {
      counts.addAmounts(RowCounter.READ, shaped.amountsOf(row, amounts));
      if (filtered[row]) {
        counts.add(RowCounter.FILTERED, amounts);
      }
    }
  }

  /**
   * Whether a row of the batch is to be passed over. A row that contradicts a guess never is, since
   * taking it is what stops the reader.
   */
  public boolean isFiltered(int row) {
    return shaped.filtered()[row] && isWellFormed() && !values.contradicts(row);
  }

  private void completeRows() {
    folderFields.clear();
    // The rows of a grid share one object, so it is completed once.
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
  public FieldValues take() {
    if (batch.refusal() != null) {
      throw batch.refusal();
    }
    values.requireFit(index);
    BadValueException refusal = shaped.refusalOf(index);
    if (refusal != null && input.binding()) {
      throw refusal;
    }
    FieldValues row = values();
    if (schema != null && !passesWhole) {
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
      values.requireTrulyBad(values());
      counts.addAmounts(RowCounter.BAD, amountsOfBadRow());
    }
    String reason = reasonFor(refusal);
    reader.reject(index, reason);
    return reason;
  }

  private String reasonFor(BadValueException refusal) {
    return refusal.problem()
        + (refusal.advice().isEmpty() ? "" : "; " + input.options().advise(refusal.advice()));
  }

  /**
   * The error for a rejected row that may not be set aside. {@code convert} is the caller's work on
   * a row, which later ones are tried with.
   */
  public BadInputException failure(BadValueException refusal, BiConsumer<Row, FieldValues> convert)
      throws IOException {
    Question.Place place = chunk.placeOf(position(), reader.lineOf(index), input.options());
    RefusalAdvice onColumn =
        refusal instanceof RefusedValueException refused ? adviceFromBatch(refused) : null;
    Consumer<FieldValues> witness = onColumn == null ? all -> {} : onColumn::see;
    RowShaper shaper = new RowShaper(input.shaping());
    List<Answer> answers =
        reader.answersTo(
            index, row -> passes(folderFields.appendTo(row), shaper, witness, convert));
    String remedies = onColumn == null ? "" : onColumn.text();
    String cause = reasonFor(refusal) + (remedies.isEmpty() ? "" : "; " + remedies);
    return new Question(place, cause, answers, Question.SETTING_ASIDE);
  }

  private RefusalAdvice adviceFromBatch(RefusedValueException refusal) {
    RefusalAdvice advice =
        new RefusalAdvice(
            refusal, input.options(), input.source().nulls(), input.refusesRounding());
    advice.see(values());
    for (int row = 0; row < batch.size(); row++) {
      if (!shaped.filtered()[row]) {
        advice.see(shaped.row(row));
      }
    }
    return advice;
  }

  private boolean passes(
      Row row,
      RowShaper shaper,
      Consumer<FieldValues> witness,
      BiConsumer<Row, FieldValues> convert) {
    FieldValues all = shaper.shape(row, chunk.file().name());
    if (all == null) {
      return true;
    }
    witness.accept(all);
    if (shaper.refuses()) {
      return false;
    }
    try {
      if (schema != null) {
        schema.check(all);
      }
      convert.accept(row, all);
      return true;
    } catch (BadValueException e) {
      return false;
    }
  }

  /** Appends the current row as CSV with the {@link #BAD_ROW_COLUMNS}. */
  public void describeBadRow(String reason, ByteSink out) throws IOException {
    FieldWriter fields = new FieldWriter(OutputDialect.CSV);
    out.put(fields.record(placeAnd(reason)));
    fields.writeDelimiter(out);
    fields.write(row().raw(), false, out);
  }

  /**
   * The current row's values for the {@link #BAD_ROW_COLUMNS}. Bytes that are not UTF-8 are lost.
   */
  public List<String> valuesOfBadRow(String reason) throws IOException {
    return Stream.concat(placeAnd(reason).stream(), Stream.of(row().raw().toString())).toList();
  }

  private List<String> placeAnd(String reason) throws IOException {
    return List.of(chunk.file().name(), Long.toString(reader.lineOf(index)), reason);
  }

  /** The current row's amounts, with zero for those that could not be read. */
  public Amounts amountsOfBadRow() {
    return isWellFormed() ? shaped.amountsOf(index, amounts) : input.shaping().newAmounts();
  }

  /** An error that names the current row. */
  public BadInputException error(String cause) throws IOException {
    return chunk.file().errorAt(reader.lineOf(index), cause);
  }

  public Chunk chunk() {
    return chunk;
  }

  /** The current row's stored and derived values. */
  public FieldValues values() {
    return shaped.row(index);
  }

  public Row row() {
    return batch.row(index);
  }

  public long position() {
    return batch.position(index);
  }

  /**
   * Call it once all rows are read. {@code nullKeys} counts the good rows that can match nothing,
   * because of a null in their key.
   */
  public ChunkEvidence evidence(long nullKeys) {
    return new ChunkEvidence(
        chunk.rank(),
        counts.add(reader.counts()).add(RowCounter.NULL_KEYS, nullKeys),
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
