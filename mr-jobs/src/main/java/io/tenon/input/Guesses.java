package io.tenon.input;

import io.tenon.key.Key;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an input's first rows have suggested, for readers to gather evidence on.
 *
 * @param open the readings that only a count of every value can bear out
 * @param firm the readings that stand unless they refuse a value
 * @param watchesAll whether the spellings of the other columns are counted too
 * @param binding whether a row that contradicts a guess stops the reader
 */
public record Guesses(
    List<Key.Part> open,
    List<Key.Part> firm,
    RowPattern pattern,
    boolean watchesAll,
    boolean binding)
    implements Serializable {
  public static final Guesses NONE =
      new Guesses(List.of(), List.of(), RowPattern.NONE, false, false);

  /** For a reader that counts the spellings in all these columns, whatever it finds. */
  Guesses reopened() {
    return new Guesses(
        Stream.concat(open.stream(), firm.stream()).toList(),
        List.of(),
        pattern,
        watchesAll,
        false);
  }
}
