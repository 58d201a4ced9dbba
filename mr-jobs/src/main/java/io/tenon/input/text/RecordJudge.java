package io.tenon.input.text;

import io.tenon.format.Row;
import io.tenon.input.Answer;
import io.tenon.input.Answer.Setting;
import io.tenon.text.Messages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells a file's rows from its other lines, and notes which of the rows are odd. */
final class RecordJudge {
  final RowFitter fitter;
  final HeaderRepeats repeats;
  final PatternMatcher pattern;
  private final TextTable table;
  private final LaidOutFile file;

  /** A line that can be neither read nor left out on a guess. */
  record Dilemma(String problem, List<Answer> answers) {
    Dilemma(String problem, Answer... answers) {
      this(problem, List.of(answers));
    }
  }

  RecordJudge(TextTable table, LaidOutFile file, boolean stopsIfWider) {
    this.table = table;
    this.file = file;
    fitter = new RowFitter(table, file, stopsIfWider);
    repeats = new HeaderRepeats(table, file.layout());
    pattern = new PatternMatcher(table, file);
  }

  /** Brings the record to the file's columns, and returns its {@link OddRows} flags. */
  int fit(Row row, int firstFilled) {
    if (firstFilled < 0) {
      fitter.fitBlank(row);
      return 0;
    }
    int totals = TotalsRow.isLabel(row, firstFilled) ? OddRows.TOTALS : 0;
    fitter.fit(row);
    int flags = pattern.flagsOf(row);
    // Only a row that is odd already is worth the search for a word, as in North Total.
    boolean hasWord =
        flags != 0
            && TotalsRow.wordIn(row.value(row.firstFilled() < 0 ? 0 : row.firstFilled()).toString())
                != null;
    return flags | totals | (hasWord ? OddRows.TOTALS : 0);
  }

  /** Below {@code key=value} folders, a row of nulls still has the folders' values. */
  boolean keepsBlankRow(Row row) {
    return !row.isComment()
        && (table.options().keepBlankRows()
            || table.options().countsBlankRow(row.isEmptyLine())
            || (!file.folderValues().isEmpty()
                && row.size() > 1
                && row.size() == table.fieldsOf(file)));
  }

  boolean isOutOfPlace(Row row) {
    return repeats.isHeader(row)
        || repeats.isTitle(row)
        || repeats.isHeaderInAnotherOrder(row)
        || (row.quotesLineBreak() && fitter.swallowsRows(row));
  }

  /** Whether only {@code --footer} keeps this line from being a row. */
  boolean readsAsRow(Row row, int firstFilled) {
    return row.size() >= table.fieldsOf(file)
        && !TotalsRow.isLabel(row, firstFilled)
        && !repeats.isHeader(row)
        && new RowFitter(table, file).accepts(row)
        && (pattern.flagsOf(row) & OddRows.BREAKS) == 0;
  }

  /** Notes a record that {@link #isOutOfPlace}. Returns null if it may be left out. */
  @Nullable Dilemma noteOutOfPlace(Row row, long position, OddRows odd) {
    if (repeats.isHeader(row)) {
      if (repeats.mayBeData(row, pattern)) {
        return new Dilemma(
            Messages.quote(row.text().toString()) + " could be the header again, or a row",
            Answer.of(Setting.REPEATED_HEADER, "skip", "to leave it out"),
            Answer.of(Setting.REPEATED_HEADER, "keep", "if it is data"));
      }
      odd.addHeader();
      return null;
    }
    if (repeats.isTitle(row)) {
      if (repeats.mayBeData(row, pattern)) {
        odd.addRowLikeTitle(position);
      }
      return null;
    }
    if (repeats.isHeaderInAnotherOrder(row)) {
      return new Dilemma(
          "the header comes again, with its names in another order; give the files that were joined"
              + " here as several inputs, or as a folder");
    }
    return new Dilemma(
        "a quoted field takes in lines that look like whole rows",
        Answer.of(Setting.QUOTE, "", "if quotes are plain text in this file"),
        Answer.of(Setting.QUOTE, "\"", "if they enclose fields"));
  }
}
