package io.tenon.reconcile;

import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.key.Nearness;
import io.tenon.shuffle.Entry;
import java.math.BigDecimal;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;

/** A view of an entry that an {@link OpenRowWriter} has written. Each method has its own slice. */
final class OpenRow {
  final Side side;

  private final int exactCount;
  private final int sortedCount;

  /** For each part, its place among those that the row carries. */
  private final int[] places;

  /** The complement of an offset in the text, for a part that lies there. */
  private final int[] starts;

  private final int[] lengths;
  private final Slice exactKey = new Slice();
  private final Slice ruleKey = new Slice();
  private final Slice part = new Slice();
  private final Slice rest = new Slice();
  private Entry entry = new Entry();
  private boolean hasKey;
  private long number;
  private int at;

  OpenRow(PassSpec spec, Side side) {
    this.side = side;
    int[] parts = spec.pass().parts();
    exactCount = spec.pass().exact().size();
    sortedCount = spec.pass().sortedCount();
    places =
        IntStream.range(0, spec.keys().parts().size())
            .map(each -> ArrayUtils.indexOf(parts, each))
            .toArray();
    starts = new int[parts.length];
    lengths = new int[parts.length];
  }

  /** {@code prefixBytes} of the entry's key come before the row's own key. */
  void view(Entry other, int prefixBytes) {
    if (entry != other) {
      entry = other;
    }
    byte[] bytes = other.payload().bytes();
    int keyAt = other.key().from() + prefixBytes;
    hasKey = bytes[keyAt] != OpenRowWriter.NO_KEY;
    at = other.payload().from();
    number = takeVarint(bytes);
    int inKey = hasKey ? sortedCount : 0;
    for (int i = 0; i < starts.length; i++) {
      long lengthAndPlace = takeVarint(bytes);
      lengths[i] = (int) (lengthAndPlace >> 1);
      if (i < inKey) {
        starts[i] = keyAt;
        keyAt += lengths[i];
      } else if ((lengthAndPlace & OpenRowWriter.IN_TEXT) != 0) {
        starts[i] = ~(int) takeVarint(bytes);
      } else {
        starts[i] = at;
        at += lengths[i];
      }
    }
    rest.set(bytes, at, other.payload().to());
  }

  private long takeVarint(byte[] bytes) {
    long value = bytes[at++];
    for (int shift = 7; value < 0; shift += 7) {
      value = (value & ~(-1L << shift)) | (long) bytes[at++] << shift;
    }
    return value;
  }

  /**
   * False if one of the rule's keys is null. The row then has no {@link #exactKey} or {@link
   * #ruleKey}.
   */
  boolean hasKey() {
    return hasKey;
  }

  Slice exactKey() {
    return exactKey.set(rest.bytes(), starts[0], starts[exactCount - 1] + lengths[exactCount - 1]);
  }

  /** What the rows of one set, or of one side of a sum, share. */
  Slice ruleKey() {
    return ruleKey.set(rest.bytes(), starts[0], starts[sortedCount - 1] + lengths[sortedCount - 1]);
  }

  /**
   * Empty for a null. In the first pass, one that {@link RuleKeys#isDeferred} is the value itself.
   */
  Slice part(int index) {
    int place = places[index];
    int start = starts[place] < 0 ? rest.from() + ~starts[place] : starts[place];
    return part.set(rest.bytes(), start, start + lengths[place]);
  }

  BigDecimal valueOf(Pass.Near key, Nearness nearness) {
    return nearness.valueAt(rest.bytes(), starts[places[key.part()]]);
  }

  /** See {@link RowNumbers}. */
  long number() {
    return number;
  }

  long position() {
    return entry.position();
  }

  /** Its text and trailer, as a {@link ProjectedRow} views them. */
  Slice rest() {
    return rest;
  }

  Entry entry() {
    return entry;
  }
}
