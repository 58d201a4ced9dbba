package io.tenon.input.delimited;

import io.tenon.bytes.ByteSink;
import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.FileLayout;
import io.tenon.input.FooterRows;
import io.tenon.input.Input;
import io.tenon.input.InputFile;
import io.tenon.input.OddRows;
import io.tenon.input.RowCounts;
import io.tenon.input.SplitInput;
import io.tenon.input.WrongGuessException;
import io.tenon.key.SchemaCheck;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.function.LongConsumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * The good rows of a chunk. Every other record in it is counted as blank, bad or skipped, and all
 * are evidence for or against the way in which the input is read.
 */
public final class RowReader implements Closeable {
  private static final int MAX_BUFFER_BYTES = 128 << 10;
  private static final int NO_ROW = -1;

  private final Input input;
  private final Chunk chunk;
  private final Configuration conf;
  private final ChunkText text;
  private final RecordScanner scanner;
  private final Row row;
  private final RowShape shape;
  private final RepeatedTop repeatedTop;
  private final PatternMatcher pattern;
  private final ValueEvidence values;
  private final @Nullable SchemaCheck schema;
  private final RowConverter converter;
  private final BadRowHandler badRows;
  private final OddRows oddRows = new OddRows();
  private FooterRows footerRows = FooterRows.NONE;
  private long endOffset;
  private long recordCount;
  private long blankCount;
  private long badCount;
  private long skippedCount;

  /** {@code progress} hears how many more bytes have been read. */
  public RowReader(
      Input input,
      Chunk chunk,
      Configuration conf,
      RowConverter converter,
      BadRowHandler badRows,
      LongConsumer progress)
      throws IOException {
    this.input = input;
    this.chunk = chunk;
    this.conf = conf;
    this.converter = converter;
    this.badRows = badRows;
    ReadSpec options = input.options();
    FileLayout layout = chunk.file().layout();
    text = new ChunkText(chunk, options, conf, progress);
    int bufferBytes = (int) Math.min(chunk.textBytes() + 1024, MAX_BUFFER_BYTES);
    scanner = new RecordScanner(text, layout.dialect(), options.maxRecordBytes(), bufferBytes);
    row = scanner.row();
    shape = new RowShape(input, chunk.file());
    repeatedTop = new RepeatedTop(input, layout);
    pattern = new PatternMatcher(input.guesses().pattern(), options.nulls());
    values = new ValueEvidence(input, chunk.file());
    schema =
        input.checked().parts().isEmpty()
            ? null
            : new SchemaCheck(input.columns(), input.checked(), chunk.file().text().isSheet());
  }

  /** Moves to the next good row. It must not be called again once it has returned false. */
  public boolean next() throws IOException {
    while (scanner.next()) {
      if (!text.owns(scanner.recordOffset())) {
        endOffset = scanner.recordOffset();
        return false;
      }
      if (accept()) {
        return true;
      }
    }
    endOffset = scanner.nextOffset();
    return false;
  }

  private boolean accept() throws IOException {
    int firstFilled = row.firstFilled();
    boolean inFooter = text.isFooter(scanner.recordOffset());
    if (firstFilled < 0 && !row.isComment() && (inFooter || !keepsBlankRow())) {
      recordCount++;
      blankCount++;
      oddRows.addBlank();
      return false;
    }
    try {
      if (inFooter && firstFilled >= 0) {
        inspectFooterLine(firstFilled);
      }
      int flags = inFooter || row.isComment() ? NO_ROW : fit(firstFilled);
      if (flags == NO_ROW) {
        skippedCount++;
        return false;
      }
      values.add(row);
      checkAndConvert();
      oddRows.addRow(flags, position());
      recordCount++;
      return true;
    } catch (BadValueException e) {
      reject(e);
      return false;
    }
  }

  /** Notes a line that only {@code --footer} keeps from being a row. */
  private void inspectFooterLine(int firstFilled) {
    String line = row.text().toString();
    if (row.size() >= input.fieldsOf(chunk.file())
        && !TotalsRow.isLabel(row, firstFilled)
        && !repeatedTop.isHeader(row)
        && new RowShape(input, chunk.file()).accepts(row)
        && (pattern.flagsOf(row) & OddRows.BREAKS) == 0) {
      footerRows = footerRows.plus(FooterRows.of(line));
    }
  }

  /** Below {@code key=value} folders, a row of nulls still has the folders' values. */
  private boolean keepsBlankRow() {
    return input.options().keepBlankRows()
        || input.options().countsBlankRow(row.isEmptyLine())
        || (!chunk.file().folderValues().isEmpty()
            && row.size() > 1
            && row.size() == input.fieldsOf(chunk.file()));
  }

  /**
   * Brings the record to the input's columns. Returns its {@link OddRows} flags, or {@link
   * #NO_ROW}.
   */
  private int fit(int firstFilled) throws IOException {
    if (firstFilled < 0) {
      shape.fitBlank(row);
      return 0;
    }
    if (repeatedTop.isHeader(row)) {
      refuseDoubtfulHeader();
      oddRows.addHeader();
      return NO_ROW;
    }
    if (repeatedTop.isTitle(row)) {
      if (repeatedTop.mayBeData(row, pattern)) {
        oddRows.addRowLikeTitle(position());
      }
      return NO_ROW;
    }
    if (repeatedTop.isHeaderInAnotherOrder(row) || row.quotesLineBreak()) {
      refuseMisreading();
    }
    int totals = TotalsRow.isLabel(row, firstFilled) ? OddRows.TOTALS : 0;
    shape.fit(row);
    return totals | pattern.flagsOf(row);
  }

