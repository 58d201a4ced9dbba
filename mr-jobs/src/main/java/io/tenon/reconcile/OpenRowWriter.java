package io.tenon.reconcile;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.KeyRanges;
import java.io.IOException;
import java.util.function.IntFunction;

/**
 * Deals one side's rows into the buckets of a pass. An entry's key is the parts that the pass sorts
 * by. Its payload is the row's number, the length of each part and, if the key lacks them, its
 * bytes, and then the row's text and trailer. {@link OpenRow} reads that.
 */
final class OpenRowWriter {
  /** The whole key of a row that has a null in one of the rule's. No other starts with it. */
  static final int NO_KEY = 0;

  private final KeyRanges ranges;
  private final BlockWriter blocks;
  private final int[] parts;
  private final int exactCount;
  private final int ownCount;
  private final int sortedCount;

  /** Only mappers deliver rows in input order, which a stable sort keeps. */
  private final boolean sortsByPosition;

  private final ByteSink key = new ByteSink();
  private final ByteSink payload = new ByteSink();
  private final Slice exactKey = new Slice();

  OpenRowWriter(Pass pass, KeyRanges ranges, BlockWriter blocks) {
    this.ranges = ranges;
    this.blocks = blocks;
    parts = pass.parts();
    exactCount = pass.exact().size();
    ownCount = pass.ownCount();
    sortedCount = pass.sortedCount();
    sortsByPosition = pass.index() > 0;
  }

  /** {@code partOf} gives a part's bytes, which are none for a null. */
  void add(IntFunction<Slice> partOf, long number, long position, Slice text, int[] trailer)
      throws IOException {
    int bucket = encode(partOf, number, sortedCount);
    if (bucket < 0) {
      encode(partOf, number, 0);
      key.put(NO_KEY);
      bucket = FastHash.scale(FastHash.mix(position), ranges.count());
    } else if (sortsByPosition) {
      key.putBigEndian(position, Long.BYTES);
    }
    payload.put(text);
    blocks.add(bucket, key.slice(), position, payload.slice(), trailer);
  }

  /** With so many parts in the key. Returns its bucket, or -1 if the rule passes over the row. */
  private int encode(IntFunction<Slice> partOf, long number, int inKey) {
    key.clear();
    payload.clear().putVarint(number);
    int exactBytes = 0;
    boolean hasNull = false;
    for (int i = 0; i < parts.length; i++) {
      Slice part = partOf.apply(parts[i]);
      hasNull |= i < ownCount && part.isEmpty();
      exactBytes += i < exactCount ? part.length() : 0;
      payload.putVarint(part.length());
      (i < inKey ? key : payload).put(part);
    }
    return hasNull ? -1 : ranges.rangeOf(exactKey.set(key.bytes(), 0, exactBytes), 0);
  }

  void finish() throws IOException {
    blocks.finish();
  }
}
