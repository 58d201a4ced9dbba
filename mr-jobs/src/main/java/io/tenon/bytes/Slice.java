package io.tenon.bytes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A movable window on bytes that something else owns. */
public final class Slice {
  private byte[] bytes = new byte[0];
  private int from;
  private int to;

  public static Slice of(String text) {
    return of(text.getBytes(UTF_8));
  }

  public static Slice of(byte[] bytes) {
    return new Slice().set(bytes, 0, bytes.length);
  }

  public Slice set(byte[] bytes, int from, int to) {
    // Skips the garbage collector's write barrier, since the array seldom changes.
    if (this.bytes != bytes) {
      this.bytes = bytes;
    }
    this.from = from;
    this.to = to;
    return this;
  }

  public byte[] bytes() {
    return bytes;
  }

  public int from() {
    return from;
  }

  public int to() {
    return to;
  }

  public int length() {
    return to - from;
  }

  public boolean isEmpty() {
    return from == to;
  }

  /** Drops surrounding spaces, tabs and no-break spaces. The partition hash depends on this set. */
  public Slice trim() {
    return from < to && bytes[from] > ' ' && bytes[to - 1] > ' ' ? this : trimEnds();
  }

  private Slice trimEnds() {
    while (from < to) {
      if (bytes[from] == ' ' || bytes[from] == '\t') {
        from++;
      } else if (from + 1 < to && isNoBreakSpace(from)) {
        from += 2;
      } else {
        break;
      }
    }
    while (from < to) {
      if (bytes[to - 1] == ' ' || bytes[to - 1] == '\t') {
        to--;
      } else if (from + 1 < to && isNoBreakSpace(to - 2)) {
        to -= 2;
      } else {
        break;
      }
    }
    return this;
  }

  private boolean isNoBreakSpace(int at) {
    return bytes[at + 1] == (byte) 0xA0 && bytes[at] == (byte) 0xC2;
  }

  public boolean contentEquals(byte[] other) {
    return length() == other.length && Arrays.equals(bytes, from, to, other, 0, other.length);
  }

  public boolean contentEquals(Slice other) {
    if (length() != other.length()) {
      return false;
    }
    if (length() > Swar.SHORT_BYTES) {
      return Arrays.equals(bytes, from, to, other.bytes, other.from, other.to);
    }
    return ((Swar.word(bytes, from, to) ^ Swar.word(other.bytes, other.from, other.to))
            | (Swar.word(bytes, from + Long.BYTES, to)
                ^ Swar.word(other.bytes, other.from + Long.BYTES, other.to)))
        == 0;
  }

  /** Compares as memcmp does. */
  public int compare(Slice other) {
    long own = Swar.prefix(bytes, from, to);
    long others = Swar.prefix(other.bytes, other.from, other.to);
    return own != others
        ? Long.compareUnsigned(own, others)
        : Arrays.compareUnsigned(bytes, from, to, other.bytes, other.from, other.to);
  }

  public byte[] toArray() {
    return Arrays.copyOfRange(bytes, from, to);
  }

  /** One character for each byte. That keeps the order, both in a String and in its UTF-8. */
  public String toLatin1() {
    return new String(bytes, from, to - from, ISO_8859_1);
  }

  @Override
  public String toString() {
    return new String(bytes, from, to - from, UTF_8);
  }
}
