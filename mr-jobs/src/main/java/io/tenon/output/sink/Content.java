package io.tenon.output.sink;

import io.tenon.format.OutputDialect;
import io.tenon.format.RecordScanner;
import io.tenon.storage.Locations;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOPredicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one file or stream, as segments in order.
 *
 * @param given the output's name, as the user gave it
 * @param dialect that of the rows in its segments, if those are text
 * @param columns the names to show; null if there is no header
 * @param hints none unless the format {@link SinkFormat#typesValues}
 */
public record Content(
    String given,
    List<WrittenSegment> segments,
    SegmentStyle style,
    OutputDialect dialect,
    @Nullable List<String> columns,
    List<ColumnHint> hints,
    Configuration conf) {

  public Content with(List<WrittenSegment> others) {
    return with(others, hints);
  }

  public Content with(List<WrittenSegment> others, List<ColumnHint> known) {
    return new Content(given, others, style, dialect, columns, known, conf);
  }

  public long rows() {
    return segments.stream().mapToLong(WrittenSegment::rows).sum();
  }

  public boolean lacksPreamble() {
    return segments.isEmpty() || !style.startsFile(segments.get(0).segment());
  }

  public void copyTo(OutputStream out) throws IOException {
    if (lacksPreamble()) {
      out.write(preambleBytes());
    }
    byte[] buffer = new byte[128 << 10];
    for (WrittenSegment segment : segments) {
      try (InputStream in = Locations.open(segment.path(), conf)) {
        IOUtils.copyLarge(in, out, buffer);
      }
    }
    out.flush();
  }

  public byte[] preambleBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    style.sink().open(bytes, TableSink.Place.FIRST, conf).close();
    return bytes.toByteArray();
  }

  /** Scans a segment from an offset on. The segment must not be compressed. */
  public RecordScanner scan(WrittenSegment segment, long offset) throws IOException {
    FSDataInputStream in = Locations.open(segment.path(), conf);
    in.seek(offset);
    return new RecordScanner(in, dialect.forReading(), 1 << 30, 64 << 10);
  }

  /**
   * Visits rows until the visitor returns false. The segments must be plain text, with no header or
   * compression.
   */
  public void forEachRow(IOPredicate<List<String>> visitor) throws IOException {
    for (WrittenSegment segment : segments) {
      try (RecordScanner scanner = scan(segment, 0)) {
        while (scanner.next()) {
          if (!visitor.test(scanner.row().values())) {
            return;
          }
        }
      }
    }
  }
}
