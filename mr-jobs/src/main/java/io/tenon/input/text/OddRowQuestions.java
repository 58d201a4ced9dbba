package io.tenon.input.text;

import static io.tenon.input.text.OddRows.AFTER_GAP;
import static io.tenon.input.text.OddRows.BAD;
import static io.tenon.input.text.OddRows.BEFORE_HEADER;
import static io.tenon.input.text.OddRows.BREAKS;
import static io.tenon.input.text.OddRows.HEADS;
import static io.tenon.input.text.OddRows.LABELLED;
import static io.tenon.input.text.OddRows.LONE;
import static io.tenon.input.text.OddRows.MAX_EDGE_ROWS;
import static io.tenon.input.text.OddRows.PROSE;
import static io.tenon.input.text.OddRows.TOTALS;

import io.tenon.input.Answer;
import io.tenon.input.Answer.Setting;
import io.tenon.input.text.OddRows.Mark;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the lines of a stretch that may be no rows of the table, and what would leave them out.
 *
 * @param totals the rows that sum others up, though they need not be odd
 */
record OddRowQuestions(OddRows odd, FileLayout layout, TextTable table, SumCheck.Totals totals) {
  private static final int ODD = BREAKS | TOTALS | BAD;

  /**
   * @param cut what leaves the lines out; null if no option does
   * @param keep what reads them as data
   */
  record Doubt(long position, String problem, @Nullable Answer cut, Answer keep) {}

  /** The stretch may include the top and the end of its file. */
  @Nullable Doubt first(boolean hasTop, boolean hasEnd) {
    ReadSpec options = table.options();
    if (hasTop
        && hasEnd
        && odd.rowLikeTitles > odd.headers * layout.headerBlock().titles().size()) {
      return new Doubt(
          odd.firstRowLikeTitle,
          "this is the same as a line beside the header, but the header does not come again with"
              + " it",
          Answer.of(Setting.REPEATED_HEADER, "skip", "to leave that out"),
          Answer.of(Setting.REPEATED_HEADER, "keep", "if it is data"));
    }
    // A second line of names may have only one word among numbers.
    int unlike =
        layout.headerBlock().names().isEmpty()
            ? BREAKS
            : BREAKS
                | (table.pattern().startsWithNames() ? HEADS : 0)
                | (odd.rows > MAX_EDGE_ROWS ? TOTALS : 0);
    List<Mark> top = odd.top(ODD | unlike | LABELLED);
    List<Mark> end = odd.end(ODD | LABELLED | PROSE);
    // Where many other rows break the pattern too, there is none to break.
    long edges = top.stream().filter(mark -> mark.has(ODD)).count() + end.size();
    long others = odd.breakers - edges - odd.first(AFTER_GAP | BREAKS).stream().count();
    boolean hasPattern =
        100 * others <= odd.rows && (top.isEmpty() || end.isEmpty() || 2 * edges < odd.rows);
    Mark joint = Objects.equals(options.footer(), 0) ? null : firstJoint(top.size());
    if (joint != null) {
      String type = table.pattern().recordType();
      String condition = table.columns().get(0).name() + "=" + type;
      return new Doubt(
          joint.position(),
          "this is unlike the rows above it, and a header comes again below it, as if files were"
              + " joined",
          (type.isEmpty() || table.pattern().hasTypeInKey())
              ? null
              : Answer.of(Setting.WHERE, condition, "to keep only that type of record"),
          Answer.of(Setting.FOOTER, 0, "if it is data"));
    }
    RowExclusion exclusion = new RowExclusion(table);
    boolean mayCutTop =
        hasTop
            && options.skip() == null
            && !(top.size() <= 1 && exclusion.isLeftOut(totals.firstRow()));
    if (mayCutTop && hasPattern && isEdge(top) && any(top, unlike)) {
      return starting(top);
    }

    if (mayCutTop && totals.first() != null) {
      return starting(List.of(totals.first()));
    }
    Doubt last =
        options.footer() == null ? aboutEnd(hasEnd ? end : List.of(), hasPattern, hasEnd) : null;
    if (last != null && !(isLastRow(last.position()) && exclusion.isLeftOut(odd.lastRow))) {
      return last;
    }
    return (options.keepSubtotals() || Objects.equals(options.footer(), 0))
        ? null
        : aboutSubtotals(exclusion);
  }

  /** A sum's position counts from the file's first chunk, though it may lie in a later one. */
  private boolean isLastRow(long position) {
    Mark total = totals.last();
    return position == odd.lastPosition
        || (total != null && position == total.position() && total.row() == odd.rows - 1);
  }

  private @Nullable Doubt aboutSubtotals(RowExclusion exclusion) {
    Subtotals.Found first =
        totals.subtotals().rows().stream()
            .filter(row -> !exclusion.isLeftOut(row.values()))
            .min(Comparator.comparingLong(Subtotals.Found::position))
            .orElse(null);
    if (first == null) {
      return null;
    }

    return new Doubt(
        first.position(),
        "this seems to be a subtotal or a balance among the rows",
        exclusion.of(totals.subtotals().values(), totals.plainRows()),
        Answer.of(Setting.KEEP_SUBTOTALS, "", "if they are data"));
  }

  private Doubt starting(List<Mark> top) {
    long skip = layout.headerBlock().skip();
    return new Doubt(
        top.get(0).position(),
        "the table starts with " + Messages.count(top.size(), "line") + " unlike its rows",
        layout
            .headerBlock()
            .skipping(
                skip + top.size() + top.get(top.size() - 1).blanks(),
                !any(top, HEADS | BAD),
                "to leave that out",
                table.options()),
        Answer.of(Setting.SKIP, skip, "if it is data"));
  }

