package io.tenon.input.text.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Dialect;
import io.tenon.input.text.TextFile;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.storage.codec.Compression;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Lists the dialects that a file's first records could be in. */
final class Dialects {
  static final List<String> USUAL = List.of(",", ";", "\t", "|", "\1");

  /** Values hold these too, so they need more to speak for them. */
  private static final String RARE = "#~^:¦§\2\3\34\35\36\37";

  private static final Pattern DECLARATION =
      Pattern.compile("(?i)\uFEFF?\"?sep=([\\x01-~&&[^\r\n]])[\"\r\n]");
  private static final Pattern NUMBER_WITH_COMMA = Pattern.compile("\\d+(,\\d{3})*,\\d+");
  private static final int PEEK_BYTES = 256 << 10;

  /** A dialect that the lines suggest. Unless it is {@code firm}, the usual one is as likely. */
  record Rival(FirstRecords head, boolean isFirm) {}

  private Dialects() {}

  /** The first is that of a file with one column, for which any delimiter would do. */
  static List<FirstRecords> usual(TextFile file, ReadSpec options, Configuration conf)
      throws IOException {
    Dialect fixed = options.hasWidths() ? Dialect.ofWidths(options) : file.fixedDialect(options);
    boolean isOpen = fixed == null && options.delimiter() == null;
    String text = isOpen ? new String(file.firstBytes(PEEK_BYTES, conf), UTF_8) : "";
    Matcher declared = DECLARATION.matcher(text);
    String plain = declared.lookingAt() ? declared.group(1) : isFree(",", options) ? "," : "\t";
    Separator delimiter = requireNonNullElse(options.delimiter(), Separator.of(plain));
    Dialect first = fixed != null ? fixed : Dialect.of(options, delimiter);
    List<FirstRecords> heads = new ArrayList<>();
    heads.add(new FirstRecords(file, file.source(conf), first, options));
    for (String other : isOpen && !declared.lookingAt() ? USUAL : List.<String>of()) {
      boolean occurs = heads.get(0).lines.stream().anyMatch(line -> line.text().contains(other));
      if (!other.equals(plain) && isFree(other, options) && (occurs || text.contains(other))) {
        heads.add(heads.get(0).under(Dialect.of(options, Separator.of(other))));
      }
    }
    return heads;
  }

  private static boolean isFree(String delimiter, ReadSpec options) {
    return !(requireNonNullElse(options.quote(), "\"") + options.anyEscape()).contains(delimiter)
        && !options.recordSeparator().text().equals(delimiter);
  }

  static boolean isAgainstExtension(FirstRecords head) {
    String extension = Compression.innerExtension(head.file.name());
    String promised = extension.equals(".csv") ? ",;" : Dialect.delimiterOfExtension(extension);
    return promised != null && !promised.contains(head.delimiter());
  }

  /**
   * Whether this delimiter would cut a bare cell of the line. Unless the line {@code isWhole}, the
   * marks of prose do not count, and commas between digits never do.
   */
  static boolean cuts(String delimiter, Line line, boolean isWhole) {
    for (String raw : line.text().contains(delimiter) ? line.rawCells() : List.<String>of()) {
      String cell = isWhole ? raw.strip() : StringUtils.strip(raw, " \t" + delimiter);
      if (cell.contains(delimiter) && !cell.startsWith("\"")) {
        boolean mayBeProse = !isWhole && ",;".contains(delimiter);
        cell = mayBeProse ? cell.replace(delimiter + " ", "") : cell;
        if (NUMBER_WITH_COMMA.matcher(cell).replaceAll("").contains(delimiter)) {
          return true;
        }
      }
    }
    return false;
  }

