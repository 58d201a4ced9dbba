package io.tenon.output.delimited;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.format.OutputDialect;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.apache.commons.lang3.StringUtils;

/** Quotes a first row of dashes, which a reader would take for a line drawn under the header. */
final class FirstRowGuard extends FilterOutputStream {
  private final OutputDialect dialect;
  private boolean started;

  FirstRowGuard(OutputStream out, OutputDialect dialect) {
    super(out);
    this.dialect = dialect;
  }

  /** Rows must come whole. */
  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    boolean first = !started && length > 0;
    started |= first;
    if (first && !Character.isLetterOrDigit(bytes[offset])) {
      String rows = new String(bytes, offset, length, UTF_8);
      String row = StringUtils.substringBefore(rows, dialect.recordSeparator());
      if ((row.contains("---") || row.contains("==="))
          && StringUtils.containsOnly(row, "-=+: " + dialect.delimiter())) {
        int start = Math.max(row.indexOf("---"), row.indexOf("==="));
        int from = row.lastIndexOf(dialect.delimiter(), start);
        from = from < 0 ? 0 : from + dialect.delimiter().length();
        String field = StringUtils.substringBefore(row.substring(from), dialect.delimiter());
        String quoted =
            rows.substring(0, from)
                + dialect.quote()
                + field
                + dialect.quote()
                + rows.substring(from + field.length());
        out.write(quoted.getBytes(UTF_8));
        return;
      }
    }
    out.write(bytes, offset, length);
  }
}