  private @Nullable Doubt aboutEnd(List<Mark> end, boolean hasPattern, boolean hasEnd) {
    Mark gap = firstOf(mark -> startsTable(mark, hasPattern));
    if (gap != null && gap.row() < odd.rows - (end.size() > MAX_EDGE_ROWS ? 0 : end.size())) {
      long rest = odd.rows - gap.row();
      String problem = "the table seems to end above this line, and another to start";
      return footer(gap, problem, hasEnd && rest <= ReadSpec.MAX_EDGE_RECORDS ? rest : 0);
    }
    if (!hasEnd) {
      return null;
    }
    // Below a total, it takes less to be a note.
    Mark total =
        odd.end(-1).stream()
            .filter(mark -> mark.has(TOTALS))
            .findFirst()
            .orElseGet(this::labelInTail);
    if (total != null && odd.rows - total.row() <= MAX_EDGE_ROWS) {
      return ending(
          end.size() > odd.rows - total.row() && end.size() <= MAX_EDGE_ROWS ? end.get(0) : total);
    }
    List<Mark> prose = odd.end(PROSE);
    List<Mark> rows = end.subList(0, end.size() - prose.size());
    if (hasPattern
        && (isEdge(rows) || gap != null)
        && (any(rows, BREAKS) || odd.first(LABELLED).filter(rows::contains).isPresent())) {
      return ending(end.get(0));
    }
    Mark balance =
        odd.marks.stream()
            .filter(mark -> mark.row() == odd.rows - prose.size() - 1)
            .findFirst()
            .orElse(null);
    if (balance != null && balance.has(LONE) && isSetApart(balance)) {
      return ending(balance);
    }
    if (totals.last() != null) {
      long lines = odd.rows - totals.last().row();
      return footer(
          totals.last(),
          "the table seems to end with a total or a note, in " + Messages.count(lines, "line"),
          lines);
    }
    boolean mayBeValue =
        !prose.isEmpty() && Prose.mayBeValue(table) && !prose.get(0).has(AFTER_GAP);
    return mayBeValue ? ending(prose.get(0)) : null;
  }

  /** The only row with the label of a total, if a few follow it, such as an average; else null. */
  private @Nullable Mark labelInTail() {
    List<Mark> labelled = odd.marks.stream().filter(mark -> mark.has(TOTALS)).toList();
    long fromEnd = labelled.size() == 1 ? odd.rows - labelled.get(0).row() : Long.MAX_VALUE;
    return (fromEnd <= SumFinder.MAX_TAIL_ROWS && odd.rows > MAX_EDGE_ROWS)
        ? labelled.get(0)
        : null;
  }

  /** An odd row above a repeat of the header or, in a feed, above another record that is no row. */
  private @Nullable Mark firstJoint(int topRows) {
    Mark total = firstOf(mark -> mark.has(BEFORE_HEADER) && mark.has(BREAKS | TOTALS | LABELLED));
    if (total != null) {
      return total;
    }
    List<Mark> marks = table.pattern().recordType().isEmpty() ? List.of() : odd.marks;
    for (int i = topRows; i + 1 < Math.min(marks.size(), MAX_EDGE_ROWS); i++) {
      long next = marks.get(i).row() + 1;
      boolean isPair =
          marks.get(i + 1).row() == next
              && marks.get(i).has(BREAKS)
              && marks.get(i + 1).has(BREAKS);
      if (isPair && odd.rows - next > odd.end(BREAKS).size() && 2 * odd.breakers < odd.rows) {
        return marks.get(i);
      }
    }
    return null;
  }

  /** A blank line after every row sets nothing apart. */
  private boolean isSetApart(Mark mark) {
    return mark.row() > 0 && mark.has(AFTER_GAP) && odd.blanks + 1 < odd.rows;
  }

  private boolean startsTable(Mark mark, boolean hasPattern) {
    boolean restBreaks =
        odd.breakers - mark.breakers() == odd.rows - mark.row()
            && 100 * mark.breakers() <= mark.row();
    return (mark.has(HEADS) && isSetApart(mark) && mark.row() + 1 < odd.rows)
        || (mark.row() > 0
            && mark.has(AFTER_GAP)
            && mark.has(BREAKS | TOTALS)
            && (hasPattern || restBreaks));
  }

  /** Only the first of each kind is sure to have been kept. */
  private @Nullable Mark firstOf(Predicate<Mark> test) {
    return OddRows.KINDS_ENDING_TABLE.stream()
        .flatMap(kind -> odd.first(kind).stream())
        .filter(test)
        .min(Comparator.comparingLong(Mark::row))
        .orElse(null);
  }

  private static boolean any(List<Mark> marks, int flags) {
    return marks.stream().anyMatch(mark -> mark.has(flags));
  }

  private boolean isEdge(List<Mark> edge) {
    return edge.size() <= MAX_EDGE_ROWS && 2L * edge.size() <= odd.rows;
  }

  private Doubt ending(Mark odds) {
    Mark total = totals.last();
    Mark first = (total != null && total.row() < odds.row()) ? total : odds;
    long lines = odd.rows - first.row();
    String problem = "the table ends with %s unlike its rows, such as a total or a note";
    return footer(first, problem.formatted(Messages.count(lines, "line")), lines);
  }

  private static Doubt footer(Mark mark, String problem, long lines) {
    return new Doubt(
        mark.position(),
        problem,
        lines == 0 ? null : Answer.of(Setting.FOOTER, lines, "to leave that out"),
        Answer.of(Setting.FOOTER, 0, "if it is data"));
  }
}
