package io.tenon.format;

import static java.util.Objects.requireNonNullElse;

import io.tenon.spec.ColumnWidth;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a file spells its records. An empty {@code quote}, {@code escape} or {@code comment} means
 * none.
 *
 * @param escapesOnlyInQuotes whether the escape protects just a quote and itself, and only there
 * @param widths those of the columns of fixed-width text, in characters; else empty. The delimiter
 *     and the quote are then not the file's, but those of the rows that a {@link LineCutter} makes
 * @param dropsByteOrderMarks whether U+FEFF at the start of a record is a mark, and not data
 */
public record Dialect(
    Separator delimiter,
    Separator recordSeparator,
    String quote,
    String escape,
    boolean escapesOnlyInQuotes,
    String comment,
    List<Integer> widths,
    boolean dropsByteOrderMarks)
    implements Serializable {
  public static final Dialect CSV =
      new Dialect(Separator.of(","), Separator.LINE_END, "\"", "", false, "");

  public Dialect {
    if (delimiter.isRegex()) {
      quote = "";
      escape = "";
    }
    if (escape.equals(quote)) {
      escape = "";
    }
    refuseOverlap("--delimiter", delimiter, "--quote", quote);
    refuseOverlap("--delimiter", delimiter, "--escape", escape);
    refuseOverlap("--record-separator", recordSeparator, "--quote", quote);
    refuseOverlap("--record-separator", recordSeparator, "--escape", escape);
    if (!recordSeparator.isRegex()) {
      refuseOverlap("--delimiter", delimiter, "--record-separator", recordSeparator.text());
      refuseOverlap(
          "--comment", Separator.of(comment), "--record-separator", recordSeparator.text());
    }
    if (recordSeparator.kind() == Separator.Kind.LINE_END) {
      refuseOverlap("--delimiter", delimiter, "--record-separator", "\r");
    }
  }

  /** A dialect of delimited text, as a user's file has it. */
  public Dialect(
      Separator delimiter,
      Separator recordSeparator,
      String quote,
      String escape,
      boolean escapesOnlyInQuotes,
      String comment) {
    this(delimiter, recordSeparator, quote, escape, escapesOnlyInQuotes, comment, List.of(), true);
  }

  private static void refuseOverlap(
      String option, Separator separator, String otherOption, String other) {
    if (!separator.isRegex() && !other.isEmpty() && separator.text().contains(other)) {
      throw new UsageException(
          "%s and %s both have %s; change one"
              .formatted(option, otherOption, Messages.quote(other)));
    }
  }

  /**
   * Whether a record separator can be recognised without having read what comes before it. In
   * {@code aaa}, the separator {@code aa} cannot.
   */
  public boolean isSplittable() {
    return !recordSeparator.isRegex()
        && !runsIntoSeparator(recordSeparator.text())
        && (delimiter.isRegex() || !runsIntoSeparator(delimiter.text()));
  }

  private boolean runsIntoSeparator(String token) {
    for (int i = 1; i < token.length(); i++) {
      if (recordSeparator.text().startsWith(token.substring(i))) {
        return true;
      }
    }
    return false;
  }

  public Dialect withComment(String prefix) {
    return new Dialect(
        delimiter,
        recordSeparator,
        quote,
        escape,
        escapesOnlyInQuotes,
        prefix,
        widths,
        dropsByteOrderMarks);
  }

  public Dialect withQuoteEscape(String other) {
    return new Dialect(delimiter, recordSeparator, quote, other, true, comment);
  }

  public Dialect withEscape(String other) {
    return new Dialect(delimiter, recordSeparator, quote, other, false, comment);
  }

  /** The option that names its escape. */
  public String escapeOption() {
    return escapesOnlyInQuotes ? "quote-escape" : "escape";
  }

  public Dialect withQuote(String other) {
    return new Dialect(delimiter, recordSeparator, other, escape, escapesOnlyInQuotes, comment);
  }

  /** What the options give with this delimiter. */
  public static Dialect of(ReadSpec spec, Separator delimiter) {
    return new Dialect(
        delimiter,
        spec.recordSeparator(),
        requireNonNullElse(spec.quote(), "\""),
        spec.anyEscape(),
        !spec.quoteEscape().isEmpty(),
        spec.comment());
  }

  /** What the options give for fixed-width text. */
  public static Dialect ofWidths(ReadSpec spec) {
    List<Integer> widths = spec.widths().stream().map(ColumnWidth::characters).toList();
    return new Dialect(
        CSV.delimiter, spec.recordSeparator(), CSV.quote, "", false, spec.comment(), widths, true);
  }

  /** A dialect of delimited text whose records start and end where those of this one do. */
  Dialect forFindingRecords() {
    return widths.isEmpty()
        ? this
        : new Dialect(delimiter, recordSeparator, "", "", false, comment);
  }

  /** Null if the extension implies none. Files named {@code .csv} have all kinds of delimiters. */
  public static @Nullable String delimiterOfExtension(String extension) {
    return switch (extension) {
      case ".tsv", ".tab" -> "\t";
      case ".psv" -> "|";
      default -> null;
    };
  }
}
