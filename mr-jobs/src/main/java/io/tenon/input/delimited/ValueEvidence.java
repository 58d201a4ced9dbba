package io.tenon.input.delimited;

import io.tenon.bytes.Slice;
import io.tenon.format.Row;
import io.tenon.input.Guesses;
import io.tenon.input.Input;
import io.tenon.input.InputFile;
import io.tenon.input.WrongGuessException;
import io.tenon.key.Key;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.Spelling;
import io.tenon.key.spelling.SpellingCounter;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.text.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Gathers a chunk's evidence for the {@link Guesses} about its values. */
final class ValueEvidence {
  private final Input input;
  private final String fileName;
  private final int[] columns;
  private final SpellingCounter[] counters;
  private final boolean guessesOneColumn;
  private final SpellingDetector detector = new SpellingDetector();
  private long delimitedRows;

  ValueEvidence(Input input, InputFile file) {
    this.input = input;
    fileName = file.name();
    Set<Integer> guessed = new TreeSet<>();
    for (Key.Part guess : input.guesses().open()) {
      guessed.add(guess.column());
    }
    for (int column = 0; input.guesses().watchesAll() && column < input.fieldsOf(file); column++) {
      guessed.add(column);
    }
    columns = new int[guessed.size()];
    counters = new SpellingCounter[columns.length];

    int next = 0;
    for (int column : guessed) {
      columns[next] = column;
      counters[next++] = new SpellingCounter(detector, input.options().nulls());
    }
    guessesOneColumn =
        input.fieldsOf(file) == 1 && input.options().delimiter() == null && !file.text().isSheet();
  }

  void add(Row row) {
    for (int i = 0; i < columns.length; i++) {
      Spelling novel = counters[i].add(row.value(columns[i]));
      if (novel != null && input.guesses().binding()) {
        requireFit(input.guesses().open(), novel, columns[i], row);
      }
    }
    if (guessesOneColumn && !row.isQuoted(0) && holdsDelimiter(row.raw())) {
      delimitedRows++;
    }
  }

  /**
   * A row is bad only if no other reading of its column might accept the value that was refused.
   */
  void requireTrulyBad(Row row) {
    for (Key.Part guess : input.guesses().firm()) {
      Slice value = row.value(guess.column()).trim();
      if (!new NullMatcher(input.options().nulls()).isNull(value)) {
        requireFit(List.of(guess), detector.of(value), guess.column(), row);
      }
    }
  }

  private void requireFit(List<Key.Part> guesses, Spelling spelling, int column, Row row) {
    for (Key.Part guess : guesses) {
      if (guess.column() == column && guess.format().isContradictedBy(spelling)) {
        throw new WrongGuessException(
            input
                .options()
                .advise(
                    "%s: %s in column %s is unlike the first rows, which have %s; give the column's"
                        + " type with --types, or its decimal mark with --decimal",
                    fileName,
                    Messages.quote(row.value(column).toString()),
                    Messages.quote(guess.name()),
                    guess.format().describe()));
      }
    }
  }

  private static boolean holdsDelimiter(Slice text) {
    for (int at = text.from(); at < text.to(); at++) {
      byte b = text.bytes()[at];
      if (b == ';' || b == '\t' || b == '|' || b == 1) {
        return true;
      }
    }
    return false;
  }

  long delimitedRows() {
    return delimitedRows;
  }

  Map<Integer, ColumnEvidence> evidence() {
    Map<Integer, ColumnEvidence> evidence = new HashMap<>();
    for (int i = 0; i < columns.length; i++) {
      evidence.put(columns[i], counters[i].evidence());
    }
    return evidence;
  }
}
