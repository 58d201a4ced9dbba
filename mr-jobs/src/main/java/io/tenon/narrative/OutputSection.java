package io.tenon.narrative;

import io.tenon.accounts.Audit;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** What was written and what was held back, and the sizes of a partitioning's parts. */
final class OutputSection {
  private static final int MAX_PARTS = 30;

  private OutputSection() {}

  static List<Passage> of(Run run) {
    List<Passage> passages = new ArrayList<>(List.of(Passage.heading("What was written")));
    for (OutputAccount output : run.report().outputs()) {
      String rows = Messages.count(output.rows(), "row");
      String taken =
          output.rows() < output.due()
              ? "at least " + rows + " of " + Messages.number(output.due())
              : rows;
      passages.add(
          new Passage.Fact(contentOf(run, output.name()), placeOf(output.path()) + ": " + taken));
    }
    for (Audit.Withheld output : run.audit().withheld()) {
      passages.add(
          new Passage.Fact(
              contentOf(run, output.name()),
              placeOf(output.path()) + ": not written, since a check failed"));
    }
    return passages;
  }

  private static String placeOf(String path) {
    return path.equals("-") ? "standard output" : path;
  }

  private static String contentOf(Run run, String option) {
    return switch (option) {
      case "rejects" -> run.unmatchedRowsOf(0);
      case "right-rejects" -> run.unmatchedRowsOf(1);
      case "dropped" -> run.labelOf(RowCounter.DROPPED);
      case "bad-rows" -> "Bad rows";
      default -> "The result";
    };
  }

  /** Nothing unless parts were written. */
  static List<Passage> ofParts(Run run) {
    return run.output("output")
        .filter(result -> !result.partRows().isEmpty())
        .map(OutputSection::ofParts)
        .orElse(List.of());
  }

  private static List<Passage> ofParts(OutputAccount result) {
    List<Long> sizes = result.partRows();
    long largest = Collections.max(sizes);
    boolean listsAll = sizes.size() <= MAX_PARTS;
    List<Integer> listed =
        IntStream.range(0, sizes.size())
            .boxed()
            .sorted(Comparator.comparingLong(part -> listsAll ? part : -sizes.get(part)))
            .limit(MAX_PARTS)
            .toList();
    List<List<Cell>> rows = new ArrayList<>();
    for (int part : listed) {
      rows.add(
          List.of(
              Cell.of(result.partNames().get(part)),
              Cell.ranked(sizes.get(part), largest, Tone.NEUTRAL)));
    }
    if (!listsAll) {
      long rest = result.rows() - listed.stream().mapToLong(sizes::get).sum();
      rows.add(
          List.of(Cell.of(Messages.count(sizes.size() - MAX_PARTS, "other part")), Cell.of(rest)));
    }
    long empty = Collections.frequency(sizes, 0L);
    String spread =
        "The largest part has %s, and the smallest %s."
                .formatted(Messages.count(largest, "row"), Messages.number(Collections.min(sizes)))
            + (empty > 1 ? " " + Messages.count(empty, "part") + " are empty." : "")
            + (listsAll ? "" : " The largest are listed.");
    return List.of(
        Passage.heading("The sizes of the parts"),
        Passage.paragraph(spread),
        new Passage.Table(
            List.of("Part", "Rows"), rows, List.of(Cell.of("All parts"), Cell.of(result.rows()))));
  }
}
