package io.tenon.key.spelling;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import java.util.Arrays;
import java.util.List;

/** The first few distinct values by code point. It allocates nothing once it is full. */
final class FirstValues {
  private final ByteSink[] values;
  private int size;
  private boolean hasMore;

  /** It is above all prefixes until a value has been left out, since that must be noticed. */
  private long lastPrefix = -1;

  FirstValues(int limit) {
    values = new ByteSink[limit];
    Arrays.setAll(values, place -> new ByteSink(32));
  }

  /** Whether a value with this {@link Swar#prefix} would change nothing. */
  boolean ignores(long prefix) {
    return Long.compareUnsigned(prefix, lastPrefix) > 0;
  }

  void add(Slice value) {
    int place = size;
    for (; place > 0; place--) {
      int order = value.compare(values[place - 1].slice());
      if (order == 0) {
        return;
      }
      if (order > 0) {
        break;
      }
    }
    hasMore |= size == values.length;
    if (place < values.length) {
      size = Math.min(size + 1, values.length);
      ByteSink spare = values[size - 1];
      System.arraycopy(values, place, values, place + 1, size - 1 - place);
      spare.clear().put(value);
      values[place] = spare;
    }
    if (hasMore) {
      ByteSink last = values[size - 1];
      lastPrefix = Swar.prefix(last.bytes(), 0, last.length());
    }
  }

  /** Whether a value has been left out. */
  boolean hasMore() {
    return hasMore;
  }

  List<String> texts() {
    return Arrays.stream(values, 0, size).map(value -> value.slice().toString()).toList();
  }
}
