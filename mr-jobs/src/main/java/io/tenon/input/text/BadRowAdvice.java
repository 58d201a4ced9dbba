package io.tenon.input.text;

import static io.tenon.input.text.OddRowQuestions.MAX_EDGE_ROWS;

import io.tenon.input.Chunk;
import io.tenon.spec.ReadSpec;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Says which option would fit a bad row that ends the job, by the lines around it. */
record BadRowAdvice(TextTable table, Chunk chunk, String text, int fields) {
  static final int LOOKAHEAD_RECORDS = 200_000;

  /**
   * The advice, or nothing. {@code odd} has the bad row, the {@code rowsBefore} rows above it in
   * its chunk, and those that were read after it.
   */
  String given(OddRows odd, long rowsBefore, boolean reachesEnd, Configuration conf)
      throws IOException {
    String advice = option(odd, rowsBefore, reachesEnd, conf);
    boolean cutsOthers =
        table.files().size() > 1 && (advice.contains("skip ") || advice.contains("footer "));
    return advice + (cutsOthers ? "That cuts each of the input's files. " : "");
  }

  private String option(OddRows odd, long rowsBefore, boolean reachesEnd, Configuration conf)
      throws IOException {
    ReadSpec options = table.options();
    LaidOutFile file = LaidOutFile.of(chunk);
    // Pig's tasks know only their own files.
    List<LaidOutFile> files = table.files().isEmpty() ? List.of(file) : table.files();
    boolean hasOneMore = !options.hasWidths() && fields == table.fieldsOf(file) + 1;
    FileLayout.HeaderBlock layout = file.layout().headerBlock();
    boolean atTop = chunk.startOffset() == 0 && rowsBefore < odd.top().rows();
    OddRows.Mark gap = odd.breakAtGap();
    boolean followsGap = gap != null && gap.row() == rowsBefore;
    if (text.startsWith("#")
        && options.comment().isEmpty()
        && !new TextSampler(table, conf).mayHaveRowStartingWithHash(files)) {
      return options.advise("If it is a comment, give --comment '#'. ");
    }
    String delimiter = file.dialect().delimiter().text();
    if (!options.hasWidths() && options.anyEscape().isEmpty() && text.contains("\\" + delimiter)) {
      return options.advise("If a backslash protects the delimiter, give --escape '\\'. ");
    }
    if (atTop && hasOneMore && !layout.names().isEmpty() && 2 * odd.top().rows() > odd.rows()) {
      return options.advise("If the first column has no name, as R writes it, give --row-names. ");
    }
    if (atTop && odd.top().rows() <= MAX_EDGE_ROWS && odd.top().rows() < odd.rows()) {
      return options.advise(
          "If the data starts below, give --skip %d. ", layout.skip() + odd.topRecords());
    }
    if (followsGap && odd.end().rows() > MAX_EDGE_ROWS && !reachesEnd) {
      return "If another table starts here, cut the file in two. ";
    }
    boolean atEnd =
        rowsBefore >= odd.rows() - odd.end().rows() && odd.end().rows() <= MAX_EDGE_ROWS;
    long rest = Math.max(atEnd ? odd.end().rows() : 0, followsGap ? odd.rows() - rowsBefore : 0);
    return reachesEnd && rest > 0 && !atTop
        ? options.advise(
            "If the table ends above, give --footer %d. ", options.footerRecords() + rest)
        : "";
  }
}
