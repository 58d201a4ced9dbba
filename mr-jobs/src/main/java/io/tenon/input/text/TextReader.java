package io.tenon.input.text;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import io.tenon.format.RowGrid;
import io.tenon.input.Answer;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkReader;
import io.tenon.input.Question;
import io.tenon.input.RowBatch;
import io.tenon.input.WrongGuessException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a chunk of text. Every other record in it is counted as blank or skipped, and all are
 * evidence for or against the file's layout.
 *
 * <p>The rows of a batch lie in the scanner's buffer together. Any record that is no good row ends
 * a batch and starts the next call, so errors and evidence come in the order of the file.
 */
final class TextReader implements ChunkReader {
  private static final int MAX_BUFFER_BYTES = 236 << 10;

  /** The bounds of so many fields stay in the processor's cache. */
  private static final int BATCH_FIELDS = 8192;

  private final TextTable table;
  private final Chunk chunk;
  private final LaidOutFile file;
  private final Configuration conf;
  private final ChunkText text;
  private final RecordScanner scanner;
  private final RecordJudge judge;
  private final Prose prose;
  private final boolean guessesOneColumn;
  private final int columnOfFirstField;
  private final RowBatch batch;
  private final @Nullable Row[] rows;

  /** Null if the file's rows are all changed or looked at one by one. */
  private final @Nullable GridScreen screen;

  /** The {@link OddRows} flags of the batch's rows. */
  private final int[] flags = new int[RowBatch.MAX_ROWS];

  private boolean hasFlags;

  /** Whether the batch is one record that could not be given the table's columns. */
  private boolean hasMisfit;

  private final RowCounts counts = new RowCounts();
  private final OddRows oddRows = new OddRows();
  private FooterRows footerRows = FooterRows.NONE;
  private long endOffset = -1;

  private long delimitedRows;

  TextReader(TextTable table, Chunk chunk, Request request, Configuration conf) throws IOException {
    this.table = table;
    this.chunk = chunk;
    this.conf = conf;
    file = LaidOutFile.of(chunk);
    text = new ChunkText(chunk, conf, request.progress());
    scanner = file.scan(text, (int) Math.min(chunk.textBytes() + 1024, MAX_BUFFER_BYTES));
    judge = new RecordJudge(table, file, request.stopsIfWider());
    prose = new Prose(table, file, scanner);
    guessesOneColumn =
        table.fieldsOf(file) == 1 && table.options().delimiter() == null && table.isDelimited(file);
    columnOfFirstField = Math.max(file.layout().fieldOrder().indexOf(0), 0);
    rows = new Row[Math.min(1 + BATCH_FIELDS / table.columns().size(), RowBatch.MAX_ROWS)];
    batch = new RowBatch(rows.length);
    int plainWidth = judge.fitter.plainWidth();
    boolean fitsGrids = plainWidth > 0 && !guessesOneColumn && file.folderValues().isEmpty();
    RowGrid grid = fitsGrids ? scanner.newGrid(plainWidth) : null;
    screen = grid == null ? null : new GridScreen(grid, judge);
  }

  @Override
  public RowBatch next() throws IOException {
    if (batch.size() > 0) {
      noteLabels();
    }
    noteRows(batch.size());
    batch.clear();
    hasMisfit = false;
    if (screen != null && endOffset < 0 && scanner.next(screen.grid())) {
      hasFlags = admit(screen.grid(), screen.apply());
    }
    if (batch.size() == 0) {
      hasFlags = true;
      readOneByOne();
    }
    return batch;
  }

  /**
   * Makes the batch of the rows of data with which the grid starts. Returns whether any has flags.
   */
  private boolean admit(RowGrid records, boolean[] doubtful) {
    int count = records.size();
    while (count > 0 && !isInTable(records.offsetOf(count - 1))) {
      count--;
    }
    Arrays.fill(flags, 0, count, 0);
    int allFlags = 0;
    for (int index = 0; index < count; index++) {
      if (doubtful[index]) {
        Row row = records.row(index);
        int firstFilled = row.firstFilled();
        if (firstFilled < 0
            || judge.isOutOfPlace(row)
            || prose.mayBe(row, records.offsetOf(index))) {
          count = index;
        } else {
          flags[index] = fit(row, firstFilled, records.offsetOf(index));
          allFlags |= flags[index];
        }
      }
    }
    if (count < records.size()) {
      scanner.rewindTo(records, count);
    }
    if (count > 0) {
      batch.become(records, text.position(0));
    }
    return allFlags != 0;
  }

