package io.tenon.input.text;

import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Asks about lines that may be no rows of the table, and names the option that leaves them out. */
final class OddRowQuestions {
  /** A longer run of odd rows is a kind of row. */
  static final int MAX_EDGE_ROWS = 50;

  /**
   * @param cut the option that leaves the lines out; empty if there is none
   * @param keep the one that reads them as data
   */
  record Question(long position, String problem, String cut, String keep) {
    boolean cutsEveryFile() {
      return cut.startsWith("--skip") || cut.startsWith("--footer");
    }

    /** An option cuts every file of its input, so it is advice only if all of them need it. */
    String text(boolean allFilesAlike, ReadSpec options) {
      String remedy = "the input's other files differ in this, so take it out of the file";
      if (cut.isEmpty()) {
        remedy = "cut the file in two here";
      } else if (allFilesAlike) {
        remedy = "give " + cut + " to leave that out";
      }
      return options.advise(problem + "; " + remedy + ", or give " + keep + " if it is data");
    }
  }

  private OddRowQuestions() {}

  /** {@code odd} is of a stretch of the file, which may include its top and its end. */
  static @Nullable Question about(
      OddRows odd, FileLayout layout, ReadSpec options, boolean hasTop, boolean hasEnd) {
    OddRows.Mark title =
        hasTop && hasEnd ? odd.strayTitle(layout.headerBlock().titles().size()) : null;
    if (title != null) {
      return new Question(
          title.position(),
          "this is the same as a line beside the header, but the header does not come again with"
              + " it",
          "--repeated-header skip",
          "--repeated-header keep");
    }
    OddRows.Edge top = odd.top();
    OddRows.Edge end = odd.end();
    // Where many other rows break the pattern too, there is none to break.
    boolean kept =
        100 * (odd.breakers() - top.rows() - end.rows() - (odd.breakAtGap() == null ? 0 : 1))
                <= odd.rows()
            && (top.rows() == 0 || end.rows() == 0 || 2 * (top.rows() + end.rows()) < odd.rows());
    if (hasTop
        && options.skip() == null
        && kept
        && (top.flags() & OddRows.BREAKS) != 0
        && isEdge(top, odd)) {
      long skip = layout.headerBlock().skip();
      return new Question(
          top.position(),
          "the table starts with " + Messages.count(top.rows(), "line") + " unlike its rows",
          "--skip " + (skip + odd.topRecords()),
          "--skip " + skip);
    }
    OddRows.Mark joint = odd.beforeHeader();
    if (joint != null && !Objects.equals(options.footer(), 0)) {
      return new Question(
          joint.position(),
          "this is unlike the rows above it, and the header comes again below it, as if files were"
              + " joined",
          "",
          "--footer 0");
    }
    if (options.footer() != null) {
      return null;
    }
    OddRows.Mark gap = firstAfterGap(odd, kept);
    if (gap != null && gap.row() < odd.rows() - (hasEnd ? end.rows() : 0)) {
      long rest = odd.rows() - gap.row();
      return new Question(
          gap.position(),
          "the table seems to end above this line, and another to start",
          hasEnd && rest <= ReadSpec.MAX_EDGE_RECORDS ? "--footer " + rest : "",
          "--footer 0");
    }
    boolean broken =
        kept && (end.flags() & OddRows.BREAKS) != 0 && (isEdge(end, odd) || gap != null);
    OddRows.Mark total = hasEnd ? odd.total() : null;
    long fromTotal = total == null ? 0 : odd.rows() - total.row();
    if (total != null && fromTotal > end.rows() && fromTotal <= MAX_EDGE_ROWS) {
      return ending(total.position(), fromTotal);
    }
    if (hasEnd
        && (broken || ((end.flags() & OddRows.TOTALS) != 0 && end.rows() <= MAX_EDGE_ROWS))) {
      return ending(end.position(), end.rows());
    }
    OddRows.Mark apart = hasEnd ? odd.lastApart() : null;
    return apart == null ? null : ending(apart.position(), 1);
  }

  private static Question ending(long position, long lines) {
    return new Question(
        position,
        "the table ends with "
            + Messages.count(lines, "line")
            + " unlike its rows, such as a total or a note",
        "--footer " + lines,
        "--footer 0");
  }

  private static boolean isEdge(OddRows.Edge edge, OddRows odd) {
    return edge.rows() <= MAX_EDGE_ROWS && 2 * edge.rows() <= odd.rows();
  }

  private static OddRows.@Nullable Mark firstAfterGap(OddRows odd, boolean patternIsKept) {
    OddRows.Mark heading = odd.heading();
    OddRows.Mark breaker = patternIsKept ? odd.breakAtGap() : null;
    // A header needs rows below it, and a blank line after every row sets nothing apart.
    if (heading == null || heading.row() + 1 == odd.rows() || odd.blanks() + 1 >= odd.rows()) {
      return breaker;
    }
    return breaker != null && breaker.row() < heading.row() ? breaker : heading;
  }
}
