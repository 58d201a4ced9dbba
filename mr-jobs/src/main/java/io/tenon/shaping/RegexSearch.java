package io.tenon.shaping;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import org.jspecify.annotations.Nullable;

/**
 * Finds a user's RE2 expression in values. That takes linear time but much of it, so answers are
 * remembered. One for each thread.
 */
final class RegexSearch {
  private static final int CACHE_SLOTS = 4096;
  private static final int MAX_CACHED_BYTES = 256;

  /** Expressions that treat all ten digits alike, as {@code I-\d{4}} and {@code [A-Z0-9]+} do. */
  private static final Pattern BLIND_TO_DIGITS =
      Pattern.compile(
          "(?:\\\\[^\\dxQpP]"
              + "|\\[\\^?(?:0-9|[A-Za-z]-[A-Za-z]|\\\\[^\\dxQpP]|[^\\]\\[\\\\\\d^-])+-?\\]"
              + "|\\{(?:0|[1-9]\\d*)(?:,(?:[1-9]\\d*)?)?\\}"
              + "|[^\\d\\\\\\[])*");

  private record Answer(Slice text, int start, int end) {}

  private final Matcher matcher;
  private final int group;
  private final boolean isBlindToDigits;
  private final @Nullable Answer[] cache = new Answer[CACHE_SLOTS];
  private final ByteSink masked = new ByteSink();
  private final Slice found = new Slice();

  /** With {@code takesGroup}, what is found is the first group, if there is one. */
  RegexSearch(String expression, boolean ignoresCase, boolean takesGroup) {
    Pattern pattern = Pattern.compile(expression, ignoresCase ? Pattern.CASE_INSENSITIVE : 0);
    matcher = pattern.matcher(new byte[0]);
    group = takesGroup ? Math.min(pattern.groupCount(), 1) : 0;
    isBlindToDigits = BLIND_TO_DIGITS.matches(expression);
  }

  /** The first match, in a slice that the next call moves; else null. */
  @Nullable Slice in(Slice value) {
    Slice text = isBlindToDigits ? withZerosForDigits(value) : value;
    int slot = FastHash.mix(text) & (CACHE_SLOTS - 1);
    Answer answer = cache[slot];
    if (answer == null || !answer.text().contentEquals(text)) {
      answer = search(text.toArray());
      cache[slot] = text.length() <= MAX_CACHED_BYTES ? answer : null;
    }
    return answer.start() < 0
        ? null
        : found.set(value.bytes(), value.from() + answer.start(), value.from() + answer.end());
  }

  private Answer search(byte[] text) {
    return matcher.reset(text).find()
        ? new Answer(Slice.of(text), matcher.start(group), matcher.end(group))
        : new Answer(Slice.of(text), -1, -1);
  }

  private Slice withZerosForDigits(Slice value) {
    masked.clear().extend(value.length());
    for (int at = 0; at < value.length(); at += Long.BYTES) {
      long word = Swar.word(value.bytes(), value.from() + at, value.to());
      Swar.putLong(masked.bytes(), at, word & ~((Swar.lanesBetween(word, '0', '9') >>> 7) * 0x0F));
    }
    return masked.slice();
  }
}