  private void refuseDoubtfulHeader() throws IOException {
    if (repeatedTop.mayBeData(row, pattern)) {
      throw error(
          input
              .options()
              .advise(
                  "%s could be the header again, or a row; give --repeated-header skip, or"
                      + " --repeated-header keep",
                  Messages.quote(row.text().toString())));
    }
  }

  /** These are no bad rows to set aside, since the rows around them would be wrong too. */
  private void refuseMisreading() throws IOException {
    if (repeatedTop.isHeaderInAnotherOrder(row)) {
      throw error(
          "the header comes again, with its names in another order; give the files that were joined"
              + " here as several inputs, or as a folder");
    }
    if (shape.swallowsRows(row)) {
      throw error(
          input
              .options()
              .advise(
                  "a quoted field takes in lines that look like whole rows; give --quote none if"
                      + " quotes are plain text in this file, or --quote '\"' if they enclose"
                      + " fields"));
    }
  }

  private void checkAndConvert() {
    try {
      if (schema != null) {
        schema.check(row);
      }
      converter.convert(row);
    } catch (BadValueException e) {
      values.requireTrulyBad(row);
      throw e;
    }
  }

  private void reject(BadValueException refusal) throws IOException {
    String reason =
        refusal.problem()
            + (refusal.advice().isEmpty() ? "" : "; " + input.options().advise(refusal.advice()));
    if (row.defect().endsScan() || row.defect() == Defect.INVALID_ENCODING) {
      throw chunk.file().text().errorAt(text.lineAt(scanner.defectOffset()), reason);
    }
    recordCount++;
    badCount++;
    badRows.handle(this, reason);
    oddRows.addRow(OddRows.BAD, position());
  }

  /** The odd rows around a bad one, which has {@code badRow} rows before it in its chunk. */
  public record Surroundings(OddRows oddRows, long badRow, boolean reachesEnd) {}

  /**
   * For a bad row that ends the job: reads on, past the chunk's end too, to see what it is part of.
   * Bad rows count as breaking the pattern. The reader is of no use afterwards.
   */
  public Surroundings lookAround(int maxRecords) throws IOException {
    long badRow = oddRows.rows();
    oddRows.addRow(OddRows.BREAKS, position());
    for (int record = 0; record < maxRecords; record++) {
      if (!scanner.next() || text.isFooter(scanner.recordOffset())) {
        return new Surroundings(oddRows, badRow, true);
      }
      try {
        if (row.firstFilled() < 0) {
          oddRows.addBlank();
        } else {
          int flags = fit(row.firstFilled());
          if (flags != NO_ROW) {
            checkAndConvert();
            oddRows.addRow(flags, position());
          }
        }
      } catch (BadValueException | BadInputException | WrongGuessException e) {
        oddRows.addRow(OddRows.BREAKS, position());
      }
      if (row.defect().endsScan()) {
        break;
      }
    }
    return new Surroundings(oddRows, badRow, false);
  }

  /** Whether {@code --comment} with this prefix is known to leave out no row of the input. */
  public boolean hasNoRowStartingWith(String prefix) throws IOException {
    // Pig's tasks know only their own files.
    List<InputFile> files = input.files().isEmpty() ? List.of(chunk.file()) : input.files();
    return !RowSampler.mayHaveRowStartingWith(prefix, input, files, conf);
  }

  /** Reads to the end of the chunk, for the evidence alone. */
  public void skipRest() throws IOException {
    boolean more = true;
    while (more) {
      more = next();
    }
  }

  /** Once all rows are read: whether nothing but blanks and comments follows them in the file. */
  public boolean endsFile() throws IOException {
    boolean more = scanner.nextOffset() > endOffset;
    while (more && row.firstFilled() < 0) {
      more = scanner.next();
    }
    return !more;
  }

  public Input input() {
    return input;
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
    return chunk.file().text().errorAt(line(), cause);
  }

  /** Once all rows are read: what {@link SplitInput#withLines} needs to know of this chunk. */
  public long lineBreaks() throws IOException {
    return text.lineBreaksBefore(endOffset);
  }

  /** Once all rows are read. A file's first chunk also accounts for what is above its data. */
  public ChunkEvidence evidence() {
    FileLayout.Top top = chunk.file().layout().top();
    boolean first = chunk.startOffset() == 0;
    return new ChunkEvidence(
        chunk.rank(),
        new RowCounts(recordCount, badCount, blankCount, skippedCount, shape.cutRows(), 0)
            .plus(first ? top.counts().plus(chunk.file().text().counts()) : RowCounts.NONE),
        text.length(),
        endOffset + (first ? top.dataOffset() : 0),
        oddRows,
        footerRows,
        shape.usedWidth(),
        values.delimitedRows(),
        values.evidence());
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
