package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.bytes.Utf8;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Folds the case of UTF-8 bytes, which spares nearly all keys a String. {@link TextCodec#fold} is
 * asked about each character when it is first met.
 */
final class CaseFolding {
  private static final int BLOCK_SIZE = 256;
  private static final int LENGTH_SHIFT = 56;

  /** For a character whose folded form could compose with its neighbours. */
  private static final long DEPENDS = -1;

  private final Composition composition;
  private final ByteSink folded = new ByteSink(0);

  /** For each character that has been met: its folded bytes, and above them their number. */
  private long[][] formsByBlock = new long[0][];

  CaseFolding(Composition composition) {
    this.composition = composition;
  }

  /** The folded text in NFC, valid until the next call. Null if that takes more than folding. */
  @Nullable Slice fold(Slice text) {
    byte[] bytes = text.bytes();
    folded.clear();
    for (int at = text.from(); at < text.to(); ) {
      long word = Swar.word(bytes, at, text.to());
      int ascii =
          Math.min(Long.numberOfTrailingZeros(word & Swar.HIGH_BITS) / Byte.SIZE, text.to() - at);
      put(word | Swar.lanesBetween(word, 'A', 'Z') >>> 2, ascii);
      at += ascii;
      if ((word & Swar.HIGH_BITS) != 0) {
        long form = formOf(Utf8.codePointAt(bytes, at));
        if (form == DEPENDS) {
          return null;
        }
        put(form, (int) (form >>> LENGTH_SHIFT));
        at += Utf8.lengthOf(bytes[at]);
      }
    }
    return folded.slice();
  }

  private void put(long word, int length) {
    int at = folded.extend(length);
    Swar.putLong(folded.bytes(), at, word);
  }

  private long formOf(int codePoint) {
    int block = codePoint / BLOCK_SIZE;
    long[] forms = block < formsByBlock.length ? formsByBlock[block] : null;
    long form = forms == null ? 0 : forms[codePoint % BLOCK_SIZE];
    return form != 0 ? form : learn(codePoint);
  }

  private long learn(int codePoint) {
    int block = codePoint / BLOCK_SIZE;
    formsByBlock = Arrays.copyOf(formsByBlock, Math.max(formsByBlock.length, block + 1));
    if (formsByBlock[block] == null) {
      formsByBlock[block] = new long[BLOCK_SIZE];
    }
    Slice text = Slice.of(TextCodec.fold(Character.toString(codePoint)));
    long form =
        text.length() < Long.BYTES && composition.isComposed(text)
            ? Swar.word(text.bytes(), 0, text.length()) | (long) text.length() << LENGTH_SHIFT
            : DEPENDS;
    formsByBlock[block][codePoint % BLOCK_SIZE] = form;
    return form;
  }
}
