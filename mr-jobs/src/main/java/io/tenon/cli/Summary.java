package io.tenon.cli;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** The few lines that say what became of every row. */
final class Summary {
  private Summary() {}

  static List<String> lines(RunReport report) {
    return Stream.of(
            report.inputs().stream().map(Summary::line),
            report.outputs().stream().map(Summary::line),
            report.remarks().stream())
        .flatMap(lines -> lines)
        .toList();
  }

  private static String line(InputAccount input) {
    StringJoiner fates = new StringJoiner(", ", ": ", "").setEmptyValue("");
    long used = input.count(RowCounter.USED);
    if (input.isMatched()) {
      fates.add(Messages.number(used) + " matched");
      fates.add(Messages.number(input.count(RowCounter.UNMATCHED)) + " unmatched");
    } else if (used < input.count(RowCounter.READ)) {
      fates.add(Messages.number(used) + " used");
    }
    for (RowCounter counter : List.of(RowCounter.DROPPED, RowCounter.BAD, RowCounter.BLANK)) {
      if (input.count(counter) > 0) {
        fates.add(Messages.number(input.count(counter)) + " " + ListSyntax.keyword(counter));
      }
    }
    long skipped = input.count(RowCounter.SKIPPED);
    return "read "
        + Messages.count(input.count(RowCounter.READ), "row")
        + " from "
        + input.path()
        + fates
        + (skipped > 0 ? "; skipped " + Messages.count(skipped, "other line") : "");
  }

  private static String line(OutputAccount output) {
    return output.rows() == output.due()
        ? "wrote " + Messages.count(output.rows(), output.rowNoun()) + " to " + output.path()
        : output.path()
            + " was closed before it had taken all rows; at least "
            + Messages.number(output.rows())
            + " reached it";
  }
}
