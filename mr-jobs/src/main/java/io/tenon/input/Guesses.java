package io.tenon.input;

import java.io.Serializable;
import java.util.List;

/**
 * What an input's first rows have suggested, for readers to gather evidence on.
 *
 * @param values the readings of columns
 * @param watchesAll whether the spellings of the other columns are counted too
 * @param binding whether a row that contradicts a guess stops the reader
 */
public record Guesses(List<ValueGuess> values, boolean watchesAll, boolean binding)
    implements Serializable {
  public static final Guesses NONE = new Guesses(List.of(), false, false);

  /** For a reader that counts the spellings in all these columns, whatever it finds. */
  Guesses reopened() {
    return new Guesses(values.stream().map(ValueGuess::reopened).toList(), watchesAll, false);
  }

  boolean isAbout(int column) {
    for (ValueGuess guess : values) {
      if (guess.column() == column) {
        return true;
      }
    }
    return false;
  }
}
