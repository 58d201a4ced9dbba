package io.tenon.output.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.format.OutputDialect;
import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.TableSink;
import io.tenon.storage.codec.Compression;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import org.apache.hadoop.conf.Configuration;

/**
 * Writes segments of delimited text, which only have to be put end to end.
 *
 * @param preamble what a file starts with: a byte-order mark, kept lines and the header
 * @param quotesBlankRows see {@link OutputText}
 */
public record TextSink(
    OutputDialect rowDialect,
    OutputDialect dialect,
    String preamble,
    String encoding,
    Compression compression,
    boolean quotesBlankRows)
    implements TableSink {
  /** For a format that the driver converts the rows to; see {@link Content#forEachRow}. */
  public static TableSink plain(OutputText text) {
    return new TextSink(text.made(), text.written(), "", "UTF-8", Compression.NONE, false);
  }

  /** Compressed segments can be joined as they are. */
  @Override
  public OutputStream open(OutputStream file, Place place, Configuration conf) throws IOException {
    OutputStream out = compression.compress(file, conf);
    if (!encoding.equals("UTF-8")) {
      out = new EncodingStream(out, Charset.forName(encoding));
    }
    if (place != Place.LATER) {
      out.write(preamble.getBytes(UTF_8));
    }
    if (quotesBlankRows && !dialect.quote().isEmpty()) {
      out = new BlankRowStream(out, dialect);
    }
    return rowDialect.equals(dialect) ? out : new DialectStream(out, rowDialect, dialect);
  }

  @Override
  public boolean isCheapToOpen() {
    return compression.isNone();
  }

  @Override
  public String asFirstRow(String row) {
    return DashRows.guard(row, rowDialect);
  }
}
