package io.tenon.input.text.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.format.Defect;
import io.tenon.format.Dialect;
import io.tenon.format.TextSource;
import io.tenon.input.text.TextFile;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.storage.codec.Compression;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;

/**
 * Finds the delimiter that fits a file's first records, and asks if another dialect fits as well.
 */
record DialectGuess(TextFile file, TextSource source, ReadSpec options) {
  static final List<String> USUAL = List.of(",", ";", "\t", "|", "\1");

  /** Values hold these too, so they need more to speak for them. */
  private static final String RARE = "#~^:¦§\2\3\34\35\36\37";

  private static final Pattern DECLARATION =
      Pattern.compile("(?i)\uFEFF?\"?sep=([\\x01-~&&[^\r\n]])[\"\r\n]");
  private static final int PEEK_BYTES = 256 << 10;

  /** How the lines of a head agree on a width. */
  private record Fit(FirstRecords head, List<Line> lines, int width, int agreeing, int score) {
    static Fit of(FirstRecords head) {
      int header = requireNonNullElse(head.options.header(), 1);
      List<Line> lines = head.body(header == 0 ? head.options.skipRecords() : header - 1);
      int width = Line.usualWidth(lines);
      int agreeing = 0;
      int differing = 0;
      for (Line line : lines) {
        boolean agrees = line.width() == width && line.defect() != Defect.TEXT_AFTER_QUOTE;
        agreeing += agrees ? 1 : 0;
        differing += !agrees && agreeing > 0 ? 1 : 0;
      }
      // Short rows leave the header as the only evidence, and it breaks ties.
      int first = !lines.isEmpty() && lines.get(0).width() > 1 ? 1 : 0;
      int score = width <= 1 ? first : 2 * Math.max(agreeing - differing, 1) + 3 * first;
      return new Fit(head, lines, width, agreeing, score);
    }

    String delimiter() {
      return head.dialect.delimiter().text();
    }

    /** Whether the first line and nearly all others have the same several fields. */
    boolean isTable() {
      return width > 1
          && lines.size() > 1
          && lines.get(0).width() == width
          && 10 * agreeing >= 9 * lines.size();
    }
  }

  /** The head of the file in its dialect. {@code names} are folded, and expected in the header. */
  static FirstRecords read(TextFile file, ReadSpec options, Set<String> names, Configuration conf)
      throws IOException {
    Dialect fixed = options.hasWidths() ? Dialect.ofWidths(options) : file.fixedDialect(options);
    if (fixed != null) {
      return new FirstRecords(file, file.source(conf), fixed, options);
    }
    DialectGuess guess = new DialectGuess(file, file.source(conf), options);
    Separator given = options.delimiter();
    Fit fit =
        given != null
            ? guess.fit(given)
            : guess.detect(new String(file.firstBytes(PEEK_BYTES, conf), UTF_8), names);
    if (options.quote() == null && !fit.head.dialect.delimiter().isRegex()) {
      guess.refuseSingleQuotes(fit);
      return guess.withEscapeIfNeeded(fit).head;
    }
    return fit.head;
  }

  private Fit fit(Separator delimiter) throws IOException {
    return fit(Dialect.of(options, delimiter));
  }

  private Fit fit(Dialect dialect) throws IOException {
    return Fit.of(new FirstRecords(file, source, dialect, options));
  }

  private Fit detect(String text, Set<String> names) throws IOException {
    Matcher declared = DECLARATION.matcher(text);
    if (declared.lookingAt()) {
      return fit(Separator.of(declared.group(1)));
    }
    // With one column, any delimiter would do that means nothing else.
    Fit plain = fit(Separator.of(isFree(",") ? "," : "\t"));
    text += plain.lines.isEmpty() ? "" : plain.lines.get(0).text();
    List<Fit> fits = new ArrayList<>(List.of(plain));
    for (String delimiter : USUAL) {
      if (text.contains(delimiter) && isFree(delimiter) && !delimiter.equals(plain.delimiter())) {
        fits.add(fit(Separator.of(delimiter)));
      }
    }
    Fit best = best(fits);
    boolean inDoubt = best.lines.size() > 1 && !best.lines.get(0).holdsAny(names);
    return inDoubt ? withRareDelimiter(best) : best;
  }

  private boolean isFree(String delimiter) {
    return !(requireNonNullElse(options.quote(), "\"") + options.anyEscape()).contains(delimiter)
        && !options.recordSeparator().text().equals(delimiter);
  }

  /** Commas are common in values, so they must fit plainly better than another delimiter does. */
  private Fit best(List<Fit> fits) {
    Fit top = Collections.max(fits, Comparator.comparingInt(Fit::score));
    List<Fit> rivals = new ArrayList<>(fits);
    rivals.removeIf(
        fit -> fit.score < top.score && !(top.delimiter().equals(",") && fit.isTable()));
    if (rivals.size() == 1 || top.score == 0) {
      return top;
    }

    String extension = Compression.innerExtension(file.name());
    String promised =
        extension.equals(".csv")
            ? ",;"
            : requireNonNullElse(Dialect.delimiterOfExtension(extension), "");
    List<Fit> named = rivals.stream().filter(fit -> promised.contains(fit.delimiter())).toList();
    if (named.size() == 1) {
      return named.get(0);
    }
    String choices = rivals.stream().map(this::option).collect(Collectors.joining(" or "));
    throw file.refusal(options, "%s: more than one delimiter fits; give %s", choices);
  }

