package io.tenon.output.parquet;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.parquet.HalfFloat;
import io.tenon.parquet.ParquetTypes;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.util.Arrays;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.Statistics;
import org.apache.parquet.format.Type;
import org.jspecify.annotations.Nullable;

/**
 * The least and the greatest value of a column in a row group, in the order that Parquet gives its
 * type.
 */
final class Extremes {
  /** Longer values would bloat the footer, so their column goes without. */
  private static final int MAX_BYTES = 1024;

  private final Kind kind;
  private final int width;
  private final boolean isNumber;
  private boolean isKnown;

  /** Numbers as {@link #rankOf} has them, or the first eight bytes of other values. */
  private long lowest = Long.MAX_VALUE;

  private long highest = Long.MIN_VALUE;
  private byte @Nullable [] least;
  private byte @Nullable [] greatest;

  Extremes(SchemaElement leaf, ValueType type) {
    kind = type.kind();
    width = ParquetTypes.widthOf(leaf);
    isNumber =
        kind == Kind.FLOAT
            || (leaf.type != Type.BYTE_ARRAY && leaf.type != Type.FIXED_LEN_BYTE_ARRAY);
    isKnown = kind != Kind.INT96 && kind != Kind.INTERVAL;
  }

  void add(Slice plain) {
    if (isKnown && isNumber) {
      addNumbers(plain.bytes(), plain.from(), plain.to());
    } else if (isKnown && !plain.isEmpty()) {
      addBytes(plain.bytes(), plain.from(), plain.to());
    }
  }

  private void addNumbers(byte[] plain, int from, int to) {
    int unused = Long.SIZE - Byte.SIZE * width;
    for (int at = from; at < to; at += width) {
      long rank = rankOf(Swar.getLong(plain, at) << unused);
      lowest = Math.min(lowest, rank);
      highest = Math.max(highest, rank);
    }
  }

  /** Makes bits that start at the top order as signed numbers do, or undoes that. */
  private long rankOf(long bits) {
    return bits
        ^ (kind == Kind.UNSIGNED ? Long.MIN_VALUE : kind == Kind.FLOAT ? bits >> 63 >>> 1 : 0);
  }

  private void addBytes(byte[] plain, int from, int to) {
    Slice value = new Slice();
    Slice low = least == null ? null : Slice.of(least);
    Slice high = greatest == null ? null : Slice.of(greatest);
    long signFlip = kind == Kind.DECIMAL ? 0 : Long.MIN_VALUE;
    for (int at = from, end; at < to; at = end) {
      int start = width > 0 ? at : at + Integer.BYTES;
      end = start + (width > 0 ? width : Swar.getInt(plain, at));
      long rank = Swar.prefix(plain, start, end) ^ signFlip;
      if (rank <= lowest
          && (low == null || rank < lowest || value.set(plain, start, end).compare(low) < 0)) {
        low = new Slice().set(plain, start, end);
        lowest = rank;
      }
      if (rank >= highest
          && (high == null || rank > highest || value.set(plain, start, end).compare(high) > 0)) {
        high = new Slice().set(plain, start, end);
        highest = rank;
      }
    }
    least = requireNonNull(low).toArray();
    greatest = requireNonNull(high).toArray();
  }

  void putInto(Statistics statistics) {
    if (isKnown && isNumber && lowest <= highest) {
      long low = rankOf(lowest);
      long high = rankOf(highest);
      if (kind == Kind.FLOAT) {
        // A NaN has no place in the order, and the two zeros are equal in it.
        isKnown = !isNotANumber(low) && !isNotANumber(high);
        low |= low << 1 == 0 ? Long.MIN_VALUE : 0;
        high &= high << 1 == 0 ? 0 : -1;
      }
      least = bytesOf(low);
      greatest = bytesOf(high);
    }
    if (isKnown
        && least != null
        && greatest != null
        && Math.max(least.length, greatest.length) <= MAX_BYTES) {
      statistics.setMin_value(least).setMax_value(greatest);
    }
  }

  private boolean isNotANumber(long bits) {
    return Double.isNaN(
        width == Double.BYTES
            ? Double.longBitsToDouble(bits)
            : width == Float.BYTES
                ? Float.intBitsToFloat((int) (bits >>> 32))
                : HalfFloat.valueOf((int) (bits >>> 48)));
  }

  private byte[] bytesOf(long bits) {
    byte[] bytes = new byte[Long.BYTES];
    Swar.putLong(bytes, 0, bits);
    return Arrays.copyOfRange(bytes, Long.BYTES - width, Long.BYTES);
  }
}
