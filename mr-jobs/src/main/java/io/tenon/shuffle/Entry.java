package io.tenon.shuffle;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import org.jspecify.annotations.Nullable;

/**
 * A row on its way through a job, seen where it lies. Its bytes are the key's length, the payload's
 * length, the row's position in its input, the key, and the payload: the row's output text,
 * followed by any numbers that the job wants carried with it.
 */
public final class Entry {
  public static final int[] NO_TRAILER = {};

  static final int HEADER_BYTES = 16;

  private final Slice key = new Slice();
  private final Slice payload = new Slice();
  private @Nullable ByteSink storage;

  static int sizeOf(Slice key, Slice row, int[] trailer) {
    return HEADER_BYTES + key.length() + row.length() + trailer.length * Integer.BYTES;
  }

  static void write(byte[] into, int at, Slice key, long position, Slice row, int[] trailer) {
    write(into, at, key, position, 0, row, trailer);
  }

  static void write(
      byte[] into, int at, Slice key, long position, Slice head, Slice row, int[] trailer) {
    write(into, at, key, position, head.length(), row, trailer);
    int headAt = at + HEADER_BYTES + key.length();
    System.arraycopy(head.bytes(), head.from(), into, headAt, head.length());
  }

  /** Leaves {@code headBytes} unwritten between the key and the row. */
  private static void write(
      byte[] into, int at, Slice key, long position, int headBytes, Slice row, int[] trailer) {
    long payloadLength = headBytes + row.length() + (long) trailer.length * Integer.BYTES;
    Swar.putLong(into, at, payloadLength << 32 | key.length());
    Swar.putLong(into, at + 8, position);
    int rowAt = at + HEADER_BYTES + key.length() + headBytes;
    Swar.copy(key.bytes(), key.from(), key.length(), into, at + HEADER_BYTES, rowAt + row.length());
    System.arraycopy(row.bytes(), row.from(), into, rowAt, row.length());
    for (int i = 0; i < trailer.length; i++) {
      Swar.putInt(into, rowAt + row.length() + i * Integer.BYTES, trailer[i]);
    }
  }

  public static void append(Slice key, long position, Slice row, int[] trailer, ByteSink sink) {
    int at = sink.extend(sizeOf(key, row, trailer));
    write(sink.bytes(), at, key, position, row, trailer);
  }

  static int keyLengthAt(byte[] bytes, int at) {
    return Swar.getInt(bytes, at);
  }

  static int sizeAt(byte[] bytes, int at) {
    long lengths = Swar.getLong(bytes, at);
    return HEADER_BYTES + (int) lengths + (int) (lengths >>> 32);
  }

  public Entry moveTo(byte[] bytes, int at) {
    long lengths = Swar.getLong(bytes, at);
    int payloadAt = at + HEADER_BYTES + (int) lengths;
    key.set(bytes, at + HEADER_BYTES, payloadAt);
    payload.set(bytes, payloadAt, payloadAt + (int) (lengths >>> 32));
    return this;
  }

  public Slice key() {
    return key;
  }

  public Slice payload() {
    return payload;
  }

  public long position() {
    return Swar.getLong(key.bytes(), key.from() - Long.BYTES);
  }

  /** Writes an entry into bytes of its own, and moves to that. */
  public Entry become(Slice newKey, long position, Slice row, int[] trailer) {
    storage = storage != null ? storage : new ByteSink();
    append(newKey, position, row, trailer, storage.clear());
    return moveTo(storage.bytes(), 0);
  }

  public int size() {
    return HEADER_BYTES + key.length() + payload.length();
  }
}
