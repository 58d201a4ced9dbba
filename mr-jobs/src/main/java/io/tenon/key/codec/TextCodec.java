package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.BadValueException;
import java.text.Normalizer;
import java.util.Locale;

/** Text, by code point. A subclass has another order. */
public class TextCodec implements ValueCodec {
  public enum Form {
    AS_WRITTEN,
    /** NFC. */
    COMPOSED,
    /** NFC, with case folded. */
    FOLDED
  }

  /** Normalising takes time by the square of such a run. No language has more than a few. */
  private static final int MAX_MARKS_IN_A_ROW = 256;

  private final Form form;
  private final Composition composition = new Composition();
  private final ByteSink lowered = new ByteSink();

  public TextCodec(Form form) {
    this.form = form;
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    out.put(TEXT_TAG);
    putTerminated(normal(value), out);
    return true;
  }

  @Override
  public boolean writeCanonical(Slice value, ByteSink out) {
    out.put(normal(value));
    return true;
  }

  /** UTF-8 has no byte 0xFF, so adding one to each frees zero to end the text without escapes. */
  static void putTerminated(Slice text, ByteSink out) {
    byte[] source = text.bytes();
    int from = text.from();
    int length = text.length();
    int at = out.extend(length + 1);
    byte[] target = out.bytes();
    int i = 0;
    for (; i + Long.BYTES <= length; i += Long.BYTES) {
      Swar.putLong(target, at + i, Swar.getLong(source, from + i) + Swar.LANES);
    }
    for (; i < length; i++) {
      target[at + i] = (byte) (source[from + i] + 1);
    }
    target[at + length] = 0;
  }

  Slice normal(Slice value) {
    if (form == Form.AS_WRITTEN) {
      return value;
    }
    int firstWide = Swar.skipAscii(value.bytes(), value.from(), value.to());
    if (form == Form.FOLDED) {
      return firstWide == value.to() ? lowerAscii(value) : composed(fold(value.toString()));
    }
    return composition.isComposed(value, firstWide) ? value : composed(value.toString());
  }

  private Slice lowerAscii(Slice value) {
    lowered.clear().put(value);
    byte[] bytes = lowered.bytes();
    for (int i = 0; i < lowered.length(); i++) {
      if (bytes[i] >= 'A' && bytes[i] <= 'Z') {
        bytes[i] = (byte) (bytes[i] | 0x20);
      }
    }
    return lowered.slice();
  }

  /** Going through upper case makes ß equal ss, and both Greek sigmas one. */
  public static String fold(String text) {
    return text.toLowerCase(Locale.ROOT)
        .toUpperCase(Locale.ROOT)
        .toLowerCase(Locale.ROOT)
        .replace('ς', 'σ');
  }

  private static Slice composed(String text) {
    int marks = 0;
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      int type = Character.getType(text.codePointAt(at));
      boolean mark = type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
      marks = mark ? marks + 1 : 0;
      if (marks > MAX_MARKS_IN_A_ROW) {
        throw new BadValueException(
            "a key has more than " + MAX_MARKS_IN_A_ROW + " combining marks in a row",
            ":alpha compares it as it is written");
      }
    }
    return Slice.of(Normalizer.normalize(text, Normalizer.Form.NFC));
  }
}
