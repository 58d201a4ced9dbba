package io.tenon.output.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.format.BadValueException;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.codec.Compression;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * How the segments of one output are written, so that they only have to be put end to end.
 *
 * @param rowDialect the dialect in which its rows come from the tasks
 * @param durable whether its segments become a file that is published
 * @param preamble what a file starts with: a byte-order mark, kept lines and the header
 * @param numbersPerFile so many segment numbers make one file, and the first has the preamble
 * @param takesMarks whether a row may have one more field, with a character for each cell in turn
 */
public record SegmentStyle(
    OutputDialect rowDialect,
    OutputDialect dialect,
    String preamble,
    String encoding,
    Compression compression,
    int numbersPerFile,
    boolean durable,
    boolean takesMarks)
    implements Serializable {
  public static final byte MARKED = 'X';
  public static final byte UNMARKED = 'O';

  /** {@code header} is null if there is none. */
  public static String preamble(
      String above,
      @Nullable List<String> header,
      Map<String, String> spellings,
      OutputDialect dialect,
      WriteSpec options) {
    String start = (options.byteOrderMark() ? "\uFEFF" : "") + above;
    if (header == null || !options.header()) {
      return start;
    }
    try {
      FieldWriter fields =
          new FieldWriter(options.bareHeader() ? dialect.keepingFields() : dialect);
      StringJoiner line = new StringJoiner(dialect.delimiter(), start, dialect.recordSeparator());
      for (String name : header) {
        String spelling = spellings.get(name);
        line.add(spelling != null ? spelling : new String(fields.record(List.of(name)), UTF_8));
      }
      return line.toString();
    } catch (BadValueException e) {
      throw new UsageException("the column name " + e.problem());
    }
  }

  public boolean makesOneFile() {
    return numbersPerFile == Integer.MAX_VALUE;
  }

  public boolean startsFile(Segment segment) {
    return segment.number() % numbersPerFile == 0;
  }

  /** Takes whole rows in UTF-8. Compressed segments can be joined as they are. */
  public OutputStream open(OutputStream file, boolean withPreamble, Configuration conf)
      throws IOException {
    OutputStream out = compression.compress(file, conf);
    if (!encoding.equals("UTF-8")) {
      out = new EncodingStream(out, Charset.forName(encoding));
    }
    if (withPreamble) {
      out.write(preamble.getBytes(UTF_8));
    }

    return rowDialect.equals(dialect) ? out : new DialectStream(out, rowDialect, dialect);
  }
}
