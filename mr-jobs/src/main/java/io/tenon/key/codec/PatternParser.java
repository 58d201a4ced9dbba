package io.tenon.key.codec;

import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates by a pattern, and remembers them: dates repeat, and formatters are slow and allocate.
 */
abstract class PatternParser extends DateParser {
  private static final int CACHE_SLOTS = 8192;

  private @Nullable Parsed[] cache = new Parsed[0];

  private record Parsed(Slice text, Instant instant) {}

  /** Null if the text is no such date. */
  abstract @Nullable Instant resolve(String text);

  @Override
  boolean parse(Slice value) {
    if (cache.length == 0) {
      cache = new Parsed[CACHE_SLOTS];
    }
    int slot = FastHash.mix(value) & (CACHE_SLOTS - 1);
    Parsed known = cache[slot];
    if (known == null || !known.text().contentEquals(value)) {
      Instant instant = resolve(value.toString());
      if (instant == null) {
        return false;
      }
      known = new Parsed(Slice.of(value.toArray()), instant);
      cache[slot] = known;
    }
    Instant found = known.instant();
    epochSecond = found.getEpochSecond();
    nano = found.getNano();
    return true;
  }
}
