package io.tenon.job.task;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Dialect;
import io.tenon.format.OutputDialect;
import io.tenon.format.Row;
import io.tenon.format.RowEncoder;
import io.tenon.format.RowGrid;
import io.tenon.input.BatchColumns;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.RowBatch;
import io.tenon.input.RowReader;
import io.tenon.job.task.RowRequest.KeyUse;
import io.tenon.job.task.RowRequest.ValueForm;
import io.tenon.key.KeyBatch;
import io.tenon.key.KeyEncoder;
import io.tenon.key.codec.KeySlots;
import io.tenon.key.codec.NullMatcher;
import io.tenon.runtime.MemoryExceededException;
import io.tenon.text.Messages;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/**
 * The good rows of some chunks, each as a key and as output text. Both are made for a batch of rows
 * as it is read, so a value that either refuses makes a bad row. What the methods return is valid
 * until the next row becomes the current one.
 */
public final class EncodedRows implements Closeable {
  /** A join or a diff holds several copies of a key at once. */
  private static final int MAX_MATCHED_KEY_BYTES = 1 << 20;

  /** A sort holds a key in its row, its block, the shuffle and each run that it merges. */
  private static final int HEAP_PER_KEY_BYTE = 20;

  private final TaskInput input;
  private final Iterator<Chunk> chunks;
  private final OutputDialect dialect;
  private final Accounting accounting;
  private final RowRequest request;
  private final KeyBatch keys;
  private final BatchColumns columns = new BatchColumns();
  private final KeyEncoder values;
  private final NullMatcher nulls;
  private final long maxKeyBytes;
  private final List<ChunkEvidence> evidence = new ArrayList<>();
  private long nullKeys;
  private RowEncoder text;
  private @Nullable RowEncoder aside;
  private @Nullable RowReader reader;

  private RowBatch batch = new RowBatch(0);

  /** The batch's rows, if their text is as they have it. */
  private @Nullable RowGrid copied;

  /** For each row of the reader's batch, what has been made of it. */
  private final KeySlots valueSlots = new KeySlots();

  private final int[] textHandles = new int[RowBatch.MAX_ROWS];
  private final int[] asideHandles = new int[RowBatch.MAX_ROWS];

  /** The rows from {@code first} up to {@code end} of the reader's batch are good. */
  private int first;

  private int end;
  private int current;

  /** What the row at {@link #end} has thrown. It waits until the rows before it are dealt with. */
  private @Nullable RuntimeException failure;

  EncodedRows(
      TaskInput input,
      List<Chunk> chunks,
      RowRequest request,
      OutputDialect dialect,
      Accounting accounting) {
    this.input = input;
    this.chunks = chunks.iterator();
    this.request = request;
    this.dialect = dialect;
    this.accounting = accounting;
    keys = new KeyBatch(request.key());
    values = new KeyEncoder(request.values());
    nulls = new NullMatcher(request.key().nulls());
    maxKeyBytes =
        request.use() == KeyUse.ORDER
            ? Runtime.getRuntime().maxMemory() / HEAP_PER_KEY_BYTE
            : MAX_MATCHED_KEY_BYTES;
    text = new RowEncoder(Dialect.CSV, dialect);
  }

  /**
   * Moves to the next row. A loop that is to be fast takes {@link #forEach} or {@link #nextBatch}
   * instead.
   */
  public boolean next() throws IOException {
    boolean inBatch = current + 1 < end;
    if (!inBatch && !nextBatch()) {
      return false;
    }
    current = inBatch ? current + 1 : first;
    return true;
  }

  /** Makes each row the current one in turn. */
  public void forEach(IORunnable action) throws IOException {
    while (nextBatch()) {
      forEachInBatch(action);
    }
  }

  private void forEachInBatch(IORunnable action) throws IOException {
    for (current = first; current < end; current++) {
      action.run();
    }
  }

  /** Encodes one row or more. The compiler takes a small loop over those sooner, and only once. */
  public boolean nextBatch() throws IOException {
    do {
      if (failure != null) {
        reject(failure, requireNonNull(reader));
        end++;
      }
      if (end == batch.size() && !readBatch()) {
        return false;
      }
      first = end;
      try {
        encodeRest(requireNonNull(reader));
      } catch (RuntimeException e) {
        failure = e;
      }
    } while (end == first);
    return true;
  }

  private boolean readBatch() throws IOException {
    end = 0;
    if ((reader == null || !reader.nextBatch()) && !startsLaterChunk()) {
      batch = new RowBatch(0);
      return false;
    }
    batch = requireNonNull(reader).batch();
    copied = text.copiesRows() ? batch.grid() : null;
    if (reader.isWellFormed()) {
      keys.encodeUsual(batch.size(), columns::get);
    } else {
      keys.leaveAll(batch.size());
    }
    valueSlots.reset(0, 0);
    text.clear();
    if (aside != null) {
      aside.clear();
    }
    return true;
  }

