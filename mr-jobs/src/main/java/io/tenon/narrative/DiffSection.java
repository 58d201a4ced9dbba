package io.tenon.narrative;

import io.tenon.accounts.RowCounter;
import io.tenon.report.Differences;
import io.tenon.report.Differences.Changes;
import io.tenon.text.Messages;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** How the rows of a diff differ, and in which columns. */
final class DiffSection {
  private static final int MAX_COLUMNS = 25;
  private static final int MAX_EXAMPLES = 3;

  private DiffSection() {}

  static List<Passage> of(Run run, Differences found) {
    List<Passage> passages =
        new ArrayList<>(List.of(Passage.heading("How the rows in both inputs compare")));
    Breakdown pairs = new Breakdown(List.of("Outcome", "Rows"));
    pairs.add("The same", Tone.GOOD, List.of(BigDecimal.valueOf(found.same())));
    if (found.tolerated() > 0) {
      pairs.add(
          "Within a tolerance", Tone.TOLERATED, List.of(BigDecimal.valueOf(found.tolerated())));
    }
    pairs.add("Changed", Tone.OPEN, List.of(BigDecimal.valueOf(found.changed())));
    passages.add(pairs.addingUpTo(run.labelOf(RowCounter.USED)));
    List<Changes> ranked =
        found.columns().stream()
            .filter(column -> column.rows() + column.tolerated() > 0)
            .sorted(
                Comparator.comparingLong(Changes::rows)
                    .thenComparingLong(Changes::tolerated)
                    .reversed())
            .toList();
    passages.add(Passage.paragraph(scopeOf(found.columns().size(), ranked.size())));
    addUncompared("only " + run.nameOf(0) + " has them", found.leftOnlyColumns(), passages);
    addUncompared("only " + run.nameOf(1) + " has them", found.rightOnlyColumns(), passages);
    addUncompared("an option leaves them out", found.uncomparedColumns(), passages);
    if (!ranked.isEmpty()) {
      addRanking(ranked, passages);
      addExamples(run, ranked, passages);
    }
    return passages;
  }

  private static String scopeOf(int compared, int differing) {
    if (compared == 0) {
      return "No column was compared besides those that pair the rows.";
    }
    return Messages.count(compared, "column")
        + (compared == 1 ? " was" : " were")
        + " compared. "
        + (differing == 0
            ? "These rows differ in none."
            : "These rows differ in " + Messages.number(differing) + ".");
  }

  private static void addUncompared(String why, List<String> columns, List<Passage> passages) {
    if (!columns.isEmpty()) {
      passages.add(
          Passage.paragraph(
              "Columns that were not compared, since "
                  + why
                  + ": "
                  + Messages.names(columns)
                  + "."));
    }
  }

  private static void addRanking(List<Changes> ranked, List<Passage> passages) {
    boolean tolerates = ranked.stream().anyMatch(column -> column.tolerated() > 0);
    int width = tolerates ? 3 : 2;
    long most = ranked.get(0).rows();
    List<List<Cell>> rows = new ArrayList<>();
    for (Changes column : ranked.stream().limit(MAX_COLUMNS).toList()) {
      rows.add(
          List.of(
                  Cell.of(column.column()),
                  Cell.ranked(column.rows(), most, Tone.OPEN),
                  Cell.of(column.tolerated()))
              .subList(0, width));
    }
    List<Changes> others = ranked.subList(rows.size(), ranked.size());
    if (!others.isEmpty()) {
      rows.add(sumOf(Messages.count(others.size(), "other column"), others).subList(0, width));
    }
    passages.add(Passage.subheading("Columns with the most changes"));
    passages.add(
        new Passage.Table(
            List.of("Column", "Changed values", "Within a tolerance").subList(0, width),
            rows,
            sumOf("All columns", ranked).subList(0, width)));
    passages.add(Passage.paragraph("A row counts once for each column in which it differs."));
  }

  private static List<Cell> sumOf(String label, List<Changes> columns) {
    return List.of(
        Cell.of(label),
        Cell.of(columns.stream().mapToLong(Changes::rows).sum()),
        Cell.of(columns.stream().mapToLong(Changes::tolerated).sum()));
  }

  private static void addExamples(Run run, List<Changes> ranked, List<Passage> passages) {
    List<List<Cell>> rows = new ArrayList<>();
    for (Changes column : ranked.stream().limit(MAX_COLUMNS).toList()) {
      for (Differences.Example example : column.examples().stream().limit(MAX_EXAMPLES).toList()) {
        rows.add(
            List.of(
                Cell.of(column.column()),
                Cell.of(example.key()),
                new Cell.Value(example.left()),
                new Cell.Value(example.right())));
      }
    }
    if (!rows.isEmpty()) {
      passages.add(Passage.subheading("Examples of changed values"));
      passages.add(
          new Passage.Table(
              List.of("Column", "Key", run.nameOf(0), run.nameOf(1)), rows, List.of()));
    }
  }
}
