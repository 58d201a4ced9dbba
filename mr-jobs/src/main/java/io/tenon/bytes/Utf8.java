package io.tenon.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

/**
 * Checks UTF-8 where it lies, without decoding it or branching on it. A state is a multiple of six,
 * and a byte's entry in the table holds, at that many bits, the state that follows.
 *
 * <p>U+FFFF, which is no character, counts as invalid: a transcoded stream has it where the source
 * had bad bytes.
 */
public final class Utf8 {
  private static final int INVALID = 0;
  private static final int BETWEEN = 6;
  private static final int NEEDS_ONE = 12;
  private static final int NEEDS_TWO = 18;
  private static final int NEEDS_THREE = 24;
  private static final int AFTER_E0 = 30;
  private static final int AFTER_ED = 36;
  private static final int AFTER_EF = 42;
  private static final int AFTER_F0 = 48;
  private static final int AFTER_F4 = 54;
  private static final int AFTER_EF_BF = 60;
  private static final int STATE_MASK = 63;
  private static final int STRETCH_BYTES = 64;
  private static final byte[] NO_CHARACTER = "\uFFFF".getBytes(UTF_8);
  private static final long[] NEXT = new long[256];

  static {
    allow(BETWEEN, 0x00, 0x7F, BETWEEN);
    allow(BETWEEN, 0xC2, 0xDF, NEEDS_ONE);
    allow(BETWEEN, 0xE0, 0xE0, AFTER_E0);
    allow(BETWEEN, 0xE1, 0xEC, NEEDS_TWO);
    allow(BETWEEN, 0xED, 0xED, AFTER_ED);
    allow(BETWEEN, 0xEE, 0xEE, NEEDS_TWO);
    allow(BETWEEN, 0xEF, 0xEF, AFTER_EF);
    allow(BETWEEN, 0xF0, 0xF0, AFTER_F0);
    allow(BETWEEN, 0xF1, 0xF3, NEEDS_THREE);
    allow(BETWEEN, 0xF4, 0xF4, AFTER_F4);
    allow(NEEDS_ONE, 0x80, 0xBF, BETWEEN);
    allow(NEEDS_TWO, 0x80, 0xBF, NEEDS_ONE);
    allow(NEEDS_THREE, 0x80, 0xBF, NEEDS_TWO);
    // These leave out overlong forms, surrogates, U+FFFF and what lies beyond U+10FFFF.
    allow(AFTER_E0, 0xA0, 0xBF, NEEDS_ONE);
    allow(AFTER_ED, 0x80, 0x9F, NEEDS_ONE);
    allow(AFTER_EF, 0x80, 0xBE, NEEDS_ONE);
    allow(AFTER_EF, 0xBF, 0xBF, AFTER_EF_BF);
    allow(AFTER_EF_BF, 0x80, 0xBE, BETWEEN);
    allow(AFTER_F0, 0x90, 0xBF, NEEDS_TWO);
    allow(AFTER_F4, 0x80, 0x8F, NEEDS_TWO);
  }

  private Utf8() {}

  private static void allow(int state, int firstByte, int lastByte, int next) {
    for (int b = firstByte; b <= lastByte; b++) {
      NEXT[b] |= (long) next << state;
    }
  }

  /** How many bytes the character has that starts with this one. */
  public static int lengthOf(byte lead) {
    return lead >= 0 ? 1 : lead < (byte) 0xE0 ? 2 : lead < (byte) 0xF0 ? 3 : 4;
  }

  /** The character that starts here in valid text. */
  public static int codePointAt(byte[] bytes, int at) {
    int lead = bytes[at];
    if (lead >= 0) {
      return lead;
    }
    int two = (lead & 0x1F) << 6 | (bytes[at + 1] & 0x3F);
    if (lead < (byte) 0xE0) {
      return two;
    }
    int three = two << 6 | (bytes[at + 2] & 0x3F);
    return lead < (byte) 0xF0 ? three : (three & 0x7FFF) << 6 | (bytes[at + 3] & 0x3F);
  }

  /** Where the character starts that ends before {@code end}. */
  public static int startOfLast(byte[] bytes, int end) {
    int at = end - 1;
    while ((bytes[at] & 0xC0) == 0x80) {
      at--;
    }
    return at;
  }

  /** For text that has not been transcoded, in which U+FFFF stands for itself. */
  public static boolean isValid(Slice text) {
    byte[] bytes = text.bytes();
    int invalid = firstInvalid(bytes, text.from(), text.to());
    while (invalid >= text.from() + 2
        && Swar.startsWith(bytes, invalid - 2, text.to(), NO_CHARACTER)) {
      invalid = firstInvalid(bytes, invalid + 1, text.to());
    }
    return invalid < 0;
  }

  /** The index at which the bytes stop being valid, or -1. */
  public static int firstInvalid(byte[] bytes, int from, int to) {
    int start = skipShortCharacters(bytes, from, to);
    long state = BETWEEN;
    for (int at = start; at < to; at++) {
      // A shift uses only the low six bits of its count.
      state = NEXT[bytes[at] & 0xFF] >>> state;
    }
    return (state & STATE_MASK) == BETWEEN ? -1 : locate(bytes, start, to);
  }

  /**
   * Passes over valid characters of one or two bytes, eight bytes at a time. Returns the start of a
   * character at or before the first other one.
   */
  private static int skipShortCharacters(byte[] bytes, int from, int to) {
    long due = 0;
    int at = from;
    for (; at + STRETCH_BYTES <= to; at += STRETCH_BYTES) {
      long dueNext = due;
      long faults = 0;
      for (int i = 0; i < STRETCH_BYTES; i += Long.BYTES) {
        long word = Swar.getLong(bytes, at + i);
        long leads = word & word << 1;
        long aboveC1 = (word & 0x1E * Swar.LANES) + Swar.LOW_BITS;
        // Only the high bit of each lane counts. A byte must continue exactly where one is due.
        faults |= (word ^ leads ^ (leads << 8 | dueNext)) | (leads & (word << 2 | ~aboveC1));
        dueNext = leads >>> 56;
      }
      if ((faults & Swar.HIGH_BITS) != 0) {
        break;
      }
      due = dueNext & 0x80;
    }
    return due == 0 ? Swar.skipAscii(bytes, at, to) : at - 1;
  }

  private static int locate(byte[] bytes, int from, int to) {
    long state = BETWEEN;
    int at = from - 1;
    while ((state & STATE_MASK) != INVALID && at + 1 < to) {
      state = NEXT[bytes[++at] & 0xFF] >>> state;
    }
    return at;
  }
}