  /** Does what is left to do for each row, up to one that fails. */
  private void encodeRest(RowReader from) {
    boolean hasValues = request.form() == ValueForm.DISTINCT || request.form() == ValueForm.HASHED;
    boolean takesEach = !from.passesWhole() || copied == null || aside != null || hasValues;
    int size = batch.size();
    for (end = takesEach ? end : keys.nextLeft(end, size);
        end < size;
        end = takesEach ? end + 1 : keys.nextLeft(end + 1, size)) {
      from.moveTo(end);
      encode(end, from.take(), keys.isLeft(end));
    }
  }

  private void reject(RuntimeException thrown, RowReader from) throws IOException {
    failure = null;
    if (!(thrown instanceof BadValueException bad)) {
      throw thrown;
    }
    from.moveTo(end);
    String reason = from.reject(bad);
    if (!input.setAside(from, reason, accounting)) {
      throw from.failure(reason, row -> encode(end, row, true));
    }
  }

  /** How many rows the batch has. */
  public int size() {
    return end - first;
  }

  /** Makes a row of the batch the current one. */
  public void moveTo(int row) {
    current = first + row;
  }

  /** Reads to the end for the counts and the evidence alone, and closes. */
  public void drain() throws IOException {
    try (EncodedRows all = this) {
      boolean more = true;
      while (more) {
        more = all.nextBatch();
      }
    }
  }

  private boolean startsLaterChunk() throws IOException {
    for (endChunk(); chunks.hasNext(); endChunk()) {
      Chunk chunk = chunks.next();
      text =
          new RowEncoder(chunk.file().dialect(), dialect, nulls::isNullField, request.isWritten());
      if (request.aside() != null) {
        aside =
            new RowEncoder(
                chunk.file().dialect(), request.aside(), nulls::isNullField, column -> true);
      }
      reader = input.open(chunk, request::wants, columns, accounting);
      if (reader.nextBatch()) {
        return true;
      }
    }
    return false;
  }

  private void encode(int index, Row row, boolean needsKey) {
    if (request.form() == ValueForm.DISTINCT) {
      valueSlots.replace(index, values.canonicalValues(row));
    } else if (request.form() == ValueForm.HASHED) {
      valueSlots.replace(index, values.canonicalText(row));
    }
    int keyBytes = needsKey ? keys.encode(index, row).length() : 0;
    if (keyBytes > maxKeyBytes) {
      throw refusalOfKey(keyBytes);
    }
    textHandles[index] = text.encode(row);
    if (aside != null) {
      asideHandles[index] = aside.encode(row);
    }
    nullKeys += keys.hasNull(index) ? 1 : 0;
  }

  /** Which rows are bad must not depend on memory, so a lack of that ends the job. */
  private RuntimeException refusalOfKey(int bytes) {
    return maxKeyBytes == MAX_MATCHED_KEY_BYTES
        ? new BadValueException(
            "the key is longer than the "
                + Messages.size(maxKeyBytes)
                + " that a join or a diff takes")
        : new MemoryExceededException(
            "a key of %s needs %d times as much memory; raise --memory, or the containers' size on a cluster"
                .formatted(Messages.size(bytes), HEAP_PER_KEY_BYTE));
  }

  private void endChunk() throws IOException {
    if (reader != null) {
      ChunkEvidence finished =
          reader.evidence(request.use() == KeyUse.MATCH_UNLESS_NULL ? nullKeys : 0);
      nullKeys = 0;
      evidence.add(finished);
      input.report(finished, accounting);
      close();
    }
  }

  /** Bytes that compare with memcmp. */
  public Slice key() {
    return keys.get(current);
  }

  public boolean hasNullKey() {
    return keys.hasNull(current);
  }

  /** See {@link KeyBatch#lengthOf}; -1 unless the key is a usual one. */
  public int lengthOfUsualKey(int partCount) {
    return keys.isLeft(current) ? -1 : keys.lengthOf(current, partCount);
  }

  /** Those that the request names, in its form. */
  public Slice values() {
    return valueSlots.get(current);
  }

  public Slice text() {
    return copied != null ? copied.text(current) : text.text(fields(), textHandles[current]);
  }

  /** The whole row, as it is to be set aside. */
  public Slice asideText() {
    return aside != null ? aside.text(fields(), asideHandles[current]) : text();
  }

  /** See {@link RowEncoder#isPlain}. */
  public boolean isPlain() {
    return text.isPlain(fields());
  }

  /** Finds where these columns start in the {@link #text}. */
  public void findOffsets(int[] wanted, int[] offsets) {
    if (copied != null) {
      copied.findOffsets(current, wanted, offsets);
    } else {
      for (int i = 0; i < wanted.length; i++) {
        offsets[i] = text.offsetOf(wanted[i], fields(), textHandles[current]);
      }
    }
  }

  public long position() {
    return batch.position(current);
  }

  /** The fields as they were read. */
  public Row fields() {
    return batch.row(current);
  }

  /** Of the chunks that have been read to their end. */
  public List<ChunkEvidence> evidence() {
    return evidence;
  }

  @Override
  public void close() throws IOException {
    if (reader != null) {
      reader.close();
      reader = null;
    }
  }
}
