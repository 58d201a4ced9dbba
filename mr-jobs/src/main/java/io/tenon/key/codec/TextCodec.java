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

  /** Normalising a run of combining marks takes quadratic time. No language has long runs. */
  private static final int MAX_MARKS_IN_A_ROW = 256;

  private final Form form;
  private final Composition composition = new Composition();
  private final CaseFolding folding = new CaseFolding(composition);

  public TextCodec(Form form) {
    this.form = form;
  }

  @Override
  public boolean encode(Slice value, ByteSink out) {
    putText(normal(value), out);
    return true;
  }

  @Override
  public boolean writeCanonical(Slice value, ByteSink out) {
    out.put(normal(value));
    return true;
  }

  static void putText(Slice text, ByteSink out) {
    out.put(TEXT_TAG);
    putTerminated(text, out);
  }

  static void putTerminated(Slice text, ByteSink out) {
    int at = out.extend(text.length() + 1);
    putTerminated(text.bytes(), text.from(), text.to(), out.bytes(), at);
  }

  /**
   * UTF-8 has no byte 0xFF, so adding one to each frees zero to end the text without escapes. It
   * may overwrite a word more. Returns 0 if the text has no {@link Composition#leadsIn leads}.
   */
  static long putTerminated(byte[] text, int from, int to, byte[] into, int at) {
    long leads = 0;
    int done = 0;
    do {
      long word = Swar.word(text, from + done, to);
      Swar.putLong(into, at + done, word + Swar.LANES);
      leads |= Composition.leadsIn(word);
      done += Long.BYTES;
    } while (done < to - from);
    into[at + to - from] = 0;
    return leads;
  }

  Slice normal(Slice value) {
    if (form == Form.FOLDED) {
      Slice folded = folding.fold(value);
      return folded != null ? folded : composed(fold(value.toString()));
    }
    return form == Form.AS_WRITTEN || composition.isComposed(value)
        ? value
        : composed(value.toString());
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
