package io.tenon.narrative;

import io.tenon.text.Messages;
import java.math.BigDecimal;
import java.util.List;

/** One cell of a {@link Passage.Table}. */
public sealed interface Cell {
  Cell EMPTY = new Words("");

  String text();

  /** A label or a name. */
  record Words(String text) implements Cell {
    public Words {
      text = SafeText.of(text);
    }
  }

  /** A value from a user's row, in which spaces and emptiness matter. */
  record Value(String text) implements Cell {
    public Value {
      text = Messages.shownName(SafeText.of(text));
    }
  }

  /** A count or a sum. */
  record Figure(BigDecimal value, List<Bar> bars) implements Cell {
    @Override
    public String text() {
      return Messages.number(value);
    }
  }

  /** Its ends are shares of its column's width. */
  record Bar(double from, double to, Tone tone) {}

  static Cell of(String text) {
    return new Words(text);
  }

  static Cell of(BigDecimal sum) {
    return new Figure(sum, List.of());
  }

  static Cell of(long count) {
    return of(BigDecimal.valueOf(count));
  }

  /** A count whose bar is its share of the largest in its column. */
  static Cell ranked(long count, long largest, Tone tone) {
    return new Figure(
        BigDecimal.valueOf(count),
        List.of(new Bar(0, (double) count / Math.max(largest, 1), tone)));
  }
}
