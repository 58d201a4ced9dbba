package io.tenon.input.text;

import io.tenon.format.BadValueException;
import io.tenon.format.Defect;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import io.tenon.input.Answer;
import io.tenon.input.Chunk;
import io.tenon.input.WrongGuessException;
import io.tenon.spec.BadInputException;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;

/** Reads on from a bad row that ends the job, since the lines below it show what it may be. */
record BadRowContext(
    TextTable table,
    Chunk chunk,
    ChunkText text,
    RecordScanner scanner,
    RecordJudge judge,
    OddRows odd) {
  private static final int LOOKAHEAD_RECORDS = 200_000;

  /**
   * {@link #odd} must have the rows above the bad one.
   *
   * @param isMisfit whether the record could not be given the table's columns
   */
  List<Answer> answersTo(
      Row bad, long position, boolean isMisfit, Predicate<Row> isGood, Configuration conf)
      throws IOException {
    // A row that is like the others but for one value is no title or total.
    if (!isMisfit
        && (bad.firstFilled() < 0
            || !(TotalsRow.isLabel(bad, bad.firstFilled()) || judge.pattern.flagsOf(bad) != 0))) {
      return List.of();
    }
    int fields = isMisfit ? bad.size() : table.fieldsOf(LaidOutFile.of(chunk));
    String record = bad.text().toString();
    Defect defect = bad.defect();
    long rowsBefore = odd.rows;
    odd.addRow(OddRows.BREAKS, position);
    scanner.rewindTo(text.offsetOf(position));
    scanner.next();
    boolean startsAsRow = fields > 1 && !startsWithOddWord();
    boolean hasNext = !defect.endsScan() && advance();
    int nextFields =
        (!hasNext || (table.pattern().isTyped(0) && !startsWithOddWord()))
            ? 0
            : scanner.row().size();
    boolean reachesEnd = hasNext ? noteRest(isGood) : !defect.endsScan();
    return new BadRowAdvice(table, chunk, record, defect, fields, startsAsRow, nextFields)
        .answers(odd, rowsBefore, reachesEnd, conf);
  }

  private boolean startsWithOddWord() {
    return judge.pattern.isOutOfPlace(0, scanner.row().value(0).trim());
  }

  private boolean advance() throws IOException {
    return scanner.next() && !text.isFooter(scanner.recordOffset());
  }

  /** It goes past the chunk's end too. Returns whether it has come to the table's end. */
  private boolean noteRest(Predicate<Row> isGood) throws IOException {
    for (int record = 0; record < LOOKAHEAD_RECORDS; record++) {
      note(scanner.row(), text.position(scanner.recordOffset()), isGood);
      if (scanner.row().defect().endsScan()) {
        return false;
      }
      if (!advance()) {
        return true;
      }
    }
    return false;
  }

  /** Bad rows count as breaking the pattern. */
  private void note(Row row, long position, Predicate<Row> isGood) {
    try {
      if (row.firstFilled() < 0) {
        odd.addBlank();
      } else if (!judge.isOutOfPlace(row)) {
        int flags = judge.fit(row, row.firstFilled());
        odd.addRow(isGood.test(row) ? flags : OddRows.BREAKS, position);
      } else if (judge.noteOutOfPlace(row, position, odd) != null) {
        odd.addRow(OddRows.BREAKS, position);
      }
    } catch (BadValueException | BadInputException | WrongGuessException e) {
      odd.addRow(OddRows.BREAKS, position);
    }
  }
}