  private void readOneByOne() throws IOException {
    while (batch.size() == 0 && endOffset < 0) {
      scanner.scanInto(nextRow());
      if (!scanner.next()) {
        endOffset = scanner.nextOffset();
      } else if (text.owns(scanner.recordOffset()) && prose.endsFile()) {
        counts.add(RowCounter.SKIPPED);
        oddRows.addRow(OddRows.PROSE, position());
        footerRows = footerRows.plus(FooterRows.ofProse(scanner.row().text().toString()));
      } else if (!offer(scanner.row())) {
        passOver(scanner.row(), scanner.row().firstFilled());
      }
    }
    // After a row that could have been in a grid, the next is likely to start one.
    if (batch.size() > 0 && !(screen != null && scanner.row().isPlainRecord())) {
      fillBatch();
    }
  }

  private void fillBatch() {
    while (!batch.isFull()) {
      Row row = nextRow();
      scanner.scanInto(row);
      if (!scanner.nextInBuffer()) {
        return;
      }
      if (!offer(row)) {
        scanner.rewindTo(scanner.recordOffset());
        return;
      }
    }
  }

  /** Returns whether the record has become the batch's next row. */
  private boolean offer(Row row) {
    int firstFilled = row.firstFilled();
    return isData(row, firstFilled) && add(row, firstFilled);
  }

  /** Keeps what it takes to tell balances and subtotals from the batch's rows. */
  private void noteLabels() {
    oddRows.lastPosition = batch.position(batch.size() - 1);
    Row last = batch.row(batch.size() - 1);
    oddRows.lastRow =
        (hasMisfit || last.raw().length() > Prose.MAX_BYTES) ? List.of() : last.values();
    if (oddRows.rows == 0
        && chunk.startOffset() == 0
        && TotalsRow.isBalance(batch.row(0).values())) {
      flags[0] |= OddRows.BREAKS;
    }
    for (int i = 0; hasFlags && i < batch.size(); i++) {
      if ((flags[i] & OddRows.TOTALS) != 0) {
        oddRows.subtotals = oddRows.subtotals.plus(batch.row(i), flags[i], batch.position(i));
      } else if ((flags[i] & OddRows.DEVIATES) != 0 && !hasMisfit) {
        oddRows.sparse = oddRows.sparse.plus(batch, i);
      }
    }
  }

  /** Only now is it known which of the batch's rows were bad. */
  private void noteRows(int count) {
    int noted = hasFlags ? count : Math.min(count, 1);
    for (int i = 0; i < noted; i++) {
      oddRows.addRow(flags[i], batch.position(i));
    }
    oddRows.addUsualRows(count - noted);
    counts.add(RowCounter.READ, count);
  }

  private Row nextRow() {
    Row row = rows[batch.size()];
    if (row == null) {
      row = scanner.newRow();
      rows[batch.size()] = row;
    }
    return row;
  }

  private boolean isInTable(long offset) {
    return text.owns(offset) && !text.isFooter(offset);
  }

  private boolean isData(Row row, int firstFilled) {
    return isInTable(scanner.recordOffset())
        && (firstFilled < 0
            ? judge.keepsBlankRow(row)
            : !judge.isOutOfPlace(row) && !prose.mayBe(row, scanner.recordOffset()));
  }

  /** Returns false if the row is bad, and the batch has others. */
  private boolean add(Row row, int firstFilled) {
    try {
      flags[batch.size()] = fit(row, firstFilled, scanner.recordOffset());
    } catch (BadValueException | WrongGuessException e) {
      if (batch.size() > 0) {
        return false;
      }
      if (!(e instanceof BadValueException bad)) {
        throw e;
      }
      batch.addBad(row, position(), bad);
      hasMisfit = true;
      return true;
    }
    if (guessesOneColumn && !row.isQuoted(columnOfFirstField) && holdsDelimiter(row.raw())) {
      delimitedRows++;
    }
    // A sentence that is as wide as the rows may be one, so it is not skipped. A gap ends a batch.
    if (batch.size() == 0 && oddRows.mayEndInGap() && Prose.isSentence(row)) {
      flags[0] |= OddRows.LONE;
    }
    batch.add(row, position());
    return true;
  }

