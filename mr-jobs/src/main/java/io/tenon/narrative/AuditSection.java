package io.tenon.narrative;

import io.tenon.accounts.Audit;
import io.tenon.accounts.InputAccount;
import io.tenon.report.Differences;
import io.tenon.report.Reconciliation;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What was assumed, and what it takes to repeat the run. */
final class AuditSection {
  private static final int MAX_REMARKS = 100;
  private static final int MAX_COMMAND_LINES = 200;
  private static final int LINE_CHARS = 84;

  private AuditSection() {}

  static List<Passage> of(Run run) {
    List<Passage> passages = new ArrayList<>();
    List<String> remarks = remarksOn(run);
    if (!remarks.isEmpty()) {
      passages.add(Passage.heading("Assumptions and remarks"));
      bounded(remarks, MAX_REMARKS, "and %s more")
          .forEach(remark -> passages.add(Passage.remark(remark)));
    }
    passages.add(Passage.heading("How to repeat it"));
    passages.add(new Passage.Listing(commandLines(run.audit().command())));
    passages.add(new Passage.Fact("Version", "Tenon " + run.audit().version()));
    run.inputIndexes().forEach(index -> addInput(run, index, passages));
    return passages;
  }

  /** Findings that have a section of their own are not said again. */
  private static List<String> remarksOn(Run run) {
    List<String> remarks = new ArrayList<>(run.audit().assumptions());
    remarks.addAll(run.report().remarks());
    run.finding(Reconciliation.class).ifPresent(found -> remarks.removeAll(found.lines()));
    run.finding(Differences.class).ifPresent(found -> remarks.removeAll(found.lines()));
    return remarks;
  }

  private static List<String> commandLines(List<String> pieces) {
    List<String> filled = new ArrayList<>();
    for (String piece : pieces) {
      int open = filled.size() - 1;
      if (open >= 0 && filled.get(open).length() + piece.length() < LINE_CHARS) {
        filled.set(open, filled.get(open) + " " + piece);
      } else {
        filled.add(piece);
      }
    }
    List<String> lines = bounded(filled, MAX_COMMAND_LINES, "# and %s more lines");
    int last = lines.size() - 1;
    return IntStream.rangeClosed(0, last)
        .mapToObj(line -> (line > 0 ? "  " : "") + lines.get(line) + (line < last ? " \\" : ""))
        .toList();
  }

  private static List<String> bounded(List<String> all, int most, String rest) {
    return all.size() <= most
        ? all
        : Stream.concat(
                all.stream().limit(most),
                Stream.of(rest.formatted(Messages.number(all.size() - most))))
            .toList();
  }

  private static void addInput(Run run, int index, List<Passage> passages) {
    InputAccount input = run.input(index);
    Audit.Source source = run.audit().sources().get(index);
    passages.add(Passage.subheading(run.nameOf(index)));
    passages.add(new Passage.Fact("Path", input.path()));
    passages.add(
        new Passage.Fact(
            "Size",
            Messages.count(source.bytes(), "byte")
                + " in "
                + Messages.count(source.files(), "file")));
    if (!input.keys().isEmpty()) {
      passages.add(new Passage.Fact("Keys", input.keys()));
    }
    if (!source.pins().isEmpty()) {
      passages.add(new Passage.Fact("Detected settings", source.pins()));
    }
  }
}
