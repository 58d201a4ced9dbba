package io.tenon.spec;

import io.tenon.codegen.Spec;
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
 * @param widths empty for delimited text. With any, {@code header} is 0 unless it is given
 * @param quote empty for none
 * @param escape empty for none
 * @param quoteEscape the same, for one that counts only inside quotes
 * @param comment empty for none
 * @param nulls the other spellings of null
 */
@Spec(group = "READING")
public record ReadSpec(
    String optionPrefix,
    @Spec.Option(
            value = "TEXT",
            help = "Between fields; by default , ; tab or | is detected",
            syntax = "separator")
        @Spec.Option(
            value = "RE",
            help = "The same as a regular expression; quoting is off",
            name = "delimiter-regex",
            syntax = "separatorRegex")
        @Nullable Separator delimiter,
    @Spec.Option(
            value = "TEXT",
            help = "Between records; by default any line end",
            syntax = "separator")
        @Spec.Option(
            value = "RE",
            help = "The same as a regular expression",
            name = "record-separator-regex",
            syntax = "separatorRegex")
        @Spec.Default("Separator.LINE_END")
        Separator recordSeparator,
    @Spec.Option(
            value = "SPEC",
            help = "Fixed-width text, in characters: id:3,name:8,sum:7",
            syntax = "widths")
        List<ColumnWidth> widths,
    @Spec.Option(value = "CHAR|none", help = "Encloses fields (\")", syntax = "textOrNone")
        @Nullable String quote,
    @Spec.Option(
            value = "CHAR",
            help = "Protects a quote or separator anywhere, as in Hive and MySQL",
            syntax = "textOrNone")
        String escape,
    @Spec.Option(
            value = "CHAR",
            help = "Protects a quote inside quotes only, as in Spark",
            syntax = "textOrNone")
        String quoteEscape,
    @Spec.Option(value = "PREFIX", help = "Skip the lines that start with it", syntax = "nonEmpty")
        String comment,
    @Spec.Option(
            value = "N",
            help = "Record N names the columns; 0 for none. By default it is found")
        @Nullable Integer header,
    @Spec.Option(value = "N", help = "Skip so many records after the header (0)")
        @Nullable Integer skip,
    @Spec.Option(help = "The first column has no name, as R writes it") boolean rowNames,
    @Spec.Option(value = "skip|keep", help = "What a row that equals the header is")
        @Nullable RepeatedHeader repeatedHeader,
    @Spec.Option(value = "N", help = "Records after the data (0)") @Nullable Integer footer,
    @Spec.Option(
            value = "SPEC|@FILE",
            help = "Names and types: id:int,name,born:date(dd/MM/yyyy)",
            syntax = "schema")
        @Nullable Schema schema,
    @Spec.Option(
            value = "SPEC",
            help = "Types for some columns, by name: day:date(dd/MM/yyyy),n:int",
            syntax = "types")
        List<Column> types,
    @Spec.Option(value = "NAME", help = "UTF-8, unless there is a byte-order mark")
        @Nullable String encoding,
    @Spec.Option(
            value = "TEXT",
            help = "Another spelling of null, besides \\N; may be repeated",
            name = "null")
        List<String> nulls,
    @Spec.Option(
            value = "CHAR",
            help = "The decimal mark, . or , (from the whole column)",
            syntax = "decimal")
        @Nullable DecimalMark decimal,
    @Spec.Option(help = "Missing last fields are null") boolean padShortRows,
    @Spec.Option(help = "Leave out the fields past the last column") boolean cutLongRows,
    @Spec.Option(help = "Align files by name; a column that one lacks is null") boolean union,
    @Spec.Option(help = "Blank rows are data") boolean keepBlankRows,
    @Spec.Option(
            value = "keep|skip",
            help = "Only a line with no characters is blank; keep or skip it")
        @Nullable EmptyLines emptyLines,
    @Spec.Option(
            value = "fill|once",
            help = "Whether a number that is merged downwards is in each row")
        @Nullable MergedNumbers merged,
    @Spec.Option(
            value = "COLUMNS",
            help = "Spell the bytes of these Parquet columns as hexadecimal digits",
            syntax = "names")
        List<String> hex,
    @Spec.Option(
            value = "CONDITION",
            help = "Use only such rows: 'amount>=10', 'ref matches ^I-'; may be repeated",
            name = "where",
            adds = true)
        List<Condition> conditions,
    @Spec.Option(
            value = "NAME=FUNCTION",
            help = "Add a column: extract(C,RE), minus(A,B), negate, abs, day, month, file()",
            name = "derive",
            adds = true)
        List<Derivation> derivations,
    @Spec.Option(value = "ZONE", help = "Of times that have no offset: Europe/Berlin (UTC)")
        @Nullable String zone,
    @Spec.Option(value = "SIZE", help = "Refuse longer records (8m)", syntax = "size")
        @Spec.Default("8L << 20")
        long maxRecordSize)
    implements Serializable {
  public static final ReadSpec DEFAULTS = builder().build();

  /** The most that {@code header}, {@code skip} and {@code footer} can be. */
  public static final int MAX_EDGE_RECORDS = 1_000_000;

  private static final long MAX_RECORD_BYTES = 256 << 20;

  /** A row has 65,536 fields at most, and one is needed for what a line has past its columns. */
  private static final int MAX_WIDTHS = 65_535;

  public ReadSpec {
    Checks.given(
        recordSeparator, escape, quoteEscape, comment, types, nulls, hex, conditions, derivations);
    Checks.given(widths);
    Checks.size("--max-record-size", maxRecordSize, 1, MAX_RECORD_BYTES);
    Checks.notEmpty("--delimiter", delimiter == null ? null : delimiter.text());
    Checks.notEmpty("--record-separator", recordSeparator.text());
    Checks.character("--quote", quote);
    Checks.character("--escape", escape);
    Checks.character("--quote-escape", quoteEscape);
    if (!widths.isEmpty()) {
      refuseWithWidths(delimiter != null && delimiter.isRegex(), "delimiter-regex", optionPrefix);
      refuseWithWidths(delimiter != null, "delimiter", optionPrefix);
      refuseWithWidths(quote != null && !quote.isEmpty(), "quote", optionPrefix);
      refuseWithWidths(!escape.isEmpty(), "escape", optionPrefix);
      refuseWithWidths(!quoteEscape.isEmpty(), "quote-escape", optionPrefix);
      refuseWithWidths(rowNames, "row-names", optionPrefix);
      if (widths.size() > MAX_WIDTHS) {
        throw new UsageException(
            "--widths may have at most " + Messages.count(MAX_WIDTHS, "column"));
      }
      header = header == null ? 0 : header;
    }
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
    if (union && header != null && header == 0) {
      throw new UsageException("--union aligns columns by their names, so it excludes --header 0");
    }
    if (union && schema != null) {
      throw new UsageException(
          "--union aligns columns by name, and --schema names them by position; give their types"
              + " with --types");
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
    widths = List.copyOf(widths);
    types = List.copyOf(types);
    nulls = List.copyOf(nulls);
    hex = List.copyOf(hex);
    conditions = List.copyOf(conditions);
    derivations = List.copyOf(derivations);
    zone = zone == null ? null : Checks.zone(zone);
  }

  private static void refuseWithWidths(boolean isGiven, String option, String prefix) {
    if (isGiven) {
      String remedy =
          prefix.isEmpty()
              ? "give one"
              : "if it is for the other input, give --%s-%s"
                  .formatted(prefix.equals("left-") ? "right" : "left", option);
      throw new UsageException(
          "--%s and --%swidths contradict each other; %s".formatted(option, prefix, remedy));
    }
  }

  public static Builder builder() {
    return new Builder();
  }

  /** That of {@code --escape} or {@code --quote-escape}; empty for none. */
  @InterfaceAudience.Private
  public String anyEscape() {
    return escape + quoteEscape;
  }

  public boolean hasWidths() {
    return !widths.isEmpty();
  }

  public int maxRecordBytes() {
    return (int) maxRecordSize;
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
  public Builder toBuilder() {
    return builder().from(this);
  }

  @InterfaceAudience.Private
  public ReadSpec withOptionPrefix(String prefix) {
    return toBuilder().optionPrefix(prefix).build();
  }

  /** Fills a message in, with each option that {@code template} names spelled for this input. */
  @InterfaceAudience.Private
  @SuppressWarnings("AnnotateFormatMethod") // Some templates are put together at run time.
  public String advise(String template, Object... values) {
    return String.format(Locale.ROOT, template.replace("--", "--" + optionPrefix), values);
  }

  /** It has a method for each option. */
  public static final class Builder extends ReadSpecBuilder {
    private Builder() {}

    public Builder delimiter(String text) {
      return delimiter(Separator.of(text));
    }

    public Builder delimiterRegex(String expression) {
      return delimiter(Separator.regex(expression, "--delimiter-regex"));
    }

    /** As {@code --widths} takes them: {@code id:3,name:8,sum:7}. */
    public Builder widths(String text) {
      return widths(ColumnWidth.parseAll(text));
    }

    public Builder recordSeparator(String text) {
      return recordSeparator(Separator.of(text));
    }

    public Builder recordSeparatorRegex(String expression) {
      return recordSeparator(Separator.regex(expression, "--record-separator-regex"));
    }
  }
}