  private int fit(Row row, int firstFilled, long offset) {
    return judge.fit(row, firstFilled) | (prose.mayBeNote(row, offset) ? OddRows.LABELLED : 0);
  }

  private static boolean holdsDelimiter(Slice text) {
    for (int at = text.from(); at < text.to(); at++) {
      byte b = text.bytes()[at];
      if (b == ';' || b == '\t' || b == '|' || b == 1) {
        return true;
      }
    }
    return false;
  }

  private void passOver(Row row, int firstFilled) throws IOException {
    if (!text.owns(scanner.recordOffset())) {
      endOffset = scanner.recordOffset();
    } else if (firstFilled < 0 && !row.isComment()) {
      counts.add(RowCounter.READ);
      counts.add(RowCounter.BLANK);
      oddRows.addBlank();
    } else {
      counts.add(RowCounter.SKIPPED);
      String line = row.text().toString();
      if (firstFilled >= 0 && !text.isFooter(scanner.recordOffset())) {
        leaveOut(row);
      } else if (firstFilled >= 0 && judge.readsAsRow(row, firstFilled)) {
        footerRows = footerRows.plus(FooterRows.of(line));
      }
    }
  }

  /** What it throws for is no bad row to set aside, since the rows around it would be wrong too. */
  private void leaveOut(Row row) throws IOException {
    RecordJudge.Dilemma dilemma = judge.noteOutOfPlace(row, position(), oddRows);
    if (dilemma != null) {
      Question.Place place =
          chunk.placeOf(position(), text.lineAt(scanner.recordOffset()), table.options());
      throw new Question(place, dilemma.problem(), dilemma.answers(), "");
    }
  }

  private long position() {
    return text.position(scanner.recordOffset());
  }

  @Override
  public void reject(int row, String reason) throws IOException {
    Defect defect = batch.row(row).defect();
    if (defect.endsScan() || defect == Defect.INVALID_ENCODING) {
      String record = Messages.cut(batch.row(row).text().toString(), MAX_BUFFER_BYTES);
      throw new Question(
          chunk.placeOf(batch.position(row), text.lineAt(scanner.defectOffset()), table.options()),
          reason,
          defect.endsScan()
              ? Defects.rivals(defect, record, file.dialect(), table.options())
              : List.of(),
          "");
    }
    counts.add(RowCounter.BAD);
    flags[row] = OddRows.BAD;
    hasFlags = true;
  }

  @Override
  public long lineOf(int row) throws IOException {
    return text.lineOf(batch.position(row));
  }

  @Override
  public List<Answer> answersTo(int row, Predicate<Row> isGood) throws IOException {
    noteRows(row);
    return new BadRowContext(table, chunk, text, scanner, judge, oddRows)
        .answersTo(batch.row(row), batch.position(row), hasMisfit, isGood, conf);
  }

  /** A file's first chunk also accounts for what is above its data. */
  @Override
  public RowCounts counts() {
    RowCounts all = new RowCounts().add(counts).add(RowCounter.CUT, judge.fitter.cutRows());
    if (chunk.startOffset() == 0) {
      all.add(file.layout().headerBlock().counts())
          .add(RowCounter.SKIPPED, file.text().skippedLines());
    }
    return all;
  }

  @Override
  public TextEvidence evidence() {
    return new TextEvidence(
        text.length(), endOffset, oddRows, footerRows, judge.fitter.usedWidth(), delimitedRows);
  }

  /** The chunk ends its file if nothing but blanks and comments follows its rows. */
  @Override
  public void verifyAlone() throws IOException {
    TextEvidence evidence = evidence();
    boolean more = scanner.nextOffset() > endOffset;
    while (more && (scanner.row().firstFilled() < 0 || prose.is(scanner.row()))) {
      more = scanner.next();
    }
    new LayoutCheck(table, conf).verifyAlone(chunk, evidence, !more);
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
