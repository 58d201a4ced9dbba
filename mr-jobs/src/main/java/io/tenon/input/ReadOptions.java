package io.tenon.input;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Dialect;
import io.tenon.key.codec.NumberStyle;
import io.tenon.spec.Column;
import io.tenon.spec.Schema;
import io.tenon.spec.Separator;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How the user says that an input is to be read. What is null is left to be found out.
 *
 * @param side {@code left-} or {@code right-} in a join, else empty
 * @param quote empty for none
 * @param escape empty for none
 * @param comment empty for none
 * @param nulls the other spellings of null
 */
public record ReadOptions(
    String side,
    @Nullable Separator delimiter,
    Separator recordSeparator,
    @Nullable String quote,
    String escape,
    String comment,
    @Nullable Integer header,
    @Nullable Integer skip,
    @Nullable Integer footer,
    boolean rowNames,
    @Nullable Schema schema,
    List<Column> types,
    @Nullable String encoding,
    List<String> nulls,
    @Nullable NumberStyle decimal,
    boolean padShortRows,
    boolean keepBlankRows,
    int maxRecordBytes)
    implements Serializable {
  public static final int DEFAULT_MAX_RECORD_BYTES = 8 << 20;

  /** The most that {@code --header}, {@code --skip} and {@code --footer} can be. */
  public static final int MAX_EDGE_RECORDS = 1_000_000;

  public Dialect dialect(Separator fieldDelimiter) {
    return new Dialect(
        fieldDelimiter, recordSeparator, requireNonNullElse(quote, "\""), escape, comment);
  }

  public int skipRecords() {
    return skip == null ? 0 : skip;
  }

  public int footerRecords() {
    return footer == null ? 0 : footer;
  }

  /** Fills a message in, with each option that {@code template} names spelled for this input. */
  @SuppressWarnings("AnnotateFormatMethod") // Some templates are put together at run time.
  public String advise(String template, Object... values) {
    return String.format(Locale.ROOT, template.replace("--", "--" + side), values);
  }
}
