package io.tenon.accounts;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.key.codec.DecimalColumn;
import io.tenon.key.codec.Decimals;
import java.math.BigDecimal;
import java.util.Arrays;

/**
 * One row's values for its input's totals. They travel at the end of its entry, so that whichever
 * task decides the row's fate can add them up. Without totals, they take no room.
 */
public final class Amounts {
  private final long[] packed;
  private final BigDecimal[] large;
  private int[] longer = new int[0];

  public Amounts(int totals) {
    packed = new long[totals];
    large = new BigDecimal[totals];
    Arrays.fill(large, BigDecimal.ZERO);
  }

  public int count() {
    return packed.length;
  }

  public void set(int total, DecimalColumn column, int row) {
    packed[total] = column.packed(row);
    if (Decimals.isLarge(packed[total])) {
      large[total] = column.get(row);
    }
  }

  /** Becomes the same as another row's of its input. */
  public void set(Amounts other) {
    System.arraycopy(other.packed, 0, packed, 0, packed.length);
    System.arraycopy(other.large, 0, large, 0, large.length);
  }

  /** The value for the first total; zero if there is none. */
  public BigDecimal first() {
    if (packed.length == 0) {
      return BigDecimal.ZERO;
    }
    return Decimals.isLarge(packed[0])
        ? large[0]
        : BigDecimal.valueOf(Decimals.unscaledOf(packed[0]), Decimals.scaleOf(packed[0]));
  }

  /** Compares the {@link #first} values of two rows of one input, without their signs. */
  public int compareSize(Amounts other) {
    if (packed.length == 0) {
      return 0;
    }
    return Decimals.isLarge(packed[0]) || Decimals.isLarge(other.packed[0])
        ? first().abs().compareTo(other.first().abs())
        : Decimals.compareSizes(packed[0], other.packed[0]);
  }

  void addTo(Sum[] sums) {
    for (int total = 0; total < packed.length; total++) {
      if (Decimals.isLarge(packed[total])) {
        sums[total].add(large[total]);
      } else {
        sums[total].add(packed[total]);
      }
    }
  }

  /**
   * An entry's trailer with these after it, valid until the next call. Each amount takes two ints.
   * A large amount has its characters before those, and the two hold their count.
   */
  public int[] after(int[] trailer) {
    return packed.length == 0 ? trailer : append(trailer);
  }

  private int[] append(int[] trailer) {
    int length = trailer.length + 2 * packed.length;
    for (int total = 0; total < packed.length; total++) {
      length += Decimals.isLarge(packed[total]) ? large[total].toPlainString().length() : 0;
    }
    if (longer.length != length) {
      longer = new int[length];
    }
    int at = 0;
    for (int number : trailer) {
      longer[at++] = number;
    }
    for (int total = 0; total < packed.length; total++) {
      long word = packed[total];
      if (Decimals.isLarge(word)) {
        char[] text = large[total].toPlainString().toCharArray();
        for (char character : text) {
          longer[at++] = character;
        }
        word |= (long) text.length << Decimals.SCALE_BITS;
      }
      longer[at++] = (int) word;
      longer[at++] = (int) (word >>> 32);
    }
    return longer;
  }

  /** Becomes those at the end of an entry's payload, and returns where they start. */
  public int readFrom(Slice payload) {
    int end = payload.to();
    for (int total = packed.length - 1; total >= 0; total--) {
      end -= Long.BYTES;
      packed[total] = Swar.getLong(payload.bytes(), end);
      if (Decimals.isLarge(packed[total])) {
        end = readLarge(total, payload.bytes(), end);
      }
    }
    return end;
  }

  private int readLarge(int total, byte[] bytes, int end) {
    char[] text = new char[(int) Decimals.unscaledOf(packed[total])];
    int start = end - text.length * Integer.BYTES;
    for (int i = 0; i < text.length; i++) {
      text[i] = (char) Swar.getInt(bytes, start + i * Integer.BYTES);
    }
    large[total] = new BigDecimal(text);
    packed[total] = Decimals.LARGE;
    return start;
  }
}
