package io.tenon.bytes;

import java.util.Arrays;

/** A growing byte array that is cleared and reused from row to row. */
public final class ByteSink {

  private final Slice content = new Slice();
  private byte[] bytes;
  private int length;

  public ByteSink() {
    this(256);
  }

  public ByteSink(int capacity) {
    bytes = new byte[capacity];
  }

  /** The backing array, valid until the next write. */
  public byte[] bytes() {
    return bytes;
  }

  public int length() {
    return length;
  }

  /** What has been written, valid until the next write. */
  public Slice slice() {
    return content.set(bytes, 0, length);
  }

  public ByteSink clear() {
    length = 0;
    return this;
  }

  public void truncate(int newLength) {
    length = newLength;
  }

  /**
   * Lengthens the content by bytes that the caller will fill, and returns where they begin. Two
   * more words may be overwritten after them.
   */
  public int extend(int count) {
    int at = length;
    if (count > bytes.length - at - Swar.SHORT_BYTES) {
      grow(count);
    }
    length = at + count;
    return at;
  }

  private void grow(int count) {
    long wanted = Math.max((long) length + count + 2 * Swar.SHORT_BYTES, length + (length >> 1));
    bytes = Arrays.copyOf(bytes, Math.toIntExact(wanted));
  }

  public void put(int oneByte) {
    int at = extend(1);
    bytes[at] = (byte) oneByte;
  }

  public void put(byte[] source) {
    if (source.length == 1) {
      put(source[0]);
    } else {
      put(source, 0, source.length);
    }
  }

  public void put(Slice source) {
    put(source.bytes(), source.from(), source.to());
  }

  public void put(byte[] source, int from, int to) {
    int at = extend(to - from);
    Swar.copy(source, from, to - from, bytes, at, bytes.length);
  }

  /** The last {@code byteCount} bytes of the value, most significant first. */
  public void putBigEndian(long value, int byteCount) {
    int at = extend(byteCount);
    Swar.putLong(bytes, at, Long.reverseBytes(value << (64 - 8 * byteCount)));
  }

  /** Flips every bit from {@code from} on, which reverses the order of keys. */
  public void invertFrom(int from) {
    Swar.invert(bytes, from, length);
  }
}
