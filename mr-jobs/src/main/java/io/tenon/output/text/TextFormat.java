package io.tenon.output.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.format.BadValueException;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.format.RecordScanner;
import io.tenon.output.sink.Content;
import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.SegmentJoiner;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.TableSink;
import io.tenon.output.sink.WrittenSegment;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.codec.Compression;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Delimited text. {@code delimiter} is the one that the output's name promises, if any. */
public record TextFormat(Compression compression, @Nullable String delimiter)
    implements SinkFormat {
  private static final int MAX_LINE_BYTES = 4096;

  @Override
  public TableSink sinkFor(OutputText text, WriteSpec options) {
    return new TextSink(
        text.made(),
        text.written(),
        preamble(text, options),
        options.encoding(),
        compression,
        text.quotesBlankRows());
  }

  private static String preamble(OutputText text, WriteSpec options) {
    OutputDialect dialect = text.written();
    String start = (options.byteOrderMark() ? "\uFEFF" : "") + text.preamble();
    if (text.header() == null || !options.header()) {
      return start;
    }
    try {
      FieldWriter fields =
          new FieldWriter(options.bareHeader() ? dialect.keepingFields() : dialect);
      StringJoiner line = new StringJoiner(dialect.delimiter(), start, dialect.recordSeparator());
      for (String name : text.header()) {
        String raw = text.rawNames().get(name);
        line.add(raw != null ? raw : new String(fields.record(List.of(name)), UTF_8));
      }
      return line.toString();
    } catch (BadValueException e) {
      throw new UsageException("the column name " + e.problem());
    }
  }

  @Override
  public void write(Tables tables, OutputStream out) throws IOException {
    DashRows.guard(tables.first()).copyTo(out);
  }

  @Override
  public Path assemble(Tables tables, Path target, boolean mayStay) throws IOException {
    return new SegmentJoiner(DashRows.guard(tables.first())).join(target, mayStay);
  }

  @Override
  public boolean converts() {
    return false;
  }

  @Override
  public OutputDialect dialect(OutputDialect usual, WriteSpec options) {
    return delimiter != null && options.delimiter() == null && !usual.delimiter().equals(delimiter)
        ? OutputDialect.of(options, delimiter, false)
        : usual;
  }

  @Override
  public String extension() {
    return compression.extension;
  }

  /** In encodings other than UTF-8, only whole segments count. */
  @Override
  public long rowsWithin(Content content, long bytes) throws IOException {
    long left = bytes - (content.lacksPreamble() ? content.preambleBytes().length : 0);
    long rows = 0;
    for (WrittenSegment segment : content.segments()) {
      long length = Locations.status(segment.path(), content.conf()).getLen();
      if (length > left) {
        boolean isUtf8 = ((TextSink) content.style().sink()).encoding().equals("UTF-8");
        return rows + (isUtf8 ? rowsWithin(segment, left, content) : 0);
      }
      left -= length;
      rows += segment.rows();
    }
    return rows;
  }

  private static long rowsWithin(WrittenSegment segment, long bytes, Content content)
      throws IOException {
    int preamble =
        content.style().startsFile(segment.segment()) ? content.preambleBytes().length : 0;
    long rows = 0;
    try (RecordScanner scanner = content.scan(segment, preamble)) {
      while (scanner.next() && preamble + scanner.nextOffset() <= bytes) {
        rows++;
      }
    }
    return rows;
  }

  /**
   * Files of one partitioning share their header or, without one, the number of separators in their
   * first line.
   */
  @Override
  public String likenessOf(Path file, boolean hasHeader, Configuration conf) throws IOException {
    try (InputStream stored = Locations.open(file, conf);
        InputStream in = compression.decompress(stored, conf)) {
      String line =
          new String(in.readNBytes(MAX_LINE_BYTES), ISO_8859_1).lines().findFirst().orElse("");
      IntStream unquoted = line.replaceAll("\"[^\"]*\"?", "").chars();
      long separators = unquoted.filter(c -> ",;\t|\1".indexOf(c) >= 0).count();
      return hasHeader || line.isEmpty() ? line : separators + " separators";
    }
  }
}
