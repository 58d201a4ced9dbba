package io.tenon.cli;

import io.tenon.accounts.Audit;
import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The few lines that say what became of every row. */
final class Summary {
  private Summary() {}

  static List<String> lines(RunReport report) {
    List<String> lines = new ArrayList<>();
    report.inputs().forEach(input -> lines.add(input.rows().line(input.path(), input.isMatched())));
    for (InputAccount input : report.inputs()) {
      for (int total = 0; total < input.totals().size(); total++) {
        lines.add(totalLine(input, total));
      }
    }
    report.outputs().forEach(output -> lines.add(line(output)));
    Audit audit = report.audit();
    if (audit != null && audit.spec().output().report() != null) {
      lines.add("wrote the report to " + audit.spec().output().report());
    }
    lines.addAll(report.remarks());
    return lines;
  }

  /** It names the fates that the input's line does. */
  private static String totalLine(InputAccount input, int total) {
    StringJoiner fates = new StringJoiner(", ", ": ", "").setEmptyValue("");
    boolean areAllUsed = input.count(RowCounter.USED) == input.count(RowCounter.READ);
    for (RowCounter fate : RowCounter.SUMMED.subList(1, RowCounter.SUMMED.size())) {
      boolean isShown =
          fate == RowCounter.USED
              ? input.isMatched() || !areAllUsed
              : input.count(fate) > 0 || (fate == RowCounter.UNMATCHED && input.isMatched());
      if (isShown) {
        String word =
            fate == RowCounter.USED && input.isMatched() ? "matched" : ListSyntax.keyword(fate);
        fates.add(Messages.number(input.sum(fate, total)) + " " + word);
      }
    }
    return "%s of %s adds up to %s%s"
        .formatted(
            Messages.name(input.totals().get(total)),
            input.path(),
            Messages.number(input.sum(RowCounter.READ, total)),
            fates);
  }

  private static String line(OutputAccount output) {
    int parts = output.partNames().size();
    String place =
        parts < 2
            ? output.path()
            : output.path().endsWith("/")
                ? "%s parts in %s".formatted(Messages.number(parts), output.path())
                : "%s files, from %s".formatted(Messages.number(parts), output.path());
    return output.rows() == output.due()
        ? "wrote " + Messages.count(output.rows(), output.rowNoun()) + " to " + place
        : output.path()
            + " was closed before it had taken all rows; at least "
            + Messages.number(output.rows())
            + " reached it";
  }
}
