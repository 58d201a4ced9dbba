package io.tenon.narrative;

import io.tenon.text.Messages;
import io.tenon.text.Secrets;

/** Makes a text fit to be sent on: bounded, without secrets, and with no character unseen. */
final class SafeText {
  private static final int MAX_CHARS = 4000;

  private SafeText() {}

  static String of(String text) {
    return Messages.visible(Secrets.mask(Messages.cut(text, MAX_CHARS)));
  }
}