  /** A rare delimiter that makes a wider table of the lines; else null. */
  static @Nullable Rival withRareDelimiter(Candidate taken) throws IOException {
    List<Line> rows = taken.grid.rows;
    String line = rows.isEmpty() ? "" : rows.get(rows.size() / 2).text().strip();
    boolean isOneText = taken.grid.fields == 1 && !taken.head.spellings.isValue(line);
    List<Separator> rare = new ArrayList<>();
    for (int i = 0; i < RARE.length(); i++) {
      char mark = RARE.charAt(i);
      if (line.indexOf(mark) >= 0
          && isFree("" + mark, taken.head.options)
          && (isOneText || mark != ':')) {
        rare.add(Separator.of("" + mark));
      }
    }
    if (isOneText && line.contains(" ")) {
      rare.add(line.contains("  ") ? Separator.regex(" +", "") : Separator.of(" "));
    }
    long misfits = misfitsOf(taken.grid);
    for (Separator delimiter : rare) {
      FirstRecords head = taken.head.under(Dialect.of(taken.head.options, delimiter));
      Grid grid = head.lines.size() > taken.start ? gridOf(head, taken) : taken.grid;
      // Quotes that are whole only with this delimiter speak for it, whatever the header's width.
      boolean mendsQuotes = misfits == rows.size() && 2 * misfitsOf(grid) < grid.rows.size();
      if (grid.fields <= taken.grid.fields && !mendsQuotes) {
        continue;
      }
      Line top = head.lines.get(taken.start);
      boolean isTable =
          top.width() == grid.fields && misfitsOf(grid) <= Math.min(misfits, rows.size() / 10);
      // Colons and spaces are common in text, so they must also set numbers apart.
      boolean isCommon = " +:".contains(delimiter.text());
      boolean isOnlyFit =
          grid.fields > 2 && misfitsOf(grid) == 0 && (taken.grid.fields == 1 || misfits > 0);
      boolean hasValues = isCommon ? grid.contrast(top, false).names() > 1 : grid.hasTypedColumn();
      if (mendsQuotes || (isTable && (!isCommon || grid.hasTypedColumn()))) {
        return new Rival(head, mendsQuotes || (isOnlyFit && hasValues));
      }
    }
    return null;
  }

  private static Grid gridOf(FirstRecords head, Candidate like) {
    return new Grid(head, head.lines.get(like.start), like.start + 1);
  }

  private static long misfitsOf(Grid grid) {
    return grid.rows.stream().filter(row -> !grid.fits(row)).count();
  }

  /** A backslash for the escape, or single quotes, if the lines suggest that; else null. */
  static @Nullable Rival withOtherQuotes(Candidate taken) throws IOException {
    FirstRecords head = taken.head;
    String separators = head.delimiter() + head.options.recordSeparator().text();
    if (StringUtils.containsAny(separators, "\\'") || head.dialect.delimiter().isRegex()) {
      return null;
    }
    List<Line> lines = head.body(taken.start);
    boolean mayEscape = head.options.anyEscape().isEmpty();
    List<String> marked =
        lines.stream()
            .map(Line::text)
            .filter(text -> StringUtils.containsAny(text, "\\'"))
            .toList();
    if (mayEscape
        && marked.size() > 1
        && marked.stream()
            .noneMatch(text -> StringUtils.containsAny(text.replace("\\'", ""), "\\'"))) {
      return new Rival(head.under(head.dialect.withQuote("'").withEscape("\\")), false);
    }
    if (mayEscape
        && lines.stream().anyMatch(line -> line.isBroken() && line.text().contains("\\\""))) {
      // Where a delimiter has one too, the job tries both escapes.
      FirstRecords escaped = head.under(head.dialect.withQuoteEscape("\\"));
      boolean isClear =
          escaped.body(taken.start).stream()
              .allMatch(
                  line ->
                      !line.isBroken()
                          && line.rawCells().stream()
                              .noneMatch(
                                  cell ->
                                      cell.replace("\\\\", "").contains("\\" + head.delimiter())));
      return isClear ? new Rival(escaped, true) : null;
    }
    if (2 * linesWithQuotes(lines, "'") <= lines.size()
        || 2 * linesWithQuotes(lines, "\"") > lines.size()) {
      return null;
    }
    FirstRecords single = head.under(head.dialect.withQuote("'"));
    if (2 * single.lines.size() <= head.lines.size() || single.lines.size() <= taken.start) {
      return null;
    }
    Grid grid = gridOf(single, taken);
    boolean quotesAllText =
        grid.rows.stream()
            .allMatch(
                row -> {
                  List<String> bare =
                      row.rawCells().stream().filter(cell -> !isInQuotes(cell, "'")).toList();
                  return !row.isBroken()
                      && bare.size() < row.width() - 1
                      && bare.stream()
                          .allMatch(cell -> cell.isBlank() || head.spellings.isValue(cell));
                });
    return 10 * (misfitsOf(grid) - misfitsOf(taken.grid)) > lines.size()
        ? null
        : new Rival(single, quotesAllText);
  }

  /** Quotes around a long number only keep a spreadsheet from rounding it. */
  private static long linesWithQuotes(List<Line> lines, String quote) {
    return lines.stream()
        .filter(line -> line.text().contains(quote))
        .map(
            line ->
                line.rawCells().stream()
                    .map(String::strip)
                    .filter(cell -> !cell.matches("'\\d{12,}'"))
                    .toList())
        .filter(cells -> cells.stream().anyMatch(cell -> cell.startsWith(quote)))
        .filter(cells -> cells.stream().anyMatch(cell -> cell.endsWith(quote)))
        .count();
  }

  private static boolean isInQuotes(String cell, String quote) {
    return cell.strip().startsWith(quote);
  }
}
