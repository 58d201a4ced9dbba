package io.tenon.input;

import io.tenon.bytes.Slice;
import io.tenon.format.FieldValues;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.KeySpellings;
import io.tenon.key.spelling.Spelling;
import io.tenon.key.spelling.SpellingCounter;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.shaping.Shaper;
import io.tenon.spec.KeyType;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Gathers a chunk's evidence for the guesses about its values. */
final class ValueEvidence {
  private static final boolean[] NO_ROWS = new boolean[RowBatch.MAX_ROWS];

  private final Input input;
  private final String fileName;
  private final int[] columns;
  private final boolean[] summed;
  private final SpellingCounter[] counters;

  /**
   * Counts the filtered rows, where those count apart. Such rows show a column's decimal mark or
   * pattern, but not its type, currency or unit. A total has all rows, so for its column they count
   * in full.
   */
  private final @Nullable SpellingCounter[] ofFiltered;

  /** The first row of the batch that contradicts a guess, and what it is to throw. */
  private int contradictingRow;

  private @Nullable WrongGuessException contradiction;

  /** For each guess, what looks at the values of a refused row. */
  private final List<KeySpellings> refusedSpellings = new ArrayList<>();

  ValueEvidence(Input input, SourceFile file, SpellingDetector detector) {
    this.input = input;
    fileName = file.name();
    Map<Integer, Boolean> checksDates = new TreeMap<>();
    for (ValueGuess guess : input.guesses()) {
      refusedSpellings.add(new KeySpellings(detector, guess.isUntyped()));
      if (!guess.firm()) {
        // A key of dates parses each itself, and refuses one that no calendar has.
        boolean keyChecks = input.binding() && guess.format().type() == KeyType.DATE;
        checksDates.merge(guess.column(), guess.isUntyped() && !keyChecks, Boolean::logicalOr);
      }
    }
    int fields = input.columns().storedSize() - file.folderValues().size();
    for (int column = 0; column < fields; column++) {
      if (input.watches(column)) {
        checksDates.putIfAbsent(column, false);
      }
    }
    columns = new int[checksDates.size()];
    counters = new SpellingCounter[columns.length];
    ofFiltered = new SpellingCounter[columns.length];
    summed = new boolean[columns.length];
    int next = 0;
    for (Map.Entry<Integer, Boolean> column : checksDates.entrySet()) {
      columns[next] = column.getKey();
      summed[next] = input.shaping().totals().has(column.getKey());
      if (!input.shaping().conditions().isEmpty()
          && !summed[next]
          && !isOnlyUntyped(column.getKey())) {
        ofFiltered[next] =
            new SpellingCounter(new KeySpellings(detector, false), input.source().nulls());
      }
      counters[next++] =
          new SpellingCounter(
              new KeySpellings(detector, column.getValue()), input.source().nulls());
    }
  }

  private boolean isOnlyUntyped(int column) {
    return input.guesses().stream()
        .filter(guess -> guess.column() == column)
        .map(ValueGuess::isUntyped)
        .reduce(Boolean::logicalAnd)
        .orElse(false);
  }

  /** Returns whether every row of the batch fits the guesses. */
  boolean add(Shaper batch) {
    contradiction = null;
    for (int i = 0; i < columns.length; i++) {
      int column = columns[i];
      SpellingCounter counter = counters[i];
      SpellingCounter.Listener check =
          (novel, row) -> check(column, novel, counter.unit(), batch, row);
      counter.addAll(batch.column(column), summed[i] ? NO_ROWS : batch.filtered(), false, check);
      SpellingCounter filtered = ofFiltered[i];
      if (filtered != null) {
        filtered.addAll(
            batch.column(column),
            batch.filtered(),
            true,
            (novel, row) -> checkNotation(column, novel, batch, row));
      }
    }
    return contradiction == null;
  }

  private void checkNotation(int column, Spelling spelling, Shaper batch, int row) {
    if (spelling.isValue()) {
      check(column, spelling.withoutCurrency(), new Slice(), batch, row);
    }
  }

  private void check(int column, Spelling spelling, Slice unit, Shaper batch, int row) {
    try {
      for (ValueGuess guess : input.guesses()) {
        if (input.binding() && guess.column() == column && !guess.firm()) {
          requireFit(guess, spelling, unit, batch.row(row));
        }
      }
    } catch (WrongGuessException e) {
      if (contradiction == null || row < contradictingRow) {
        contradiction = e;
        contradictingRow = row;
      }
    }
  }

  /** Whether this row of the last batch is the first that contradicts a guess. */
  boolean contradicts(int row) {
    return contradiction != null && row == contradictingRow;
  }

  /** Throws if this row of the last batch {@link #contradicts} a guess. */
  void requireFit(int row) {
    if (contradiction != null && contradicts(row)) {
      throw contradiction;
    }
  }

  /**
   * A row is bad only if no other reading of its column might accept the value that was refused.
   */
  void requireTrulyBad(FieldValues row) {
    NullMatcher nulls = new NullMatcher(input.source().nulls());
    for (int i = 0; i < refusedSpellings.size(); i++) {
      ValueGuess guess = input.guesses().get(i);
      Slice value = row.value(guess.column()).trim();
      if (!nulls.isNull(value)) {
        KeySpellings spellings = refusedSpellings.get(i);
        requireFit(guess, spellings.of(value), spellings.unit(), row);
      }
    }
  }

  private void requireFit(ValueGuess guess, Spelling spelling, Slice unit, FieldValues row) {
    if (guess.isContradictedBy(spelling, unit)) {
      boolean marked =
          spelling.hasUnit()
              || !guess.format().unit().isEmpty()
              || (guess.format().currencySigns() != null && !spelling.currency().isEmpty());
      String remedy =
          marked && !guess.isUntyped()
              ? "Pig knows only their units and currencies, so use the tenon command"
              : guess.isUntyped()
                  ? "give the column's type with --types, or its decimal mark with --decimal"
                  : guess.format().type() == KeyType.NUM
                      ? "give its decimal mark with --decimal"
                      : "give its pattern with --types, as in day:date(dd/MM/yyyy)";
      String value = Messages.quote(row.value(guess.column()).toString());
      String template = "%s: %s in column %s is unlike the first rows, which have %s; " + remedy;
      String column = Messages.name(guess.name());
      throw new WrongGuessException(
          input.options().advise(template, fileName, value, column, guess.format().describe()));
    }
  }

  Map<Integer, ColumnEvidence> evidence() {
    Map<Integer, ColumnEvidence> evidence = new HashMap<>();
    for (int i = 0; i < columns.length; i++) {
      SpellingCounter filtered = ofFiltered[i];
      ColumnEvidence kept = counters[i].evidence();
      evidence.put(
          columns[i], filtered == null ? kept : kept.plus(filtered.evidence().onlyNotations()));
    }
    return evidence;
  }
}
