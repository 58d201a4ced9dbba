package io.tenon.key.codec;

import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates by a pattern. Formatters are slow and allocate, so one reads only the first value of
 * a shape, and a {@link DateLayout} the others. Where there is none, values are remembered.
 */
abstract class PatternParser extends DateParser {
  private static final int CACHE_SLOTS = 8192;

  private @Nullable Parsed[] cache = new Parsed[0];

  private final ShapeTable shapes = new ShapeTable();
  private @Nullable DateLayout[] layouts = {DateLayout.NONE};

  /** {@code offset} is null if the text has none. */
  record Moment(Instant instant, boolean hasTime, @Nullable ZoneOffset offset) {}

  private record Parsed(Slice text, Moment moment) {}

  /** Null if the text is no such date. */
  abstract @Nullable Moment resolve(String text);

  /** The layout for the shape of a value that is a date. */
  abstract DateLayout newLayout(Slice value);

  @Override
  final boolean parse(Slice value) {
    DateLayout layout = layoutOf(value);
    if (layout != null && layout.parse(value)) {
      epochSecond = layout.epochSecond;
      nano = layout.nano;
      hasTime = layout.hasTime;
      hasOffset = layout.hasOffset;
      offsetSeconds = layout.offsetSeconds;
      return true;
    }
    boolean parsed = parseText(value);
    if (parsed && layout == null) {
      learn(value);
    }
    return parsed;
  }

  /** Null until a value of its shape has been a date. */
  final @Nullable DateLayout layoutOf(Slice value) {
    int shape = shapes.numberOf(value);
    return shape < layouts.length ? layouts[shape] : null;
  }

  /** A layout must agree with the formatter on the value that it is made from. */
  private void learn(Slice value) {
    DateLayout layout = newLayout(value);
    boolean agrees =
        layout.parse(value) && layout.epochSecond == epochSecond && layout.nano == nano;
    if (agrees) {
      layout.hasTime = hasTime;
      layout.hasOffset = hasOffset;
    }
    int shape = shapes.numberOf(value);
    layouts = Arrays.copyOf(layouts, Math.max(layouts.length, shape + 1));
    layouts[shape] = agrees ? layout : DateLayout.NONE;
  }

  private boolean parseText(Slice value) {
    if (cache.length == 0) {
      cache = new Parsed[CACHE_SLOTS];
    }
    int slot = FastHash.mix(value) & (CACHE_SLOTS - 1);
    Parsed known = cache[slot];
    if (known == null || !known.text().contentEquals(value)) {
      Moment moment = resolve(value.toString());
      if (moment == null) {
        return false;
      }
      known = new Parsed(Slice.of(value.toArray()), moment);
      cache[slot] = known;
    }
    Moment found = known.moment();
    Instant instant = found.instant();
    epochSecond = instant.getEpochSecond();
    nano = instant.getNano();
    hasTime = found.hasTime();
    hasOffset = found.offset() != null;
    offsetSeconds = found.offset() == null ? 0 : found.offset().getTotalSeconds();
    return true;
  }

  /** A pattern may have Z, UTC or GMT as plain text, which still makes the date an instant. */
  static boolean endsInUtc(String text) {
    return Stream.of("Z", "UTC", "GMT").anyMatch(text.toUpperCase(Locale.ROOT)::endsWith);
  }
}
