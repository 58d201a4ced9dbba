package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.bytes.Utf8;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Tells from UTF-8 bytes that text is already in NFC, which spares nearly all keys a String. Java's
 * normaliser is asked about each block of 256 characters when the first of them is met.
 */
public final class Composition {
  private static final int BLOCK_SIZE = 256;

  private static final int HANGUL_JAMO = 0x1100;

  /** The mark that canonical ordering puts after all others. */
  private static final String LAST_MARK = "\u0345";

  private @Nullable BitSet[] inertByBlock = new BitSet[0];

  /** Whether the text is certainly in NFC. Text for which this is false may still be. */
  public boolean isComposed(Slice text) {
    byte[] bytes = text.bytes();
    int at = text.from();
    do {
      long leads = leadsIn(Swar.word(bytes, at, text.to()));
      if (leads != 0 && !areInert(bytes, at, leads)) {
        return false;
      }
      at += Long.BYTES;
    } while (at < text.to());
    return true;
  }

  /** The high bit of each byte that starts a character from U+0300 on. None below ever changes. */
  static long leadsIn(long word) {
    return word & ((word & Swar.LOW_BITS) + (0x100 - 0xCC) * Swar.LANES) & Swar.HIGH_BITS;
  }

  private boolean areInert(byte[] bytes, int at, long leads) {
    for (long rest = leads; rest != 0; rest &= rest - 1) {
      int codePoint = Utf8.codePointAt(bytes, at + Long.numberOfTrailingZeros(rest) / Byte.SIZE);
      if (!inertIn(codePoint / BLOCK_SIZE).get(codePoint % BLOCK_SIZE)) {
        return false;
      }
    }
    return true;
  }

  private BitSet inertIn(int block) {
    BitSet inert = block < inertByBlock.length ? inertByBlock[block] : null;
    if (inert == null) {
      inertByBlock = Arrays.copyOf(inertByBlock, Math.max(inertByBlock.length, block + 1));
      inert = findInert(block * BLOCK_SIZE);
      inertByBlock[block] = inert;
    }
    return inert;
  }

  /** The characters that NFC neither replaces, nor moves, nor joins to the one before. */
  private static BitSet findInert(int first) {
    BitSet inert = new BitSet();
    BitSet joining = new BitSet();
    for (int i = 0; i < BLOCK_SIZE; i++) {
      String character = Character.toString(first + i);
      String parts = Normalizer.normalize(character, Normalizer.Form.NFD);
      boolean stays =
          Normalizer.isNormalized(character, Normalizer.Form.NFC)
              && Normalizer.isNormalized(LAST_MARK + parts, Normalizer.Form.NFD);
      inert.set(i, stays && !character.equals(LAST_MARK) && first != HANGUL_JAMO);
      // Apart from Hangul, a character that joins without moving does so within its own block.
      parts
          .codePoints()
          .skip(1)
          .filter(part -> part / BLOCK_SIZE == first / BLOCK_SIZE)
          .forEach(part -> joining.set(part - first));
    }
    inert.andNot(joining);
    return inert;
  }
}
