package io.tenon.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.format.BadValueException;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.format.UsageException;
import io.tenon.storage.Compression;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * How the segments of one output are written, so that they only have to be put end to end.
 *
 * @param preamble what a file starts with: a byte-order mark, the header, or neither
 * @param numbersPerFile so many segment numbers make one file, and the first has the preamble
 */
public record SegmentStyle(
    OutputDialect dialect,
    String preamble,
    String encoding,
    Compression compression,
    int numbersPerFile)
    implements Serializable {

  /** {@code header} is null if there is none. */
  public static String preamble(
      @Nullable List<String> header, OutputDialect dialect, WriteOptions options) {
    String mark = options.byteOrderMark() ? "\uFEFF" : "";
    if (header == null || !options.header()) {
      return mark;
    }
    try {
      return mark
          + new String(new FieldWriter(dialect).record(header), UTF_8)
          + dialect.recordSeparator();
    } catch (BadValueException e) {
      throw new UsageException("the column name " + e.reason());
    }
  }

  boolean startsFile(Segment segment) {
    return segment.number() % numbersPerFile == 0;
  }

  /** Takes whole rows in UTF-8. Compressed segments can be joined as they are. */
  public OutputStream open(OutputStream file, boolean withPreamble, Configuration conf)
      throws IOException {
    OutputStream out =
        compression.isNone() ? file : compression.codec(conf).createOutputStream(file);
    if (!encoding.equals("UTF-8")) {
      out = new EncodingStream(out, Charset.forName(encoding));
    }
    if (withPreamble) {
      out.write(preamble.getBytes(UTF_8));
    }
    return out;
  }
}
