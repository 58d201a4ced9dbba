package io.tenon.job.task;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.Amounts;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Columns;
import io.tenon.format.Dialect;
import io.tenon.format.FieldValues;
import io.tenon.format.OutputDialect;
import io.tenon.format.Row;
import io.tenon.format.RowEncoder;
import io.tenon.format.RowGrid;
import io.tenon.input.BatchColumns;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.Input;
import io.tenon.input.RowBatch;
import io.tenon.input.RowReader;
import io.tenon.job.task.RowRequest.KeyUse;
import io.tenon.job.task.RowRequest.ValueForm;
import io.tenon.key.KeyBatch;
import io.tenon.key.KeyEncoder;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.KeySlots;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.shaping.Shaper;
import io.tenon.shaping.Shaping;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/**
 * The good rows of some chunks, each as a key and as output text. Both are made for a batch of rows
 * as it is read, so a value that either refuses makes a bad row. What the methods return is valid
 * until the next row becomes the current one.
 */
public final class EncodedRows implements Closeable {

  private final TaskInput input;
  private final Iterator<Chunk> chunks;
  private final OutputDialect dialect;
  private final Accounting accounting;
  private final RowRequest request;
  private final boolean hasText;
  private final RequestedKeys requested;
  private final KeyBatch keys;

  private final Shaping shaping;
  private final BatchColumns columns;
  private final Shaper shaped;
  private final Amounts amounts;
  private final Slice noPart = new Slice();
  private final KeyEncoder values;
  private final NullMatcher nulls;

  private final List<ChunkEvidence> evidence = new ArrayList<>();
  private long nullKeys;

  /**
   * The input dialect that {@link #text} and {@link #aside} were made for. Files that start alike
   * share it.
   */
  private @Nullable Dialect encodedDialect;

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

  /** The rows of the reader's batch that are not filtered. */
  private final int[] kept = IntStream.range(0, RowBatch.MAX_ROWS).toArray();

  private int keptCount;

  /** The {@link #kept} rows from {@code first} up to {@code end} are good. */
  private int first;

  private int end;

  /** The current row's place in {@link #kept}, and in the reader's batch. */
  private int place;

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
    hasText = request.hasText();
    requested = new RequestedKeys(request);
    keys = requested.own;
    values = new KeyEncoder(request.values());

    Input read = chunks.isEmpty() ? null : input.get(chunks.get(0).inputIndex()).input();
    shaping = read == null ? Shaping.none(Columns.of(List.of(), false)) : read.shaping();
    columns = new BatchColumns(shaping);
    shaped = columns.shaped();
    amounts = shaping.newAmounts();
    nulls = new NullMatcher(read == null ? Nulls.IN_TEXT : read.source().nulls());

