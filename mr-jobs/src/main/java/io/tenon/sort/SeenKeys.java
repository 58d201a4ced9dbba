package io.tenon.sort;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.FastHash;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.input.RowBatch;
import io.tenon.job.task.EncodedRows;
import io.tenon.key.KeyEncoder;
import java.util.Arrays;

/**
 * The keys that a mapper has met, so that {@code --unique} can drop their later rows at once. It
 * forgets them when its memory is full, and gives up if few repeat. A row that it lets through is
 * judged by a reducer.
 */
final class SeenKeys {
  private static final int FIRST_SLOTS = 1 << 12;
  private static final int TRIAL_ROWS = 100_000;
  private static final int ROWS_PER_USEFUL_REPEAT = 32;
  private static final int MAX_KEY_BYTES = 1 << 10;

  /** Keys are looked up this many at a time, so that their cache misses overlap. */
  private static final int READ_AHEAD = 128;

  private final long budget;

  /** Each key follows its length, so none starts at 0. */
  private final ByteSink keys = new ByteSink();

  /** A key's hash above the place where it starts; 0 if free. */
  private long[] slots = new long[FIRST_SLOTS];

  private int size;
  private final int[] hashes = new int[READ_AHEAD];
  private final boolean[] repeated = new boolean[RowBatch.MAX_ROWS];
  private final Slice stored = new Slice();
  private long rows;
  private long repeats;

  @SuppressWarnings("UnusedVariable") // Keeps the compiler from dropping the reads.
  private long touched;

  SeenKeys(long budget) {
    this.budget = budget;
  }

  /** For each row of the batch, whether an earlier one is known to have its key. */
  boolean[] findRepeats(EncodedRows batch) {
    Arrays.fill(repeated, false);
    if (rows < TRIAL_ROWS || repeats * ROWS_PER_USEFUL_REPEAT >= rows) {
      for (int first = 0; first < batch.size(); first += READ_AHEAD) {
        int count = Math.min(batch.size() - first, READ_AHEAD);
        makeRoom();
        hash(batch, first, count);
        touch(count);
        lookUp(batch, first, count);
      }
      rows += batch.size();
    }
    return repeated;
  }

  private void makeRoom() {
    if (keys.length() + 2L * Long.BYTES * slots.length > budget) {
      keys.clear();
      Arrays.fill(slots, 0);
      size = 0;
    } else if (2 * (size + READ_AHEAD) > slots.length) {
      long[] old = slots;
      slots = new long[2 * old.length];
      for (long slot : old) {
        if (slot != 0) {
          slots[likelySlot((int) (slot >>> 32), /* findsEqual= */ false)] = slot;
        }
      }
    }
  }

  private void hash(EncodedRows batch, int first, int count) {
    for (int i = 0; i < count; i++) {
      batch.moveTo(first + i);
      hashes[i] = FastHash.mix(batch.key());
    }
  }

  private void touch(int count) {
    long sum = 0;
    for (int i = 0; i < count; i++) {
      sum += slots[hashes[i] & (slots.length - 1)];
    }
    byte[] bytes = keys.bytes();
    int meanKeyBytes = Math.max(keys.length() / (size + 1) - Integer.BYTES, 0);
    for (int i = 0; i < count; i++) {
      int start = (int) slots[likelySlot(hashes[i], /* findsEqual= */ true)];
      sum +=
          bytes[Math.max(start - Integer.BYTES, 0)]
              + bytes[Math.min(start + meanKeyBytes, bytes.length - 1)];
    }
    touched += sum;
  }

  /** The next slot that is free or, with {@code findsEqual}, has this hash. */
  private int likelySlot(int hash, boolean findsEqual) {
    int slot = hash & (slots.length - 1);
    while (slots[slot] != 0 && !(findsEqual && (int) (slots[slot] >>> 32) == hash)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  /** Of two keys with one hash, only the first is kept. */
  private void lookUp(EncodedRows batch, int first, int count) {
    for (int i = 0; i < count; i++) {
      batch.moveTo(first + i);
      Slice key = batch.key();
      int slot = likelySlot(hashes[i], /* findsEqual= */ true);
      int start = (int) slots[slot];
      if (start != 0) {
        int length = Swar.getInt(keys.bytes(), start - Integer.BYTES);
        repeated[first + i] = stored.set(keys.bytes(), start, start + length).contentEquals(key);
        repeats++;
      } else if (!batch.hasNullKey()
          && !KeyEncoder.holdsPlaceholder(key)
          && key.length() <= MAX_KEY_BYTES) {
        int at = keys.extend(Integer.BYTES);
        Swar.putInt(keys.bytes(), at, key.length());
        slots[slot] = (long) hashes[i] << 32 | keys.length();
        keys.put(key);
        size++;
      }
    }
  }
}
