package io.tenon.input.text.layout;

import io.tenon.format.Dialect;
import io.tenon.input.Answer;
import io.tenon.input.Answer.Setting;
import io.tenon.input.Question;
import io.tenon.spec.Separator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Asks which of the best candidates is meant. */
final class LayoutQuestion {
  private static final int MAX_RIVALS = 2;

  private LayoutQuestion() {}

  /** There may be no rivals, if the best one skips a line that only an option may skip. */
  static Question between(Candidate best, List<Candidate> rivals) throws IOException {
    FirstRecords head = best.head;
    Candidate other = rivals.stream().filter(rival -> rival.head != head).findFirst().orElse(null);
    if (other != null) {
      boolean isDelimiter = !other.head.delimiter().equals(head.delimiter());
      return new Question(
          new Question.Place(head.file, 0, 0, head.options),
          isDelimiter
              ? "more than one delimiter fits"
              : "single quotes could enclose fields, or be part of the values",
          dialectOf(head.dialect, isDelimiter),
          dialectOf(other.head.dialect, isDelimiter));
    }
    List<Answer> answers = new ArrayList<>(List.of(startingAt(best)));
    rivals.stream().limit(MAX_RIVALS).forEach(rival -> answers.add(startingAt(rival)));
    Line upper = best.spared;
    if (upper != null) {
      Answer asHeader = startingAt(upper, true, false);
      Answer asRow = startingAt(upper, false, false).and(Setting.SKIP, upper.number() - 1);
      answers.addAll(best.sparesRow ? List.of(asRow, asHeader) : List.of(asHeader, asRow));
    }
    Line second = upper != null ? upper : rivals.get(0).top();
    Line first = second.number() < best.top().number() ? second : best.top();
    if (first.width() == 1 && best.grid.fields > 1 && head.options.delimiter() == null) {
      boolean hasDecimalCommas =
          best.grid.rows.stream().allMatch(row -> head.spellings.isValue(row.text()));
      Answer oneColumn =
          Answer.of(
                  Setting.DELIMITER,
                  head.delimiter().equals("\t") ? ";" : "\t",
                  "to read one column")
              .and(Setting.HEADER, first.number());
      answers.add(hasDecimalCommas ? 0 : answers.size(), oneColumn);
    }
    Line last = second.number() < best.top().number() ? best.top() : second;
    long line = head.lineAt(last.start().offset());
    String problem =
        first.number() == last.number()
            ? "this could be the header or the first row"
            : best.sparesRow
                ? "this reads as a row, though the table seems to start in line " + line
                : "the table could start here or in line " + line;
    return new Question(head.placeOf(first), problem, answers.stream().distinct().toList(), "");
  }

  private static Answer dialectOf(Dialect dialect, boolean byDelimiter) {
    if (byDelimiter) {
      Separator delimiter = dialect.delimiter();
      return Answer.of(
          delimiter.isRegex() ? Setting.DELIMITER_REGEX : Setting.DELIMITER, delimiter.text(), "");
    }
    Answer quote = Answer.of(Setting.QUOTE, dialect.quote(), "");
    return dialect.escape().isEmpty() ? quote : quote.and(Setting.ESCAPE, dialect.escape());
  }

  private static Answer startingAt(Candidate candidate) {
    return startingAt(candidate.top(), candidate.hasHeader, candidate.isRuleBelow());
  }

  private static Answer startingAt(Line top, boolean isHeader, boolean isRuleBelow) {
    long skip = isHeader ? (isRuleBelow ? 1 : 0) : top.number() - 1;
    Answer header = Answer.of(Setting.HEADER, isHeader ? top.number() : 0, "");
    return skip == 0 ? header : header.and(Setting.SKIP, skip);
  }
}
