package io.tenon.narrative;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.spec.Verb;
import io.tenon.text.Messages;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Each input's rows and totals by fate. */
final class InputSection {
  private static final List<RowCounter> FATES =
      List.of(
          RowCounter.USED,
          RowCounter.UNMATCHED,
          RowCounter.DROPPED,
          RowCounter.FILTERED,
          RowCounter.BAD,
          RowCounter.BLANK);

  /** More totals would not fit side by side on a printed page. */
  private static final int TOTALS_PER_TABLE = 3;

  private InputSection() {}

  static List<Passage> of(Run run) {
    List<Passage> passages = new ArrayList<>(List.of(Passage.heading("What became of every row")));
    for (int index : run.inputIndexes()) {
      InputAccount input = run.input(index);
      passages.add(Passage.subheading(run.nameOf(index)));
      for (int first = 0; first < Math.max(input.totals().size(), 1); first += TOTALS_PER_TABLE) {
        passages.add(tableOf(run, input, first));
      }
      if (input.count(RowCounter.BAD) > 0 && !input.totals().isEmpty()) {
        passages.add(Passage.paragraph("An amount that could not be read is in no sum."));
      }
      long skipped = input.count(RowCounter.SKIPPED);
      if (skipped > 0) {
        passages.add(
            Passage.paragraph(
                "Not counted as rows: "
                    + Messages.count(skipped, "line")
                    + " of titles, comments, footers or repeated headers."));
      }
    }
    return passages;
  }

  private static Passage tableOf(Run run, InputAccount input, int firstTotal) {
    int end = Math.min(firstTotal + TOTALS_PER_TABLE, input.totals().size());
    List<String> header = new ArrayList<>(List.of("Outcome", "Rows"));
    header.addAll(input.totals().subList(firstTotal, end));
    Breakdown table = new Breakdown(header);
    for (RowCounter fate : FATES) {
      if (input.count(fate) > 0
          || fate == RowCounter.USED
          || (fate == RowCounter.UNMATCHED && input.isMatched())) {
        List<BigDecimal> values = new ArrayList<>(List.of(BigDecimal.valueOf(input.count(fate))));
        IntStream.range(firstTotal, end).forEach(total -> values.add(input.sum(fate, total)));
        table.add(run.labelOf(fate), toneOf(fate, run.verb()), values);
      }
    }
    return table.addingUpTo("All rows read");
  }

  private static Tone toneOf(RowCounter fate, Verb verb) {
    return switch (fate) {
      // A diff's rows that have a partner may still differ from it.
      case USED -> verb == Verb.DIFF ? Tone.NEUTRAL : Tone.GOOD;
      case UNMATCHED -> Tone.OPEN;
      case BAD -> Tone.BAD;
      default -> Tone.ASIDE;
    };
  }
}
