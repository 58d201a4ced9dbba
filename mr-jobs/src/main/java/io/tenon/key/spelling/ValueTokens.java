package io.tenon.key.spelling;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.bytes.Utf8;
import io.tenon.key.codec.CurrencySigns;
import io.tenon.key.codec.NumberParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The letters that numbers and dates can hold. Any others show at a glance that a value is text.
 */
final class ValueTokens {
  private static final int MAX_LETTERS = 9;
  private static final BitSet WIDE_CHARACTERS = new BitSet();

  /** The tokens' first three letters, which rule most words out with no search. */
  private static final BitSet STARTS = new BitSet();

  private static final long[] LETTER_RUNS = letterRuns();

  private ValueTokens() {}

  private static long[] letterRuns() {
    List<String> tokens = new ArrayList<>(NumberParser.vocabulary());
    tokens.addAll(List.of("T", "am", "pm", "st", "nd", "rd", "th", "sept", "年月日"));
    for (Enum<?>[] names :
        List.<Enum<?>[]>of(java.time.Month.values(), java.time.DayOfWeek.values())) {
      for (Enum<?> name : names) {
        tokens.add(name.name());
        tokens.add(name.name().substring(0, 3));
      }
    }
    long[] runs = new long[tokens.size()];
    for (int i = 0; i < runs.length; i++) {
      byte[] token = tokens.get(i).getBytes(UTF_8);
      runs[i] = pack(token, 0, token.length);
      STARTS.set((int) pack(token, 0, Math.min(token.length, 3)));
      for (char character : tokens.get(i).toCharArray()) {
        WIDE_CHARACTERS.set(character);
      }
    }
    Arrays.sort(runs);
    return runs;
  }

  /** Whether a run of letters or a wide character starts at {@code at} that no value can hold. */
  static boolean startsOtherText(byte[] bytes, int from, int at, int to) {
    int lead = bytes[at] & 0xFF;
    if (lead >= 0xC0) {
      return lead >= 0xF0 || !WIDE_CHARACTERS.get(Utf8.codePointAt(bytes, at));
    }
    return isLetter(bytes[at])
        && (at == from || !isLetter(bytes[at - 1]))
        && (!STARTS.get((int) pack(bytes, at, Math.min(to, at + 3)))
            || Arrays.binarySearch(LETTER_RUNS, pack(bytes, at, to)) < 0)
        && ((at + 3 < to && isLetter(bytes[at + 3])) || !CurrencySigns.isCode(bytes, at, to));
  }

  /** Whether it has a digit of any script. */
  static boolean hasDigit(Slice text) {
    for (int at = text.from(); at < text.to(); at += Long.BYTES) {
      long word = Swar.word(text.bytes(), at, text.to());
      if (Swar.lanesBetween(word, '0', '9') != 0) {
        return true;
      }
      // The other digits of the basic plane start with a byte from 0xD9 to 0xEF.
      for (long leads = Swar.lanesBetween(word ^ Swar.HIGH_BITS, (char) 0x59, (char) 0x6F);
          leads != 0;
          leads &= leads - 1) {
        if (Character.isDigit(
            Utf8.codePointAt(text.bytes(), at + Long.numberOfTrailingZeros(leads) / Byte.SIZE))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The first letters, without their case. One more than any token has tells a longer run. */
  private static long pack(byte[] bytes, int from, int to) {
    long packed = 0;
    for (int at = from; at < to && at <= from + MAX_LETTERS && isLetter(bytes[at]); at++) {
      packed = packed << 5 | (bytes[at] & 0x1F);
    }
    return packed;
  }

  private static boolean isLetter(byte b) {
    return (b | 0x20) >= 'a' && (b | 0x20) <= 'z';
  }
}