    text = new RowEncoder(Dialect.CSV, dialect);
  }

  /**
   * Moves to the next row. A loop that is to be fast takes {@link #forEach} or {@link #nextBatch}
   * instead.
   */
  public boolean next() throws IOException {
    boolean inBatch = place + 1 < end;
    if (!inBatch && !nextBatch()) {
      return false;
    }
    place = inBatch ? place + 1 : first;
    current = kept[place];
    return true;
  }

  /** Makes each row the current one in turn. */
  public void forEach(IORunnable action) throws IOException {
    while (nextBatch()) {
      forEachInBatch(action);
    }
  }

  private void forEachInBatch(IORunnable action) throws IOException {
    for (place = first; place < end; place++) {
      current = kept[place];
      action.run();
    }
  }

  /**
   * Encodes the next good rows, and returns false if there are none. A small loop over a batch is
   * compiled sooner than one over all rows, and only once.
   */
  public boolean nextBatch() throws IOException {
    do {
      if (failure != null) {
        reject(failure, requireNonNull(reader));
        end++;
      }
      if (end == keptCount && !readBatch()) {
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
      keptCount = 0;
      return false;
    }
    batch = requireNonNull(reader).batch();
    copied = text.copiesRows() ? batch.grid() : null;
    keptCount = shaping.conditions().isEmpty() ? batch.size() : findKept(reader);
    requested.encodeUsual(shaped, batch.size(), kept, keptCount, reader.isWellFormed());
    valueSlots.reset(0, 0);
    text.clear();
    if (aside != null) {
      aside.clear();
    }
    return true;
  }

  private int findKept(RowReader from) {
    int count = 0;
    for (int row = 0; row < batch.size(); row++) {
      kept[count] = row;
      count += from.isFiltered(row) ? 0 : 1;
    }
    return count;
  }

  /** Does what is left to do for each row, up to one that fails. */
  private void encodeRest(RowReader from) {
    boolean hasValues = request.form() == ValueForm.DISTINCT || request.form() == ValueForm.HASHED;
    boolean takesEach =
        !from.passesWhole() || (copied == null && hasText) || aside != null || hasValues;
    for (end = takesEach ? end : nextUnusual(end);
        end < keptCount;
        end = takesEach ? end + 1 : nextUnusual(end + 1)) {
      from.moveTo(kept[end]);
      encode(kept[end], from.take(), from.row(), false);
    }
  }

  private int nextUnusual(int from) {
    int next = from;
    while (next < keptCount && !requested.isUnusual(kept[next])) {
      next++;
    }
    return next;
  }

  private void reject(RuntimeException thrown, RowReader from) throws IOException {
    failure = null;
    if (!(thrown instanceof BadValueException bad)) {
      throw thrown;
    }
    from.moveTo(kept[end]);
    String reason = from.reject(bad);
    if (!input.setAside(from, bad, reason, accounting)) {
      throw from.failure(bad, (row, all) -> encode(kept[end], all, row, true));
    }
  }

  /** How many rows the batch has. */
  public int size() {
    return end - first;
  }

  /** Makes a row of the batch the current one. */
  public void moveTo(int row) {
    current = kept[first + row];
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

  @SuppressWarnings("ReferenceEquality") // A shortcut; an equal dialect only gets new encoders.
  private boolean startsLaterChunk() throws IOException {
    for (endChunk(); chunks.hasNext(); endChunk()) {
      Chunk chunk = chunks.next();
      Dialect own = chunk.file().dialect();
      if (own != encodedDialect) {
        encodedDialect = own;
        text =
            new RowEncoder(own, dialect, nulls::isNullField, request.isWritten(), derivedFields());
        aside =
            request.aside() == null
                ? null
                : new RowEncoder(own, request.aside(), nulls::isNullField, column -> true, 0);
      }
      reader = input.open(chunk, request, columns, accounting);
      if (reader.nextBatch()) {
        return true;
      }
    }
    return false;
  }

  private int derivedFields() {
    Columns all = shaping.columns();
    return IntStream.range(all.storedSize(), all.size()).anyMatch(request.isWritten())
        ? shaping.derived().size()
        : 0;
  }

  /**
   * {@code all} has the derived values too. Only a row of the batch has had its usual keys made.
   */
  private void encode(int index, FieldValues all, Row row, boolean isOutsideBatch) {
    if (request.form() == ValueForm.DISTINCT) {
      valueSlots.replace(index, values.canonicalValues(all));
    } else if (request.form() == ValueForm.HASHED) {
      valueSlots.replace(index, values.canonicalText(all));
    }
    if (isOutsideBatch || requested.isUnusual(index)) {
      requested.encode(index, all, isOutsideBatch);
    }
    if (hasText) {
      textHandles[index] = text.encode(row, all);
    }
    if (aside != null) {
      asideHandles[index] = aside.encode(row);
    }
    nullKeys += keys.hasNull(index) ? 1 : 0;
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
    return keys.isDeferred(current) ? -1 : keys.lengthOf(current, partCount);
  }

  /** The current row's {@link RowRequest#values}, in the form that the request names. */
  public Slice values() {
    return valueSlots.get(current);
  }

  /** One of the request's values, in the form of {@link ValueForm#KEYS}. It is empty for a null. */
  public Slice part(int index) {
    KeyBatch part = requested.parts[index];
    return part.hasNull(current) ? noPart : part.get(current);
  }

  /** A column's value in the current row, trimmed. It is found for the whole batch at once. */
  public Slice trimmedValue(int column) {
    return shaped.column(column).get(current);
  }

  /**
   * A column's values in the rows of the batch. They are valid until another column is asked for.
   */
  public ColumnValues column(int column) {
    ColumnValues all = shaped.column(column);
    return size() == all.size() ? all : all.select(kept, first, end);
  }

  /** Sets {@code into} to the current row's amounts, and returns it. */
  public Amounts amounts(Amounts into) {
    return shaped.amountsOf(current, into);
  }

  /** Counts the current row and its amounts under this fate. */
  public void count(RowCounts counts, RowCounter fate) {
    counts.add(fate, amounts(amounts));
  }

  /** Counts these rows of the batch and their amounts under this fate. */
  public void count(RowCounts counts, RowCounter fate, int from, int to) {
    counts.add(fate, to - from);
    for (int row = from; amounts.count() > 0 && row < to; row++) {
      counts.addAmounts(fate, shaped.amountsOf(kept[first + row], amounts));
    }
  }

  public Slice text() {
    return copied != null
        ? copied.text(current)
        : text.text(batch.row(current), textHandles[current]);
  }

  /** The whole row, as it is to be set aside. */
  public Slice asideText() {
    return aside != null ? aside.text(batch.row(current), asideHandles[current]) : text();
  }

  /** See {@link RowEncoder#isPlain}. */
  public boolean isPlain() {
    return text.isPlain(batch.row(current)) && shaping.derived().isEmpty();
  }

  /** Finds where these columns start in the {@link #text}. */
  public void findOffsets(int[] wanted, int[] offsets) {
    if (copied != null) {
      copied.findOffsets(current, wanted, offsets);
    } else {
      for (int i = 0; i < wanted.length; i++) {
        offsets[i] = text.offsetOf(wanted[i], batch.row(current), textHandles[current]);
      }
    }
  }

  public long position() {
    return batch.position(current);
  }

  /** The fields as they were read or derived. */
  public FieldValues fields() {
    return shaped.row(current);
  }

  /** The evidence of the chunks that have been read to their end. */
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
