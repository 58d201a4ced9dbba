package io.tenon.format;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Utf8;
import io.tenon.text.Unseen;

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
      if (!plain && Unseen.isSpace(character)) {
        afterSpace = seen.length() > 0;
      } else if (plain || !Unseen.isInvisible(character)) {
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
}
