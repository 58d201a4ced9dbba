package io.tenon.job.task;

import io.tenon.format.BadValueException;
import io.tenon.format.FieldValues;
import io.tenon.input.RowBatch;
import io.tenon.key.Key;
import io.tenon.key.KeyBatch;
import io.tenon.runtime.MemoryExceededException;
import io.tenon.shaping.Batch;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The keys that a {@link RowRequest} asks for, for each row of a batch: its own, and any parts. */
final class RequestedKeys {
  /** A task that matches two inputs holds several copies of a key at once. */
  private static final int MAX_MATCHED_KEY_BYTES = 1 << 20;

  /** A sort holds a key in its row, its block, the shuffle and each run that it merges. */
  private static final int HEAP_PER_KEY_BYTE = 20;

  final KeyBatch own;

  /** See {@link RowRequest.ValueForm#KEYS}. */
  final KeyBatch[] parts;

  private final List<KeyBatch> all = new ArrayList<>();
  private final long maxKeyBytes;
  private final boolean[] unusual = new boolean[RowBatch.MAX_ROWS];

  RequestedKeys(RowRequest request) {
    own = new KeyBatch(request.key());
    parts =
        request.values().parts().stream()
            .filter(part -> request.form() == RowRequest.ValueForm.KEYS)
            .map(part -> new KeyBatch(new Key(List.of(part), request.values().nulls())))
            .toArray(KeyBatch[]::new);
    all.add(own);
    all.addAll(List.of(parts));
    maxKeyBytes =
        request.use() == RowRequest.KeyUse.ORDER
            ? Runtime.getRuntime().maxMemory() / HEAP_PER_KEY_BYTE
            : MAX_MATCHED_KEY_BYTES;
  }

  /**
   * Starts a batch, and encodes the usual keys of the rows that are kept. A row that is not
   * well-formed has none.
   */
  void encodeUsual(Batch batch, int rows, int[] kept, int keptCount, boolean isWellFormed) {
    Arrays.fill(unusual, 0, rows, false);
    for (KeyBatch keys : all) {
      if (isWellFormed) {
        keys.encodeUsual(rows, batch::column, kept, keptCount);
      } else {
        keys.deferAll(rows);
      }
      keys.markDeferred(unusual, rows);
    }
  }

  /** Whether one of the row's keys is left to be encoded. */
  boolean isUnusual(int row) {
    return unusual[row];
  }

  /**
   * Encodes the row's keys that {@link #encodeUsual} has left or, with {@code anew}, all of them.
   * Throws {@link BadValueException}.
   */
  void encode(int row, FieldValues values, boolean anew) {
    for (int i = 0; i < all.size(); i++) {
      KeyBatch keys = all.get(i);
      int bytes = anew || keys.isDeferred(row) ? keys.encode(row, values).length() : 0;
      if (bytes > maxKeyBytes) {
        throw refusalOfKey(bytes);
      }
    }
  }

  /** Which rows are bad must not depend on memory, so a key that outgrows the heap ends the job. */
  private RuntimeException refusalOfKey(int bytes) {
    return maxKeyBytes == MAX_MATCHED_KEY_BYTES
        ? new BadValueException(
            "the key is longer than the "
                + Messages.size(maxKeyBytes)
                + " that two inputs can be matched on; choose shorter columns as the key")
        : new MemoryExceededException(
            "a key of %s needs %d times as much memory; raise --memory, or the containers' size on a cluster"
                .formatted(Messages.size(bytes), HEAP_PER_KEY_BYTE));
  }
}
