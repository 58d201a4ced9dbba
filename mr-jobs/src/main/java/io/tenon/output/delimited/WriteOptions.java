package io.tenon.output.delimited;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.OutputDialect;
import io.tenon.spec.UsageException;
import java.io.Serializable;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * How rows are to be written.
 *
 * @param delimiter null for the first input's
 * @param quote empty for none, and null for the usual
 */
public record WriteOptions(
    @Nullable String delimiter,
    String recordSeparator,
    @Nullable String quote,
    String encoding,
    boolean byteOrderMark,
    boolean header)
    implements Serializable {

  public static final WriteOptions DEFAULTS =
      new WriteOptions(null, "\n", null, "UTF-8", false, true);

  public WriteOptions {
    // Java's UTF-16 would put a mark at the start of every task's share of a file.
    if (encoding.equals("UTF-16")) {
      encoding = "UTF-16LE";
      byteOrderMark = true;
    }
    Charset charset = Charset.forName(encoding);
    if (!charset.canEncode() || "aa".getBytes(charset).length != 2 * "a".getBytes(charset).length) {
      throw new UsageException(
          "--out-encoding " + encoding + " cannot be written; try UTF-8 or UTF-16");
    }
    if (byteOrderMark && !charset.newEncoder().canEncode('\uFEFF')) {
      throw new UsageException(
          "--bom needs a Unicode --out-encoding, and " + encoding + " is none");
    }
  }

  /** An input without quotes gives an output without them, unless the delimiter changes. */
  public OutputDialect dialect(@Nullable String inputDelimiter, boolean inputIsUnquoted) {
    String usual = requireNonNullElse(inputDelimiter, ",");
    String own = requireNonNullElse(delimiter, usual);
    return new OutputDialect(
        own,
        recordSeparator,
        requireNonNullElse(quote, inputIsUnquoted && own.equals(usual) ? "" : "\""));
  }
}
