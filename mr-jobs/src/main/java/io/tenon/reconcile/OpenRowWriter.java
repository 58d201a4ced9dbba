package io.tenon.reconcile;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.KeyRanges;
import java.io.IOException;
import java.util.stream.IntStream;

/**
 * Deals one side's rows into the buckets of a pass. An entry's key is the parts that the pass sorts
 * by. Its payload has the row's number, then for each part its length and where it is, and then the
 * row's text and trailer. {@link OpenRow} reads that.
 */
final class OpenRowWriter {
  /**
   * The whole key of a row that has a null in one of the rule's keys. No other key starts with this
   * byte.
   */
  static final int NO_KEY = 0;

  /**
   * The low bit of a part's length says that it lies in the row's text, at the offset that follows.
   * Any other part follows itself, unless it is in the key.
   */
  static final int IN_TEXT = 1;

  private static final int MAX_VARINT_BYTES = 10;

  private final KeyRanges ranges;
  private final BlockWriter blocks;
  private final Slice[] carried;
  private final int exactCount;
  private final int ownCount;
  private final int sortedCount;

  /** Only mappers deliver rows in input order, which a stable sort keeps. */
  private final boolean sortsByPosition;

  private final ByteSink key = new ByteSink();
  private final ByteSink head = new ByteSink();
  private final Slice exactKey = new Slice();

  /** The caller sets {@code parts} to those of each row. A null is empty. */
  OpenRowWriter(Pass pass, Slice[] parts, KeyRanges ranges, BlockWriter blocks) {
    this.ranges = ranges;
    this.blocks = blocks;
    carried = IntStream.of(pass.parts()).mapToObj(part -> parts[part]).toArray(Slice[]::new);
    exactCount = pass.exact().size();
    ownCount = pass.ownCount();
    sortedCount = pass.sortedCount();
    sortsByPosition = pass.index() > 0;
  }

  void add(long number, long position, Slice text, int[] trailer) throws IOException {
    boolean hasKey = true;
    for (int i = 0; i < ownCount; i++) {
      hasKey &= !carried[i].isEmpty();
    }
    if (hasKey) {
      makeKey(position);
    } else {
      key.clear().put(NO_KEY);
    }
    makeHead(number, hasKey ? sortedCount : 0, text);
    int bucket =
        hasKey
            ? ranges.rangeOf(exactKey, 0)
            : FastHash.scale(FastHash.mix(position), ranges.count());
    blocks.add(bucket, key.slice(), position, head.slice(), text, trailer);
  }

  private void makeKey(long position) {
    key.clear();
    int exactBytes = 0;
    for (int i = 0; i < sortedCount; i++) {
      key.put(carried[i]);
      exactBytes = i < exactCount ? key.length() : exactBytes;
    }
    if (sortsByPosition) {
      key.putBigEndian(position, Long.BYTES);
    }
    exactKey.set(key.bytes(), 0, exactBytes);
  }

  private void makeHead(long number, int inKey, Slice text) {
    int room = MAX_VARINT_BYTES * (1 + carried.length);
    for (int i = inKey; i < carried.length; i++) {
      room += carried[i].length();
    }
    head.clear().extend(room);
    byte[] bytes = head.bytes();
    int at = putVarint(number, bytes, 0);
    for (int i = 0; i < inKey; i++) {
      at = putVarint(2L * carried[i].length(), bytes, at);
    }
    for (int i = inKey; i < carried.length; i++) {
      at = putPart(carried[i], text, bytes, at);
    }
    head.truncate(at);
  }

  private static int putPart(Slice part, Slice text, byte[] bytes, int at) {
    if (part.bytes() == text.bytes() && part.from() >= text.from() && part.to() <= text.to()) {
      return putVarint(
          part.from() - text.from(), bytes, putVarint(2L * part.length() + IN_TEXT, bytes, at));
    }
    int start = putVarint(2L * part.length(), bytes, at);
    Swar.copy(part.bytes(), part.from(), part.length(), bytes, start, bytes.length);
    return start + part.length();
  }

  /**
   * Seven bits to a byte, the lowest first. All bytes but the last are negative. Returns its end.
   */
  private static int putVarint(long value, byte[] bytes, int from) {
    int at = from;
    long rest = value;
    for (; rest > 0x7F; rest >>>= 7) {
      bytes[at++] = (byte) (rest | 0x80);
    }
    bytes[at] = (byte) rest;
    return at + 1;
  }

  void finish() throws IOException {
    blocks.finish();
  }
}
