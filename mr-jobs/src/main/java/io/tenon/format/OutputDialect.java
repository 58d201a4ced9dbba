package io.tenon.format;

import static java.util.Objects.requireNonNullElse;

import io.tenon.spec.Separator;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How rows are written.
 *
 * @param quote empty for none
 * @param escape empty for none. With neither, no field may hold a separator
 * @param nullText null if nulls stay as they came
 * @param isInterim whether only Tenon reads the rows, to make values of them. A row of one null
 *     then stays empty, no field has a bare line break, and a first U+FEFF is part of its value
 */
public record OutputDialect(
    String delimiter,
    String recordSeparator,
    String quote,
    String escape,
    boolean quoteAll,
    @Nullable String nullText,
    boolean isInterim)
    implements Serializable {
  public static final OutputDialect CSV = new OutputDialect(",", "\n", "\"", "", false, null);

  public OutputDialect {
    if (delimiter.contains(recordSeparator) || recordSeparator.replace(delimiter, "").isEmpty()) {
      throw new UsageException(
          "the output's delimiter %s cannot be told from its record separator %s; change --out-delimiter or --out-record-separator"
              .formatted(Messages.quote(delimiter), Messages.quote(recordSeparator)));
    }
    if (!quote.isEmpty() && (delimiter + recordSeparator).contains(quote)) {
      throw new UsageException(
          "the output's quote %s is part of a separator; change --out-delimiter or --out-quote"
              .formatted(Messages.quote(quote)));
    }
    escape = escape.equals(quote) ? "" : escape;
    if (!escape.isEmpty() && (delimiter + recordSeparator).contains(escape)) {
      throw new UsageException(
          "--out-escape "
              + Messages.quote(escape)
              + " is part of a separator; change --out-escape or --out-delimiter");
    }
    if (nullText != null
        && (Stream.of(delimiter, recordSeparator, quote, escape + escape, "\n", "\r")
                .filter(token -> !token.isEmpty())
                .anyMatch(nullText::contains)
            || (!escape.isEmpty() && nullText.endsWith(escape))
            || blendsIn(nullText, delimiter + recordSeparator))) {
      throw new UsageException(
          "--out-null "
              + Messages.quote(nullText)
              + " is written bare, so it cannot hold a quote or a separator, start or end like"
              + " one, or end in the escape");
    }
  }

  public OutputDialect(
      String delimiter,
      String recordSeparator,
      String quote,
      String escape,
      boolean quoteAll,
      @Nullable String nullText) {
    this(delimiter, recordSeparator, quote, escape, quoteAll, nullText, false);
  }

  private static boolean blendsIn(String text, String separators) {
    return !text.isEmpty()
        && (separators.indexOf(text.charAt(0)) >= 0
            || separators.indexOf(text.charAt(text.length() - 1)) >= 0);
  }

  /** An input without quotes gives an output without them, unless the delimiter changes. */
  public static OutputDialect of(
      WriteSpec spec, @Nullable String inputDelimiter, boolean inputIsUnquoted) {
    String usual = requireNonNullElse(inputDelimiter, ",");
    String own = requireNonNullElse(spec.delimiter(), usual);
    return new OutputDialect(
        own,
        spec.recordSeparator(),
        requireNonNullElse(
            spec.quote(), inputIsUnquoted && own.equals(usual) && !spec.quoteAll() ? "" : "\""),
        spec.escape(),
        spec.quoteAll(),
        spec.nullText());
  }

  /** The dialect that reads such output back. */
  public Dialect forReading() {
    return new Dialect(
        Separator.of(delimiter),
        isInterim ? Separator.LINE_END : Separator.of(recordSeparator),
        quote,
        escape,
        false,
        "",
        List.of(),
        /* dropsByteOrderMarks= */ false);
  }

  /** For rows that are in such a dialect already, and whose nulls and quotes are to stay. */
  public OutputDialect keepingFields() {
    return new OutputDialect(delimiter, recordSeparator, quote, escape, false, null);
  }

  /** Whether a field of the input means the same here, spelled as it came. */
  public boolean copiesFieldsOf(Dialect input) {
    return escape.isEmpty() && !quoteAll && nullText == null && hasSeparatorsOf(input);
  }

  /** Whether it has the input's delimiter, record separator and quote. */
  boolean hasSeparatorsOf(Dialect input) {
    Separator ending = input.recordSeparator();
    return !input.delimiter().isRegex()
        && input.delimiter().text().equals(delimiter)
        && input.quote().equals(quote)
        && switch (ending.kind()) {
          case LINE_END -> endsInLines();
          case TEXT -> !isInterim && ending.text().equals(recordSeparator);
          case REGEX -> false;
        };
  }

  /** Whether the end of one field and the start of the next can never make a separator. */
  public boolean hasPlainSeparators() {
    return delimiter.length() == 1 && (recordSeparator.length() == 1 || endsInLines());
  }

  private boolean endsInLines() {
    return recordSeparator.equals("\n") || recordSeparator.equals("\r\n");
  }

  /** Written out, since the JVM takes milliseconds to generate a record's own. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OutputDialect that && components().equals(that.components());
  }

  @Override
  public int hashCode() {
    return components().hashCode();
  }

  private List<@Nullable Object> components() {
    return Arrays.asList(delimiter, recordSeparator, quote, escape, quoteAll, nullText, isInterim);
  }
}
