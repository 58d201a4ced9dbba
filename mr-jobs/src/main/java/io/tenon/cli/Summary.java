package io.tenon.cli;

import io.tenon.job.Ledger;
import io.tenon.job.Outcome;
import io.tenon.output.Outputs;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The few lines that say what became of every row. */
final class Summary {
  private Summary() {}

  static List<String> lines(Verb verb, Outcome outcome) {
    List<String> lines = new ArrayList<>();
    for (Ledger.Account input : outcome.inputs()) {
      StringJoiner fates = new StringJoiner(", ", ": ", "").setEmptyValue("");
      if (verb == Verb.JOIN) {
        String passedOver =
            input.passedOver() == 0
                ? ""
                : " (" + Messages.number(input.passedOver()) + " passed over by --match)";
        fates
            .add(Messages.number(input.used()) + " matched" + passedOver)
            .add(Messages.number(input.unmatched()) + " unmatched");
      } else if (input.used() < input.read()) {
        fates.add(Messages.number(input.used()) + " used");
      }
      if (input.bad() > 0) {
        fates.add(Messages.number(input.bad()) + " bad");
      }
      if (input.blank() > 0) {
        fates.add(Messages.number(input.blank()) + " blank");
      }
      lines.add(
          "read "
              + Messages.count(input.read(), "row")
              + " from "
              + input.name()
              + fates
              + (input.skipped() > 0
                  ? "; skipped " + Messages.count(input.skipped(), "other line")
                  : ""));
    }
    for (Outputs.Published output : outcome.outputs()) {
      String kind =
          switch (output.role()) {
            case OUTPUT -> "row";
            case REJECTS -> "unmatched left row";
            case RIGHT_REJECTS -> "unmatched right row";
            case BAD_ROWS -> "bad row";
          };
      lines.add(
          output.rows() == output.due()
              ? "wrote " + Messages.count(output.rows(), kind) + " to " + output.name()
              : output.name()
                  + " was closed before it had taken all rows; at least "
                  + Messages.number(output.rows())
                  + " reached it");
    }
    lines.addAll(outcome.remarks());
    return lines;
  }
}
