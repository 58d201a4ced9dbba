package io.tenon.diff;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.columns.ColumnPair;
import io.tenon.columns.Side;
import io.tenon.input.InputFile.StoredType;
import io.tenon.input.TableSource;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.Zones;
import io.tenon.spec.DecimalMark;
import java.io.Serializable;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How a column is compared that has number or date cells on one side or both. Such a column may
 * hold text too, so no value is refused, and only what a cell's format adds to its value is taken
 * off.
 *
 * @param marks each side's decimal mark; none unless numbers are compared by value
 * @param zones those of each side; none unless dates are compared by value
 * @param isPadded whether zeros before a number come from a format. In text, they count
 */
record StoredValues(List<DecimalMark> marks, List<Zones> zones, boolean isPadded)
    implements Serializable {
  private static final int TEXT = 0;
  private static final int NUMBER = 1;

  /** Null if the column is text on both sides. */
  static @Nullable StoredValues of(ColumnPair columns, TableSource left, TableSource right) {
    Predicate<StoredType> either =
        type -> left.stores(type, columns.left()) || right.stores(type, columns.right());
    boolean numbers =
        (hasOnlyTrueNumbers(left, columns.left()) || hasOnlyTrueNumbers(right, columns.right()))
            && hasSureMark(left)
            && hasSureMark(right);
    boolean dates = either.test(StoredType.DATE);
    if (!numbers && !dates) {
      return null;
    }
    Zones ofLeft = Zones.of(left.options().zone());
    Zones ofRight = Zones.of(right.options().zone());
    return new StoredValues(
        numbers ? List.of(markOf(left), markOf(right)) : List.of(),
        dates
            ? List.of(ofLeft.between(ofLeft, ofRight), ofRight.between(ofLeft, ofRight))
            : List.of(),
        either.test(StoredType.PADDED_NUMBER)
            && left.stores(StoredType.NUMBER, columns.left())
            && right.stores(StoredType.NUMBER, columns.right()));
  }

  /**
   * Two texts must never be compared as numbers, so one side at least may have no text that looks
   * like one.
   */
  private static boolean hasOnlyTrueNumbers(TableSource input, int column) {
    return input.stores(StoredType.NUMBER, column)
        && !input.stores(StoredType.TEXT_LIKE_FRACTION, column);
  }

  /** Between semicolons, {@code 1.000} may well be a thousand. */
  private static boolean hasSureMark(TableSource input) {
    return input.options().decimal() != null || !";".equals(input.delimiter());
  }

  private static DecimalMark markOf(TableSource input) {
    return requireNonNullElse(input.options().decimal(), DecimalMark.POINT);
  }

  /** The encoder writes the bytes that equal values share. Each thread needs its own. */
  BiConsumer<Slice, ByteSink> newEncoder(Side side) {
    DateCodec dates =
        zones.isEmpty() ? null : new DateCodec("", /* alsoIso= */ true, zones.get(side.index()));
    return (value, out) -> {
      boolean isNumber = !marks.isEmpty() && putNumber(value, marks.get(side.index()), out);
      if (!isNumber && (dates == null || !dates.encode(value, out))) {
        out.put(TEXT);
        out.put(value);
      }
    };
  }

  /**
   * Returns false, having written nothing, unless it is digits with no more than a minus and a
   * mark.
   */
  private boolean putNumber(Slice value, DecimalMark mark, ByteSink out) {
    byte[] bytes = value.bytes();
    int signEnd = value.from() + (bytes[value.from()] == '-' ? 1 : 0);
    int point = Swar.indexOf(bytes, signEnd, value.to(), (byte) mark.text().charAt(0));
    if (!areDigits(bytes, signEnd, point)
        || (point < value.to() && !areDigits(bytes, point + 1, value.to()))) {
      return false;
    }
    int first = signEnd;
    while (isPadded && first < point && bytes[first] == '0') {
      first++;
    }
    int end = value.to();
    while (end > point && (bytes[end - 1] == '0' || end == point + 1)) {
      end--;
    }
    out.put(NUMBER);
    out.put(bytes, value.from(), signEnd);
    out.put(bytes, first, point);
    out.put('.');
    out.put(bytes, Math.min(point + 1, end), end);
    return true;
  }

  private static boolean areDigits(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to && bytes[at] >= '0' && bytes[at] <= '9') {
      at++;
    }
    return at == to && from < to;
  }
}
