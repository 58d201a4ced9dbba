package io.tenon.output.text;

import io.tenon.format.OutputDialect;
import io.tenon.output.sink.Content;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.WrittenSegment;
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
import org.apache.hadoop.fs.Path;

/**
 * Quotes a file's first row if it is all dashes, since a reader would take it for a line drawn
 * under the header. Only the driver knows which segment has that row.
 */
final class DashRows {
  private DashRows() {}

  private static boolean isAllDashes(String row, OutputDialect dialect) {
    return (row.contains("---") || row.contains("==="))
        && StringUtils.containsOnly(row, "-=+: " + dialect.delimiter());
  }

  /** Spells a row as it must be written if it is the first of a file. */
  static String guard(String row, OutputDialect dialect) {
    if (!isAllDashes(row, dialect)) {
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

  /** Rewrites the segment that has the file's first row, if that row is all dashes. */
  static Content guard(Content file) throws IOException {
    List<WrittenSegment> segments = new ArrayList<>();
    boolean hasRows = false;
    for (WrittenSegment segment : file.segments()) {
      boolean needsQuotes = !hasRows && segment.cannotStartFile();
      segments.add(needsQuotes ? rewritten(segment, file.style(), file.conf()) : segment);
      hasRows |= segment.rows() > 0;
    }
    return file.with(segments);
  }

  private static WrittenSegment rewritten(
      WrittenSegment old, SegmentStyle style, Configuration conf) throws IOException {
    Path path = old.path().suffix(".quoted");
    TextSink sink = (TextSink) style.sink();
    Compression compression = sink.compression();
    String separator = sink.dialect().recordSeparator();
    int rowStart = style.startsFile(old.segment()) ? sink.preamble().length() : 0;
    try (Reader in =
            new InputStreamReader(
                compression.decompress(Locations.open(old.path(), conf), conf), sink.encoding());
        Writer out =
            new OutputStreamWriter(
                compression.compress(Locations.create(path, style.durable(), conf), conf),
                sink.encoding())) {
      StringBuilder top = new StringBuilder();
      while (top.indexOf(separator, Math.max(rowStart, top.length() - separator.length())) < 0) {
        int character = in.read();
        if (character < 0) {
          throw new EOFException(old.path() + " ends before its first row does");
        }
        top.append((char) character);
      }
      out.append(top, 0, rowStart);
      out.write(guard(top.substring(rowStart, top.length() - separator.length()), sink.dialect()));
      out.write(separator);
      in.transferTo(out);
    }
    return new WrittenSegment(old.segment(), old.rows(), false, path.toUri(), List.of());
  }
}
