package io.tenon.format;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Utf8;

/** Reduces text to what a reader sees of it. One for each thread. */
public final class VisibleText {
  private final ByteSink seen = new ByteSink(64);

  /**
   * Leaves out invisible characters and surrounding spaces, and makes one plain space of each other
   * run. The result is valid until the next call.
   */
  public Slice of(Slice text) {
    byte[] bytes = text.bytes();
    boolean afterSpace = false;
    seen.clear();
    for (int at = text.from(); at < text.to(); at += Utf8.lengthOf(bytes[at])) {
      int character = Utf8.codePointAt(bytes, at);
      boolean plain = character > ' ' && character < 0x7F;
      if (!plain && isSpace(character)) {
        afterSpace = seen.length() > 0;
      } else if (plain || !isInvisible(character)) {
        if (afterSpace) {
          seen.put(' ');
          afterSpace = false;
        }
        for (int i = 0; i < Utf8.lengthOf(bytes[at]); i++) {
          seen.put(bytes[at + i]);
        }
      }
    }
    return seen.slice();
  }

  /** Tabs, line breaks and the spaces of any width. */
  private static boolean isSpace(int codePoint) {
    return (codePoint >= '\t' && codePoint <= '\r')
        || codePoint == 0x85
        || Character.isSpaceChar(codePoint);
  }

  /** Control and format characters, variation selectors and fillers, which take no room. */
  private static boolean isInvisible(int codePoint) {
    int type = Character.getType(codePoint);
    return type == Character.FORMAT
        || (type == Character.CONTROL && !isSpace(codePoint))
        || (codePoint >= 0xFE00 && codePoint <= 0xFE0F)
        || (codePoint >= 0xE0100 && codePoint <= 0xE01EF)
        || codePoint == 0x034F
        || codePoint == 0x115F
        || codePoint == 0x1160
        || codePoint == 0x3164
        || codePoint == 0xFFA0;
  }
}
