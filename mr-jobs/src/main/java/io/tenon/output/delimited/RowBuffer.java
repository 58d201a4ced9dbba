package io.tenon.output.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.OutputDialect;
import java.io.IOException;

/** Gathers the rows of one segment into batches. */
public final class RowBuffer {
  private static final int BATCH_BYTES = 128 << 10;

  private final Segment segment;
  private final RowBatch.Sink sink;
  private final byte[] separator;
  private final ByteSink text = new ByteSink();
  private int rows;
  private boolean flushed;

  public RowBuffer(Segment segment, OutputDialect dialect, RowBatch.Sink sink) {
    this.segment = segment;
    this.sink = sink;
    separator = dialect.recordSeparator().getBytes(UTF_8);
  }

  public Segment segment() {
    return segment;
  }

  public boolean isUnused() {
    return rows == 0 && !flushed;
  }

  /** Where the next row's text is to be appended, before {@link #endRow}. */
  public ByteSink text() {
    return text;
  }

  public void endRow() throws IOException {
    text.put(separator);
    rows++;
    if (text.length() >= BATCH_BYTES) {
      flush(false);
    }
  }

  public void add(Slice row) throws IOException {
    text.put(row);
    endRow();
  }

  /** Passes on rows that already have their separators. Not to be mixed with the other ways. */
  public void addFinished(Slice finished, int count) throws IOException {
    sink.write(segment, new RowBatch(finished, count, false));
  }

  /** Completes the segment, which then exists even if it has no rows. */
  public void finish() throws IOException {
    flush(true);
  }

  private void flush(boolean last) throws IOException {
    sink.write(segment, new RowBatch(text.slice(), rows, last));
    text.clear();
    rows = 0;
    flushed = true;
  }
}
