package io.tenon.format;

import java.io.Serializable;

/** How rows are written. An empty {@code quote} means that no field may need one. */
public record OutputDialect(String delimiter, String recordSeparator, String quote)
    implements Serializable {
  public static final OutputDialect CSV = new OutputDialect(",", "\n", "\"");

  public OutputDialect {
    if (delimiter.contains(recordSeparator) || recordSeparator.replace(delimiter, "").isEmpty()) {
      throw new UsageException(
          "the output's delimiter %s cannot be told from its record separator %s; change --out-delimiter or --out-record-separator"
              .formatted(Phrases.quote(delimiter), Phrases.quote(recordSeparator)));
    }
    if (!quote.isEmpty() && (delimiter + recordSeparator).contains(quote)) {
      throw new UsageException(
          "the output's quote %s is part of a separator; change --out-delimiter or --out-quote"
              .formatted(Phrases.quote(quote)));
    }
  }

  /** The dialect that reads such output back. */
  public Dialect forReading() {
    return new Dialect(Separator.of(delimiter), Separator.of(recordSeparator), quote, "");
  }

  /** Whether a regular row of the input can be copied without looking at its fields. */
  boolean accepts(Dialect input) {
    return !input.delimiter().isRegex()
        && input.delimiter().text().equals(delimiter)
        && delimiter.length() == 1
        && input.quote().equals(quote)
        && input.recordSeparator().kind() == Separator.Kind.LINE_END
        && (recordSeparator.equals("\n") || recordSeparator.equals("\r\n"));
  }
}
