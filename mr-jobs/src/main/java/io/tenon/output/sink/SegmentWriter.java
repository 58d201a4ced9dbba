package io.tenon.output.sink;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Writes the rows of one segment to its file, in batches. */
public final class SegmentWriter implements Closeable {
  /** With the row that takes it past this, a batch still fits in a page of the block store. */
  private static final int BATCH_BYTES = 126 << 10;

  private final Segment segment;

  private final Path path;
  private final OutputStream out;
  private final Runnable onProgress;
  private final byte[] separator;
  private ByteSink batch = new ByteSink();
  private final TableSink sink;
  private long rows;
  private boolean started;
  private boolean cannotStartFile;

  public SegmentWriter(
      Segment segment,
      SegmentStyle style,
      Path path,
      OutputStream file,
      Configuration conf,
      Runnable onProgress)
      throws IOException {
    this.segment = segment;
    this.onProgress = onProgress;
    sink = style.sink();
    separator = sink.rowDialect().recordSeparator().getBytes(UTF_8);
    this.path = path;
    out = sink.open(file, style.placeOf(segment), conf);
  }

  public Segment segment() {
    return segment;
  }

  /** Where the next row's text is to be appended, before {@link #endRow}. */
  public ByteSink text() {
    return batch;
  }

  public void endRow() throws IOException {
    batch.put(separator);
    rows++;
    if (batch.length() >= BATCH_BYTES) {
      flush();
    }
  }

  public void write(Slice row) throws IOException {
    batch.put(row);
    endRow();
  }

  /**
   * Takes rows that already have their separators. It bypasses the batch, so it must not be mixed
   * with {@link #endRow} or {@link #write}.
   */
  public void writeFinished(Slice text, int count) throws IOException {
    pass(text);
    rows += count;
  }

  private void flush() throws IOException {
    onProgress.run();
    pass(batch.slice());
    // A task has many writers, and they cannot all keep room for the longest row.
    batch = batch.length() > 2 * BATCH_BYTES ? new ByteSink() : batch.clear();
  }

  private void pass(Slice text) throws IOException {
    if (!started && !text.isEmpty()) {
      started = true;
      // A row that starts with a letter or digit is never changed, and most do.
      String first =
          Character.isLetterOrDigit(text.bytes()[text.from()])
              ? ""
              : StringUtils.substringBefore(text.toString(), sink.rowDialect().recordSeparator());
      cannotStartFile = !sink.asFirstRow(first).equals(first);
    }
    out.write(text.bytes(), text.from(), text.length());
  }

  public WrittenSegment finish() throws IOException {
    flush();
    out.close();
    List<Serializable> indexes =
        out instanceof TableSink.Indexed indexed ? List.of(indexed.index()) : List.of();
    return new WrittenSegment(segment, rows, cannotStartFile, path.toUri(), indexes);
  }

  @Override
  public void close() throws IOException {
    out.close();
  }
}
