package io.tenon.key.codec;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.RowGrid;
import java.util.Arrays;

/** The keys of a batch while they grow part by part. Each has a slot of the same size. */
public final class KeySlots {
  /** A codec may overwrite so much after its bytes. */
  private static final int SPARE_BYTES = 2 * Long.BYTES;

  public final int[] starts = new int[RowGrid.MAX_ROWS];
  public final int[] ends = new int[starts.length];

  /** The rows whose keys are left to be encoded one by one. */
  public final boolean[] deferred = new boolean[starts.length];

  private final ByteSink out = new ByteSink();
  private final Slice key = new Slice();
  private int used;

  /** Starts so many empty keys. */
  public void reset(int rows, int maxKeyBytes) {
    int slotBytes = maxKeyBytes + SPARE_BYTES;
    used = rows * slotBytes;
    out.clear().extend(used);
    for (int row = 0; row < rows; row++) {
      starts[row] = row * slotBytes;
    }
    System.arraycopy(starts, 0, ends, 0, rows);
    Arrays.fill(deferred, 0, rows, false);
  }

  public byte[] bytes() {
    return out.bytes();
  }

  /** A row's key, in a slice that the next call moves. */
  public Slice get(int row) {
    return key.set(out.bytes(), starts[row], ends[row]);
  }

  /** Where a row's key goes on, until {@link #close}. */
  ByteSink open(int row) {
    out.truncate(ends[row]);
    return out;
  }

  void close(int row) {
    ends[row] = out.length();
  }

  /** Gives a row a whole key, of any length. */
  public void replace(int row, Slice key) {
    out.truncate(used);
    out.put(key);
    starts[row] = used;
    used = out.length();
    ends[row] = used;
  }
}
