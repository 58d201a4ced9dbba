package io.tenon.spec;

import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.Nullable;

/**
 * How to read an input. What is null is found out from its files.
 *
 * @param optionPrefix what messages put before an option's name: {@code left-} or {@code right-} in
 *     a join
 * @param quote empty for none
 * @param escape empty for none
 * @param quoteEscape the same, for one that counts only inside quotes
 * @param comment empty for none
 * @param nulls the other spellings of null
 */
public record ReadSpec(
    String optionPrefix,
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
    @Nullable DecimalMark decimal,
    boolean padShortRows,
    boolean cutLongRows,
    boolean keepBlankRows,
    @Nullable EmptyLines emptyLines,
    @Nullable RepeatedHeader repeatedHeader,
    @Nullable MergedNumbers merged,
    String quoteEscape,
    int maxRecordBytes)
    implements Serializable {
  public static final ReadSpec DEFAULTS = builder().build();

  /** The most that {@code header}, {@code skip} and {@code footer} can be. */
  public static final int MAX_EDGE_RECORDS = 1_000_000;

  private static final long MAX_RECORD_BYTES = 256 << 20;

  public ReadSpec {
    Checks.given(recordSeparator, escape, quoteEscape, comment, types, nulls);
    Checks.notEmpty("--delimiter", delimiter == null ? null : delimiter.text());
    Checks.notEmpty("--record-separator", recordSeparator.text());
    Checks.character("--quote", quote);
    Checks.character("--escape", escape);
    Checks.character("--quote-escape", quoteEscape);
    if (!quoteEscape.isEmpty()) {
      String other =
          !escape.isEmpty()
              ? "--escape"
              : "".equals(quote)
                  ? "--quote none"
                  : delimiter != null && delimiter.isRegex() ? "--delimiter-regex" : "";
      if (!other.isEmpty()) {
        throw new UsageException(
            "--quote-escape and " + other + " contradict each other; give one");
      }
    }
    Checks.number("--header", header, 0, MAX_EDGE_RECORDS);
    Checks.number("--skip", skip, 0, MAX_EDGE_RECORDS);
    Checks.number("--footer", footer, 0, MAX_EDGE_RECORDS);

    boolean quotes = quote != null && !quote.isEmpty();
    if (delimiter != null && delimiter.isRegex() && (quotes || !escape.isEmpty())) {
      throw new UsageException(
          (quotes ? "--quote" : "--escape")
              + " and --delimiter-regex contradict each other; give one");
    }
    if (keepBlankRows && emptyLines != null) {
      throw new UsageException(
          "--keep-blank-rows and --empty-lines contradict each other; give one");
    }
    for (Column column : types) {
      if (column.type() == Column.Type.UNTYPED || column.type() == Column.Type.DYNAMIC) {
        throw new UsageException(
            "--types: "
                + Messages.quote(column.spec())
                + " needs a type, as in n:int or day:date(dd/MM/yyyy)");
      }
    }
    encoding = encoding == null ? null : Checks.encoding("--encoding", encoding).name();
    types = List.copyOf(types);
    nulls = List.copyOf(nulls);
  }

  public static Builder builder() {
    return new Builder();
  }

  /** That of {@code --escape} or {@code --quote-escape}; empty for none. */
  @InterfaceAudience.Private
  public String anyEscape() {
    return escape + quoteEscape;
  }

  public int skipRecords() {
    return skip == null ? 0 : skip;
  }

  public int footerRecords() {
    return footer == null ? 0 : footer;
  }

  /** Whether {@code emptyLines} makes a row like any other of a blank one, in the footer too. */
  @InterfaceAudience.Private
  public boolean countsBlankRow(boolean isEmptyLine) {
    return emptyLines == EmptyLines.KEEP || (emptyLines == EmptyLines.SKIP && !isEmptyLine);
  }

  @InterfaceAudience.Private
  public ReadSpec withOptionPrefix(String prefix) {
    return new ReadSpec(
        prefix,
        delimiter,
        recordSeparator,
        quote,
        escape,
        comment,
        header,
        skip,
        footer,
        rowNames,
        schema,
        types,
        encoding,
        nulls,
        decimal,
        padShortRows,
        cutLongRows,
        keepBlankRows,
        emptyLines,
        repeatedHeader,
        merged,
        quoteEscape,
        maxRecordBytes);
  }

  /** Fills a message in, with each option that {@code template} names spelled for this input. */
  @InterfaceAudience.Private
  @SuppressWarnings("AnnotateFormatMethod") // Some templates are put together at run time.
  public String advise(String template, Object... values) {
    return String.format(Locale.ROOT, template.replace("--", "--" + optionPrefix), values);
  }

  /** Each method is the reading option of its name. */
  public static final class Builder {
    private @Nullable Separator delimiter;
    private Separator recordSeparator = Separator.LINE_END;
    private @Nullable String quote;
    private String escape = "";
    private String comment = "";
    private @Nullable Integer header;
    private @Nullable Integer skip;
    private @Nullable Integer footer;
    private boolean rowNames;
    private @Nullable Schema schema;
    private List<Column> types = List.of();
    private @Nullable String encoding;
    private List<String> nulls = List.of();
    private @Nullable DecimalMark decimal;
    private boolean padShortRows;
    private boolean cutLongRows;
    private boolean keepBlankRows;
    private @Nullable EmptyLines emptyLines;
    private @Nullable RepeatedHeader repeatedHeader;
    private @Nullable MergedNumbers merged;
    private String quoteEscape = "";
    private int maxRecordBytes = 8 << 20;

    private Builder() {}

    public Builder delimiter(String text) {
      delimiter = Separator.of(text);
      return this;
    }

    public Builder delimiterRegex(String expression) {
      delimiter = Separator.regex(expression, "--delimiter-regex");
      return this;
    }

    public Builder recordSeparator(String text) {
      recordSeparator = Separator.of(text);
      return this;
    }

    public Builder recordSeparatorRegex(String expression) {
      recordSeparator = Separator.regex(expression, "--record-separator-regex");
      return this;
    }

    /** Empty for none. */
    public Builder quote(String quote) {
      this.quote = quote;
      return this;
    }

    public Builder escape(String escape) {
      this.escape = escape;
      return this;
    }

    public Builder comment(String comment) {
      this.comment = comment;
      return this;
    }

    public Builder header(int header) {
      this.header = header;
      return this;
    }

    public Builder skip(int skip) {
      this.skip = skip;
      return this;
    }

    public Builder footer(int footer) {
      this.footer = footer;
      return this;
    }

    public Builder rowNames(boolean rowNames) {
      this.rowNames = rowNames;
      return this;
    }

    public Builder schema(Schema schema) {
      this.schema = schema;
      return this;
    }

    public Builder types(List<Column> types) {
      this.types = types;
      return this;
    }

    public Builder encoding(String encoding) {
      this.encoding = encoding;
      return this;
    }

    public Builder nulls(List<String> nulls) {
      this.nulls = nulls;
      return this;
    }

    public Builder decimal(DecimalMark decimal) {
      this.decimal = decimal;
      return this;
    }

    public Builder padShortRows(boolean padShortRows) {
      this.padShortRows = padShortRows;
      return this;
    }

    public Builder cutLongRows(boolean cutLongRows) {
      this.cutLongRows = cutLongRows;
      return this;
    }

    public Builder emptyLines(EmptyLines emptyLines) {
      this.emptyLines = emptyLines;
      return this;
    }

    public Builder repeatedHeader(RepeatedHeader repeatedHeader) {
      this.repeatedHeader = repeatedHeader;
      return this;
    }

    public Builder keepBlankRows(boolean keepBlankRows) {
      this.keepBlankRows = keepBlankRows;
      return this;
    }

    public Builder merged(MergedNumbers merged) {
      this.merged = merged;
      return this;
    }

    public Builder quoteEscape(String quoteEscape) {
      this.quoteEscape = quoteEscape;
      return this;
    }

    public Builder maxRecordSize(long bytes) {
      Checks.size("--max-record-size", bytes, 1, MAX_RECORD_BYTES);
      maxRecordBytes = (int) bytes;
      return this;
    }

    public ReadSpec build() {
      return new ReadSpec(
          "",
          delimiter,
          recordSeparator,
          quote,
          escape,
          comment,
          header,
          skip,
          footer,
          rowNames,
          schema,
          types,
          encoding,
          nulls,
          decimal,
          padShortRows,
          cutLongRows,
          keepBlankRows,
          emptyLines,
          repeatedHeader,
          merged,
          quoteEscape,
          maxRecordBytes);
    }
  }
}
