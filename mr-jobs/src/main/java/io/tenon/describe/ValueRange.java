package io.tenon.describe;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.ColumnCodec;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.KeySlots;
import io.tenon.key.codec.ValueCodec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The least and the greatest value in one reading, as they are spelled. Text decides between equal
 * values such as 5.5 and 5.50, so the order of the rows does not matter.
 */
final class ValueRange {
  private static final class End {
    /** The direction is 1 for the greatest value, and -1 for the least. */
    private final int direction;

    private final ByteSink key = new ByteSink(0);
    private final ByteSink value = new ByteSink(0);

    End(int direction) {
      this.direction = direction;
    }

    void offer(Slice otherKey, Slice other) {
      int order = value.length() == 0 ? direction : otherKey.compare(key.slice());
      if ((order != 0 ? order : other.compare(value.slice())) * direction > 0) {
        key.clear().put(otherKey);
        value.clear().put(other);
      }
    }
  }

  private final ValueFormat format;

  /** Null for text, which is its own key. */
  private final @Nullable ValueCodec codec;

  private @Nullable List<ColumnCodec> columnCodecs;
  private final ByteSink scratch = new ByteSink(0);
  private final End least = new End(-1);
  private final End greatest = new End(1);

  /** The first eight bytes of both keys. A key that starts between them changes nothing. */
  private long leastPrefix = -1;

  private long greatestPrefix;

  ValueRange(ValueFormat format) {
    this(format, format.newCodec());
  }

  /** The codec must be the format's, and may be shared. */
  ValueRange(ValueFormat format, ValueCodec codec) {
    this.format = format;
    this.codec = format.type().isText() ? null : codec;
  }

  ValueFormat format() {
    return format;
  }

  /** Returns false if the reading refuses the value, which must not be empty. */
  boolean offer(Slice value) {
    if (codec != null && !codec.encode(value, scratch.clear())) {
      return false;
    }
    offer(codec == null ? value : scratch.slice(), value);
    return true;
  }

  private void offer(Slice key, Slice value) {
    long prefix = Swar.prefix(key.bytes(), key.from(), key.to());
    if (Long.compareUnsigned(prefix, leastPrefix) <= 0) {
      least.offer(key, value);
      leastPrefix = prefix;
    }
    if (Long.compareUnsigned(prefix, greatestPrefix) >= 0) {
      greatest.offer(key, value);
      greatestPrefix = prefix;
    }
  }

  private boolean isInside(long prefix) {
    return Long.compareUnsigned(prefix, leastPrefix) > 0
        && Long.compareUnsigned(prefix, greatestPrefix) < 0;
  }

  /** Takes values that are not null, and marks the rows of those that it refuses. */
  void offerAll(ColumnValues values, KeySlots keys, boolean[] refused) {
    if (codec == null) {
      offerText(values);
      return;
    }
    if (columnCodecs == null) {
      columnCodecs = format.newColumnCodecs();
    }
    boolean hasKeys = columnCodecs.size() == 1;
    if (hasKeys) {
      keys.reset(values.size(), columnCodecs.get(0).maxBytes(values.maxLength()));
      columnCodecs.get(0).encodeAll(values, keys);
    }
    // Going backwards, a rising column replaces its greatest value once a batch and not once a row.
    for (int row = values.size() - 1; row >= 0; row--) {
      if (!hasKeys || keys.deferred[row]) {
        refused[row] |= !offer(values.get(row));
      } else if (!isInside(Swar.prefix(keys.bytes(), keys.starts[row], keys.ends[row]))) {
        offer(keys.get(row), values.get(row));
      }
    }
  }

  private void offerText(ColumnValues values) {
    byte[] bytes = values.bytes();
    for (int row = values.size() - 1; row >= 0; row--) {
      if (!isInside(Swar.prefix(bytes, values.start(row), values.end(row)))) {
        offer(values.get(row));
      }
    }
  }

  /** The least and the greatest, or nothing if it has taken no value. */
  List<byte[]> ends() {
    return least.value.length() == 0
        ? List.of()
        : List.of(least.value.slice().toArray(), greatest.value.slice().toArray());
  }
}
