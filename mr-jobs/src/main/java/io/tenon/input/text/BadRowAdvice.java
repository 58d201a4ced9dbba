package io.tenon.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.format.Defect;
import io.tenon.input.Answer;
import io.tenon.input.Answer.Setting;
import io.tenon.input.Chunk;
import io.tenon.input.text.OddRows.Mark;
import io.tenon.spec.ReadSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;

/**
 * Proposes the options that could fit a bad row which ends the job, by the lines around it.
 *
 * @param fields how many the row has
 * @param startsAsRow whether it has several, and no word in place of a first number or date
 * @param nextFields how many the record after it has; 0 if that starts as a row does
 */
record BadRowAdvice(
    TextTable table,
    Chunk chunk,
    String text,
    Defect defect,
    int fields,
    boolean startsAsRow,
    int nextFields) {

  private static final int PEEK_BYTES = 64 << 10;

  /**
   * {@code odd} has the bad row, the {@code rowsBefore} rows above it in its chunk, and those that
   * were read after it.
   */
  List<Answer> answers(OddRows odd, long rowsBefore, boolean reachesEnd, Configuration conf)
      throws IOException {
    ReadSpec options = table.options();
    LaidOutFile file = LaidOutFile.of(chunk);
    // Pig's tasks know only their own files.
    List<LaidOutFile> files = table.files().isEmpty() ? List.of(file) : table.files();
    if (text.startsWith("#")
        && options.comment().isEmpty()
        && !new TextSampler(table, conf).mayHaveRowStartingWithHash(files)) {
      return List.of(Answer.of(Setting.COMMENT, "#", "if it is a comment"));
    }
    List<Answer> answers = new ArrayList<>();
    if (table.isDelimited(file)) {
      // A line break behind a backslash may have cut an earlier row, and so have hidden the width.
      String start = new String(file.text().firstBytes(PEEK_BYTES, conf), UTF_8);
      boolean escapesLineBreak = StringUtils.containsAny(start, "\\\n", "\\\r");
      answers.addAll(
          Defects.rivals(defect, escapesLineBreak ? text + "\\" : text, file.dialect(), options));
    }
    int rivals = answers.size();
    String each = files.size() > 1 ? ", in each of the input's files" : "";
    List<Mark> top =
        chunk.startOffset() == 0 ? odd.top(OddRows.BREAKS | OddRows.TOTALS) : List.of();
    boolean isAtTop = rowsBefore < top.size();
    if (isAtTop && top.size() <= OddRows.MAX_EDGE_ROWS && top.size() < odd.rows) {
      long skip =
          file.layout().headerBlock().skip() + top.size() + top.get(top.size() - 1).blanks();
      answers.add(
          file.layout()
              .headerBlock()
              .skipping(
                  skip, /* areLikeRows= */ false, "if the data starts below" + each, options));
    }
    long end = odd.end(OddRows.BREAKS | OddRows.TOTALS | OddRows.LABELLED).size();
    boolean followsGap =
        odd.first(OddRows.AFTER_GAP | OddRows.BREAKS)
            .filter(gap -> gap.row() == rowsBefore)
            .isPresent();
    long rest =
        Math.max(
            end <= OddRows.MAX_EDGE_ROWS && rowsBefore >= odd.rows - end ? end : 0,
            followsGap ? odd.rows - rowsBefore : 0);
    if (reachesEnd && rest > 0 && !isAtTop) {
      answers.add(
          Answer.of(
              Setting.FOOTER, options.footerRecords() + rest, "if the table ends above" + each));
    }
    int width = table.fieldsOf(file);
    // Two short lines that add up to a row are one, with a line break in a value.
    if (defect == Defect.NONE
        && fields < width
        && (fields + nextFields - 1 != width || odd.breakers % 2 == 1)) {
      int place = (startsAsRow && !followsGap) ? rivals : answers.size();
      answers.add(
          place, Answer.of(Setting.PAD_SHORT_ROWS, "", "to take missing last fields for null"));
    }
    // In a row here and there, it is likelier that a value has lost its quotes.
    if (defect == Defect.NONE
        && fields > width
        && 2 * odd.breakers > odd.rows
        && !options.hasWidths()) {
      if (fields == width + 1 && !file.layout().headerBlock().names().isEmpty()) {
        answers.add(
            Answer.of(Setting.ROW_NAMES, "", "if the first column has no name, as R writes it"));
      }
      if (isAtTop && odd.rows > 1 && width > 1) {
        answers.add(Answer.of(Setting.CUT_LONG_ROWS, "", "to leave the last fields out"));
      }
    }
    return answers;
  }
}
