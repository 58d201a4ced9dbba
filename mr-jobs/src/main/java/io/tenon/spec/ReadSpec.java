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
 * @param quoteEscape an escape that counts only inside quotes; empty for none
 * @param comment empty for none
 * @param nulls the other spellings of null
 */
@Spec(group = "READING")
public record ReadSpec(
    String optionPrefix,
    @Spec.Option(
            value = "TEXT",
            help =
                "What stands between fields, of any length. \\t, \\n"
                    + ", \\r"
                    + ", \\\\ and \\u0001 are understood. By default Tenon finds it",
            syntax = "separator")
        @Spec.Option(
            value = "RE",
            help = "The delimiter as an RE2 regular expression. Quotes are then plain text",
            name = "delimiter-regex",
            syntax = "separatorRegex")
        @Nullable Separator delimiter,
    @Spec.Option(
            value = "TEXT",
            help = "What ends a record. By default LF, CRLF and CR all do",
            syntax = "separator")
        @Spec.Option(
            value = "RE",
            help = "The record separator as an RE2 regular expression",
            name = "record-separator-regex",
            syntax = "separatorRegex")
        @Spec.Default("Separator.LINE_END")
        Separator recordSeparator,
    @Spec.Option(
            value = "SPEC",
            help =
                "Read fixed-width text with these names and numbers of characters:"
                    + " id:3,name:8,sum:7",
            syntax = "widths")
        List<ColumnWidth> widths,
    @Spec.Option(
            value = "CHAR|none",
            help = "What encloses a field. By default \"",
            syntax = "textOrNone")
        @Nullable String quote,
    @Spec.Option(
            value = "CHAR",
            help =
                "The character that protects a quote or a separator anywhere, as in Hive and MySQL",
            syntax = "textOrNone")
        String escape,
    @Spec.Option(
            value = "CHAR",
            help = "The character that protects a quote, but only inside quotes, as in Spark",
            syntax = "textOrNone")
        String quoteEscape,
    @Spec.Option(
            value = "PREFIX",
            help = "Skip the lines that start with this text",
            syntax = "nonEmpty")
        String comment,
    @Spec.Option(
            value = "N",
            help =
                "Record N names the columns, and those above it are skipped. 0 means that there is"
                    + " no header. By default Tenon finds it")
        @Nullable Integer header,
    @Spec.Option(
            value = "N",
            help = "Leave out N records below the header. 0 says that the first rows are data")
        @Nullable Integer skip,
    @Spec.Option(help = "The header has no name for the first column, as R writes it")
        boolean rowNames,
    @Spec.Option(
            value = "skip|keep",
            help =
                "Skip every row that equals the header, or keep it as data. By default it is"
                    + " skipped where it cannot be data")
        @Nullable RepeatedHeader repeatedHeader,
    @Spec.Option(
            value = "N",
            help =
                "Leave out the last N records that are not blank. 0 says that the last rows are"
                    + " data")
        @Nullable Integer footer,
    @Spec.Option(
            value = "SPEC|@FILE",
            help = "Names and types for all columns, in order: id:int,name,born:date(dd/MM/yyyy)",
            syntax = "schema")
        @Nullable Schema schema,
    @Spec.Option(
            value = "SPEC",
            help = "Types for some columns, by name: day:date(dd/MM/yyyy),n:int",
            syntax = "types")
        List<Column> types,
    @Spec.Option(
            value = "NAME",
            help =
                "The encoding of the text, such as windows-1252. By default UTF-8. A byte-order"
                    + " mark overrules it")
        @Nullable String encoding,
    @Spec.Option(
            value = "TEXT",
            help = "A spelling of null, besides an empty field and \\N",
            name = "null")
        List<String> nulls,
    @Spec.Option(
            value = "CHAR",
            help = "The decimal mark: a point or a comma. By default each column's values show it",
            syntax = "decimal")
        @Nullable DecimalMark decimal,
    @Spec.Option(help = "Take the missing last fields of a short row for null")
        boolean padShortRows,
    @Spec.Option(
            help =
                "Leave out the fields past the last column. The summary counts the rows that lost a"
                    + " value")
        boolean cutLongRows,
    @Spec.Option(
            help =
                "Read files whose columns differ. A column that a file lacks is null in that file's"
                    + " rows")
        boolean union,
    @Spec.Option(help = "Read blank rows as rows of nulls") boolean keepBlankRows,
    @Spec.Option(help = "Read rows that seem to be subtotals or balances as data")
        boolean keepSubtotals,
    @Spec.Option(
            value = "keep|skip",
            help =
                "Read a row of only delimiters, such as ;;, as data. keep does the same for an"
                    + " empty line, and skip leaves that out")
        @Nullable EmptyLines emptyLines,
    @Spec.Option(
            value = "fill|once",
            help =
                "In a sheet, give a number in merged cells to each of their rows, or only to the"
                    + " first")
        @Nullable MergedNumbers merged,
    @Spec.Option(
            value = "COLUMNS",
            help = "Spell the bytes of these Parquet columns as hexadecimal digits",
            syntax = "names")
        List<String> hex,
    @Spec.Option(
            value = "CONDITION",
            help =
                "Use only the rows that meet a condition, such as 'amount>=10' or 'ref matches"
                    + " ^I-'",
            name = "where",
            adds = true)
        List<Condition> conditions,
    @Spec.Option(
            value = "NAME=FUNCTION",
            help =
                "Compute a column with extract(C,RE), minus(A,B), negate(C), abs(C), day(C),"
                    + " month(C) or file(). It is written only if --select names it",
            name = "derive",
            adds = true)
        List<Derivation> derivations,
    @Spec.Option(
            value = "ZONE",
            help =
                "The time zone of times that have no offset, such as Europe/Berlin. By default UTC")
        @Nullable String zone,
    @Spec.Option(
            value = "SIZE",
            help = "Stop at a record that is longer than this. By default 8m, and at most 256m",
            syntax = "size")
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
        recordSeparator,
        widths,
        escape,
        quoteEscape,
        comment,
        types,
        nulls,
        hex,
        conditions,
        derivations);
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

  /** The character of {@code --escape} or {@code --quote-escape}; empty for none. */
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
