package io.tenon.format;

/** Checks UTF-8 where it lies, without decoding it. */
final class Utf8 {
  private Utf8() {}

  /**
   * The index of the first byte that starts no valid character, or -1. U+FFFF, which is no
   * character, counts as invalid: a transcoded stream has it where the source had bad bytes.
   */
  static int firstInvalid(byte[] bytes, int from, int to) {
    int at = from;
    while (at < to) {
      if (at + Long.BYTES <= to && (Words.getLong(bytes, at) & Words.HIGH_BITS) == 0) {
        at += Long.BYTES;
      } else if (bytes[at] >= 0) {
        at++;
      } else {
        int length = sequenceLength(bytes, at, to);
        if (length == 0) {
          return at;
        }
        at += length;
      }
    }
    return -1;
  }

  private static int sequenceLength(byte[] bytes, int at, int to) {
    int lead = bytes[at] & 0xFF;
    if (lead < 0xC2 || at + 1 >= to || !continues(bytes[at + 1])) {
      return 0;
    }
    if (lead < 0xE0) {
      return 2;
    }
    if (at + 2 >= to || !continues(bytes[at + 2])) {
      return 0;
    }
    int bits = (lead & 0x0F) << 12 | (bytes[at + 1] & 0x3F) << 6 | (bytes[at + 2] & 0x3F);
    if (lead < 0xF0) {
      return bits >= 0x800 && bits != 0xFFFF && !Character.isSurrogate((char) bits) ? 3 : 0;
    }
    boolean inRange = lead <= 0xF4 && bits >= 0x400 && bits < 0x4400;
    return inRange && at + 3 < to && continues(bytes[at + 3]) ? 4 : 0;
  }

  private static boolean continues(byte b) {
    return (b & 0xC0) == 0x80;
  }
}
