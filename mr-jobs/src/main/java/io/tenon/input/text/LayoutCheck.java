package io.tenon.input.text;

import io.tenon.input.Answer;
import io.tenon.input.Answer.Setting;
import io.tenon.input.Chunk;
import io.tenon.input.Question;
import io.tenon.input.TableHead;
import io.tenon.input.TableSource;
import io.tenon.input.text.OddRowQuestions.Doubt;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Holds the layout that was chosen against what readers saw in all records. */
record LayoutCheck(TextTable table, Configuration conf, SumCheck sums) {
  private static final long MAX_PASSED_BYTES = 16 << 20;

  LayoutCheck(TextTable table, Configuration conf) {
    this(table, conf, new SumCheck(table, conf));
  }

  /**
   * Throws if lines need a question, or if the readers have not consumed exactly the text of each
   * file.
   */
  TableSource.Verdict verify(List<Chunk> chunks, List<TextEvidence> evidence) throws IOException {
    int usedWidth = 0;
    FooterRows footerRows = FooterRows.NONE;
    List<TextEvidence> ofFile = new ArrayList<>();
    List<Doubt> doubts = new ArrayList<>();
    for (Chunk chunk : chunks) {
      TextEvidence own = evidence.get(chunk.ordinal());
      usedWidth = Math.max(usedWidth, own.usedWidth());
      footerRows = footerRows.plus(own.footerRows());
      ofFile.add(own);
      Chunk top = chunks.get(chunk.ordinal() + 1 - ofFile.size());
      if (chunk.endOffset() == chunk.file().stored().length()) {
        requireAllConsumed(LaidOutFile.of(chunk), ofFile);
        Optional.ofNullable(doubtOn(LaidOutFile.of(chunk), ofFile, top, true))
            .ifPresent(doubts::add);
        ofFile.clear();
      }
    }
    if (!doubts.isEmpty()) {
      Doubt first = doubts.get(0);
      long alike =
          doubts.stream().filter(other -> Objects.equals(other.cut(), first.cut())).count();
      throw ask(
          first, alike == table.files().size(), chunks.get(Chunk.ordinalOf(first.position())));
    }
    return new TableSource.Verdict(usedWidth, footerRows.remarks(table));
  }

  void verifyAlone(Chunk chunk, TextEvidence evidence, boolean endsFile) throws IOException {
    Doubt doubt =
        doubtOn(
            LaidOutFile.of(chunk),
            List.of(evidence),
            chunk.startOffset() == 0 ? chunk : null,
            endsFile);
    if (doubt != null) {
      throw ask(doubt, true, chunk);
    }
  }

  private static void requireAllConsumed(LaidOutFile file, List<TextEvidence> chunks)
      throws IOException {
    long consumed = file.layout().dataOffset();
    long unpacked = 0;
    for (TextEvidence chunk : chunks) {
      consumed += chunk.recordBytes();
      unpacked += chunk.textBytes();
    }
    long length = file.text().isPlain() ? file.stored().length() : unpacked;
    if (consumed != length) {
      throw new IOException(
          "the tasks read %s of the %s in %s, so nothing was published. Did it change while the job ran?"
              .formatted(Messages.number(consumed), Messages.count(length, "byte"), file.name()));
    }
  }

  private @Nullable Doubt doubtOn(
      LaidOutFile file, List<TextEvidence> evidence, @Nullable Chunk top, boolean hasEnd)
      throws IOException {
    OddRows odd = new OddRows();
    long delimitedRows = 0;
    for (TextEvidence chunk : evidence) {
      odd.append(chunk.oddRows());
      delimitedRows += chunk.delimitedRows();
    }
    if (delimitedRows > 1 && 2 * delimitedRows > odd.rows) {
      throw file.text()
          .refusal(
              file.options(),
              "%s starts with one column, but most rows hold ; | or a tab; give --header with"
                  + " the header's line, or --delimiter , if it has one column");
    }
    return new OddRowQuestions(odd, file.layout(), table, sums.in(file, odd, top, hasEnd))
        .first(top != null, hasEnd);
  }

  /** A number of lines is cut from every file of the input, so it is advice only if all need it. */
  private Question ask(Doubt doubt, boolean allFilesAlike, Chunk chunk) throws IOException {
    long line = table.lineOf(chunk, doubt.position(), conf);
    Question.Place place = chunk.placeOf(doubt.position(), line, table.options());
    List<List<String>> rows =
        new RowFinder(table, new ArrayDeque<>(List.of(doubt.position())), conf)
            .rowsIn(Collections.nCopies(chunk.ordinal() + 1, chunk), MAX_PASSED_BYTES);
    String problem =
        doubt.problem() + (rows.isEmpty() ? "" : ": " + quoted(rows.get(0), LaidOutFile.of(chunk)));
    Answer cut = doubt.cut();
    if (cut != null
        && (allFilesAlike
            || Collections.disjoint(
                cut.settings().keySet(), Set.of(Setting.SKIP, Setting.FOOTER)))) {
      return new Question(place, problem, cut, doubt.keep());
    }
    Answer condition =
        (cut == null || rows.isEmpty() || !cut.settings().equals(Map.of(Setting.FOOTER, "1")))
            ? null
            : new RowExclusion(table)
                .of(
                    rows,
                    table.firstRows(TableHead.ROWS, conf).stream()
                        .filter(row -> !row.equals(rows.get(0)))
                        .toList());
    if (condition != null) {
      return new Question(place, problem, condition, doubt.keep());
    }
    String remedy =
        cut == null
            ? table
                .options()
                .advise("take such lines out of the file, or leave them out with --where")
            : "take that out of the file, since the input's other files differ in this";
    return new Question(
        place, problem + "; " + remedy, doubt.keep().withEffect("only " + doubt.keep().effect()));
  }

  private String quoted(List<String> row, LaidOutFile file) {
    String delimiter = table.isDelimited(file) ? file.dialect().delimiter().text() : ",";
    return Messages.quote(
        row.stream()
            .map(value -> value.contains(delimiter) ? '"' + value + '"' : value)
            .collect(Collectors.joining(delimiter)));
  }
}
