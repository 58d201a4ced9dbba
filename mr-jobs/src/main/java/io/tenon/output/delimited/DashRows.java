package io.tenon.output.delimited;

import io.tenon.bytes.Slice;
import io.tenon.format.OutputDialect;
import io.tenon.storage.Locations;
import io.tenon.storage.codec.Compression;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Quotes a file's first row if it is all dashes, since a reader would take it for a line drawn
 * under the header. Only the driver knows which segment has that row.
 */
public final class DashRows {
  private DashRows() {}

  /** Whether these whole rows start with one. */
  static boolean startsWithOne(Slice rows, OutputDialect dialect) {
    return !Character.isLetterOrDigit(rows.bytes()[rows.from()])
        && isOne(StringUtils.substringBefore(rows.toString(), dialect.recordSeparator()), dialect);
  }

  private static boolean isOne(String row, OutputDialect dialect) {
    return (row.contains("---") || row.contains("==="))
        && StringUtils.containsOnly(row, "-=+: " + dialect.delimiter());
  }

  /** The row as the first of a file. */
  public static String guard(String row, OutputDialect dialect) {
    if (!isOne(row, dialect)) {
      return row;
    }
    int start = Math.max(row.indexOf("---"), row.indexOf("==="));
    int from = row.lastIndexOf(dialect.delimiter(), start);
    from = from < 0 ? 0 : from + dialect.delimiter().length();
    String field = StringUtils.substringBefore(row.substring(from), dialect.delimiter());
    return row.substring(0, from)
        + dialect.quote()
        + field
        + dialect.quote()
        + row.substring(from + field.length());
  }

  /** The same rows. A segment that starts a file's rows with dashes is written anew. */
  public static Content guard(Content content) throws IOException {
    List<WrittenSegment> segments = new ArrayList<>();
    int lastFileWithRows = -1;
    for (WrittenSegment segment : content.segments()) {
      int file = segment.segment().number() / content.style().numbersPerFile();
      boolean first = file != lastFileWithRows && segment.startsWithDashes();
      segments.add(first ? rewritten(segment, content.style(), content.conf()) : segment);
      lastFileWithRows = segment.rows() > 0 ? file : lastFileWithRows;
    }
    return content.with(segments);
  }

  private static WrittenSegment rewritten(
      WrittenSegment old, SegmentStyle style, Configuration conf) throws IOException {
    Path path = old.path().suffix(".quoted");
    FileSystem fs = Locations.fileSystem(path, conf);
    Compression compression = style.compression();
    String separator = style.dialect().recordSeparator();
    int rowStart = style.startsFile(old.segment()) ? style.preamble().length() : 0;
    try (Reader in =
            new InputStreamReader(
                compression.decompress(fs.open(old.path()), conf), style.encoding());
        Writer out =
            new OutputStreamWriter(
                compression.compress(Locations.create(fs, path, style.durable()), conf),
                style.encoding())) {
      StringBuilder top = new StringBuilder();
      while (top.indexOf(separator, Math.max(rowStart, top.length() - separator.length())) < 0) {
        int character = in.read();
        if (character < 0) {
          throw new EOFException(old.path() + " ends before its first row does");
        }
        top.append((char) character);
      }
      out.append(top, 0, rowStart);
      out.write(guard(top.substring(rowStart, top.length() - separator.length()), style.dialect()));
      out.write(separator);
      in.transferTo(out);
    }
    return new WrittenSegment(old.segment(), old.rows(), false, path.toUri());
  }
}
