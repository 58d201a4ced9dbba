package io.tenon.job.task;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.format.Dialect;
import io.tenon.format.OutputDialect;
import io.tenon.format.Row;
import io.tenon.format.RowEncoder;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.RowReader;
import io.tenon.job.task.RowRequest.KeyUse;
import io.tenon.job.task.RowRequest.ValueForm;
import io.tenon.key.KeyEncoder;
import io.tenon.key.codec.NullMatcher;
import io.tenon.runtime.MemoryExceededException;
import io.tenon.text.Messages;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The good rows of some chunks, each as a key and as output text. Both are made while the row is
 * read, so a value that either refuses makes a bad row. What the methods return is valid until
 * {@link #next}.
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
  private final KeyEncoder keys;
  private final KeyEncoder values;
  private final NullMatcher nulls;
  private final long maxKeyBytes;
  private final List<ChunkEvidence> evidence = new ArrayList<>();
  private long nullKeys;
  private RowEncoder text;
  private @Nullable RowEncoder aside;
  private @Nullable RowReader reader;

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
    keys = new KeyEncoder(request.key());
    values = new KeyEncoder(request.values());
    nulls = new NullMatcher(request.key().nulls());
    maxKeyBytes =
        request.use() == KeyUse.ORDER
            ? Runtime.getRuntime().maxMemory() / HEAP_PER_KEY_BYTE
            : MAX_MATCHED_KEY_BYTES;
    text = new RowEncoder(Dialect.CSV, dialect);
  }

  public boolean next() throws IOException {
    while ((reader != null && reader.next()) || startsLaterChunk()) {
      RowReader rows = requireNonNull(reader);
      try {
        encode(rows.take());
        return true;
      } catch (BadValueException e) {
        String reason = rows.reject(e);
        if (!input.setAside(rows, reason, accounting)) {
          throw rows.failure(reason, this::encode);
        }
      }
    }
    return false;
  }

  /** Reads to the end for the counts and the evidence alone, and closes. */
  public void drain() throws IOException {
    try (EncodedRows rows = this) {
      boolean more = true;
      while (more) {
        more = rows.next();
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
      reader = input.open(chunk, request::wants, accounting);
      if (reader.next()) {
        return true;
      }
    }
    return false;
  }

  private void encode(Row row) {
    if (request.form() == ValueForm.DISTINCT) {
      values.canonicalValues(row);
    } else if (request.form() == ValueForm.HASHED) {
      values.canonicalText(row);
    }
    int keyBytes = keys.encode(row).length();
    if (keyBytes > maxKeyBytes) {
      throw refusalOfKey(keyBytes);
    }
    text.encode(row);
    if (aside != null) {
      aside.encode(row);
    }
    nullKeys += request.use() == KeyUse.MATCH_UNLESS_NULL && keys.hasNull() ? 1 : 0;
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
      ChunkEvidence finished = reader.evidence(nullKeys);
      nullKeys = 0;
      evidence.add(finished);
      input.report(finished, accounting);
      close();
    }
  }

  /** Bytes that compare with memcmp. */
  public Slice key() {
    return keys.key();
  }

  /** What made the {@link #key}. */
  public KeyEncoder keys() {
    return keys;
  }

  /** Those that the request names, in its form. */
  public Slice values() {
    return values.key();
  }

  public Slice text() {
    return text.text();
  }

  /** The whole row, as it is to be set aside. */
  public Slice asideText() {
    return aside != null ? aside.text() : text.text();
  }

  /** See {@link RowEncoder#isBare}. */
  public boolean isBare() {
    return text.isBare(fields());
  }

  /** Where a column starts in the {@link #text}. */
  public int offsetOf(int column) {
    return text.offsetOf(column);
  }

  public long position() {
    return requireNonNull(reader).position();
  }

  /** The fields as they were read. */
  public Row fields() {
    return requireNonNull(reader).row();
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