  private String option(Fit fit) {
    return options.advise(
        fit.head.dialect.delimiter().isRegex() ? "--delimiter-regex %s" : "--delimiter %s",
        Messages.shellWord(fit.delimiter()));
  }

  /** Takes a rare delimiter if it leaves no doubt, and asks if it leaves some. */
  private Fit withRareDelimiter(Fit taken) throws IOException {
    String line = taken.lines.get(taken.lines.size() / 2).text().strip();
    boolean oneText =
        taken.width == 1 && !line.isEmpty() && !new SpellingDetector().of(Slice.of(line)).isValue();
    List<Separator> candidates = new ArrayList<>();
    for (String delimiter : RARE.split("", -1)) {
      if (!delimiter.isEmpty()
          && line.contains(delimiter)
          && isFree(delimiter)
          && (oneText || !delimiter.equals(":"))) {
        candidates.add(Separator.of(delimiter));
      }
    }
    if (oneText && line.contains(" ")) {
      candidates.add(line.contains("  ") ? Separator.regex(" +", "") : Separator.of(" "));
    }
    for (Separator candidate : candidates) {
      Fit other = fit(candidate);
      // Quotes that are whole only with this delimiter speak for it, whatever the header's width.
      if (taken.agreeing == 0 && other.width > 1 && 2 * other.agreeing > other.lines.size()) {
        return other;
      }
      if (!other.isTable() || other.width <= taken.width || other.agreeing < taken.agreeing) {
        continue;
      }
      // Colons and spaces are common in text, so they must also set numbers apart.
      boolean common = " +:".contains(candidate.text());
      LineProfiles table = other.head.profiles();
      boolean onlyFit =
          other.width > 2
              && other.agreeing == other.lines.size()
              && (taken.width == 1 || taken.agreeing < other.agreeing);
      if (onlyFit && (common ? table.contrast(table.first).names() > 1 : table.hasValueColumn())) {
        return other;
      }
      if (!common || table.hasValueColumn()) {
        throw new BadInputException(
            file.name(),
            "%s: the lines have %d fields with %s; give that, or %s to read %s"
                .formatted(
                    file.name(),
                    other.width,
                    option(other),
                    option(taken),
                    Messages.count(taken.width, "column")));
      }
    }
    return taken;
  }

  /**
   * A backslash is the escape if quotes that are broken without it are whole with it. That says
   * nothing about the values outside quotes.
   */
  private Fit withEscapeIfNeeded(Fit taken) throws IOException {
    Dialect plain = taken.head.dialect;
    if (!plain.escape().isEmpty()
        || plain.delimiter().text().contains("\\")
        || plain.recordSeparator().text().contains("\\")
        || taken.lines.stream()
            .noneMatch(line -> line.defect() != Defect.NONE && line.text().contains("\\\""))) {
      return taken;
    }
    Fit escaped = fit(plain.withQuoteEscape("\\"));
    if (!escaped.lines.stream()
        .allMatch(line -> line.defect() == Defect.NONE && line.width() == escaped.width)) {
      return taken;
    }
    if (escaped.lines.stream()
        .flatMap(line -> line.rawCells().stream())
        .anyMatch(field -> field.replace("\\\\", "").contains("\\" + taken.delimiter()))) {
      throw file.refusal(
          options,
          "%s: a backslash stands before quotes, and before a delimiter too; give --escape '\\'"
              + " to take it off there, or --quote-escape '\\' to keep it");
    }
    return escaped;
  }

  private void refuseSingleQuotes(Fit taken) throws IOException {
    List<String> backslashed =
        taken.lines.stream()
            .map(Line::text)
            .filter(text -> text.contains("\\") || text.contains("'"))
            .toList();
    if (backslashed.size() > 1
        && options.anyEscape().isEmpty()
        && backslashed.stream()
            .allMatch(
                text -> text.replace("\\'", "").chars().noneMatch(c -> c == '\\' || c == '\''))) {
      throw file.refusal(
          options,
          "%s: every ' follows a backslash; give --quote \"'\" --escape '\\' to take those off,"
              + " or --quote '\"' to keep them");
    }
    if (2 * quotedLines(taken, "'") <= taken.lines.size()
        || 2 * quotedLines(taken, "\"") > taken.lines.size()
        || taken.delimiter().contains("'")
        || options.recordSeparator().text().contains("'")) {
      return;
    }
    Fit other = fit(taken.head.dialect.withQuote("'"));
    if (10 * other.agreeing >= 9 * taken.agreeing && 2 * other.lines.size() > taken.lines.size()) {
      throw file.refusal(
          options,
          "%s: most lines have fields in single quotes; give --quote \"'\", or --quote '\"' if"
              + " they are part of the values");
    }
  }

  private static long quotedLines(Fit fit, String quote) {
    return fit.lines.stream()
        .filter(line -> line.text().contains(quote))
        .filter(line -> line.rawCells().stream().anyMatch(cell -> cell.strip().startsWith(quote)))
        .filter(line -> line.rawCells().stream().anyMatch(cell -> cell.strip().endsWith(quote)))
        .count();
  }
}
