package io.tenon.input.text.layout;

import io.tenon.format.Columns;
import io.tenon.spec.BadInputException;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Finds the header of a file for which {@code --header} was not given, or that it has none. */
record HeaderGuess(FirstRecords head, Hints hints, LineProfiles lines) {
  static final int NONE = -1;

  /**
   * @param names folded names that the header is likely to have
   * @param required whether a header without them is refused anyway
   * @param doubtsWords whether nothing says that a first line of words is more than a row
   * @param trustsWords whether such a line is the header, even if it resembles the rows
   */
  record Hints(Set<String> names, boolean required, boolean doubtsWords, boolean trustsWords) {}

  private HeaderGuess(FirstRecords head, Hints hints) {
    this(head, hints, head.profiles());
  }

  /** The header's index among the head's lines, which may now start earlier; or {@link #NONE}. */
  static int find(FirstRecords head, Hints hints) throws IOException {
    HeaderGuess below = new HeaderGuess(head, hints);
    Line hashLine = head.hashLines.last();
    int first = below.lines.first;
    if (hashLine == null
        || first == head.lines.size()
        || head.includesHashLines()
        || below.holdsKey(first)) {
      return below.choose();
    }
    boolean holdsKey = hashLine.holdsAny(hints.names());
    if (!holdsKey && below.isPlainHeader(first)) {
      return below.choose();
    }
    boolean onlyWords = below.lines.contrast(first).values() == 0;
    if (!holdsKey && onlyWords && !hints.required()) {
      new RowsAbove(head, first, false).requireNone();
    }
    if (!holdsKey && (hashLine.width() != below.lines.fields || hashLine.width() == 1)) {
      Line row = onlyWords ? null : new RowsAbove(head, NONE, false).first();
      if (row == null) {
        return below.choose();
      }
      head.startAt(head.hashLines.firstOfWidth(row.width()));
      return new HeaderGuess(head, hints).choose();
    }
    // The last # line is as wide as the table, so it may be the header or a row.
    Line next = head.lines.get(first);
    head.startAt(head.hashLines.firstOfWidth(hashLine.width()));
    if (onlyWords && !holdsKey && !hints.required()) {
      throw below.eitherLine(hashLine, next);
    }
    HeaderGuess all = new HeaderGuess(head, hints);
    int last = (int) (hashLine.number() - head.lines.get(0).number());
    if (last >= head.lines.size() && holdsKey) {
      head.startAt(hashLine);
      return 0;
    }
    return last < head.lines.size() && (holdsKey || all.isPlainHeader(last)) ? last : all.choose();
  }

  private int choose() throws IOException {
    int first = lines.first;
    if (first == head.lines.size()) {
      return NONE;
    }
    int top =
        IntStream.range(first, head.lines.size())
            .filter(this::startsTable)
            .findFirst()
            .orElse(first);
    int line =
        top == first && holdsKey(top) && isComplete(top) && !hasGapBelow(top)
            ? top
            : plainHeaderBelow(top);
    int ownTable = tableAbove(line);
    int named =
        IntStream.range(first, line)
            .filter(i -> holdsKey(i) && (i == first || lines.isAllNames(i)))
            .findFirst()
            .orElse(NONE);
    if (holdsKey(line)) {
      if (named != NONE && lines.isAllNames(named) && sameLines(named, line) > 1) {
        throw eitherLine(head.lines.get(named), head.lines.get(line));
      }
      if (ownTable != NONE && head.lines.get(ownTable).usedWidth() == lines.width) {
        throw eitherLine(head.lines.get(ownTable), head.lines.get(line));
      }
      return line;
    }
    if (named != NONE) {
      return named;
    }
    if (hints.required()) {
      return withKeyBelow(line);
    }
    if (ownTable != NONE || (line > top && isComplete(top) && isPlainHeader(top))) {
      throw eitherLine(head.lines.get(ownTable != NONE ? ownTable : top), head.lines.get(line));
    }
    return asHeaderOrRow(line);
  }

  private boolean holdsKey(int line) {
    return head.lines.get(line).holdsAny(hints.names());
  }

  private boolean hasGapBelow(int line) {
    return head.lines.stream().skip(line).anyMatch(Line::isGap);
  }

  /** Whether it is as wide as the table and mostly filled, or plainly a row. */
  private boolean startsTable(int i) {
    Line line = head.lines.get(i);
    boolean detail =
        lines.cells(i).get(0).strip().endsWith(":")
            || (lines.isRemark(i) && lines.filled(i) < lines.width);
    return !line.isGap()
        && !detail
        && ((line.width() >= lines.width && 2 * lines.filled(i) > lines.width)
            || (!lines.isAllNames(i)
                && lines.contrast(i).names() == 0
                && lines.contrast(i).values() > 0));
  }

  private boolean isComplete(int line) {
    return lines.filled(line) == lines.width
        && head.lines.get(line).usedWidth() == lines.width
        && !lines.isRemark(line);
  }

  private boolean isPlainHeader(int line) {
    return lines.isAllNames(line) && lines.contrast(line).names() > 0;
  }

  /** Whether it takes more than one name to prefer a later line to this one. */
  private boolean isFirmHeader(int line) {
    return isPlainHeader(line)
        && !lines.isRemark(line)
        && head.lines.get(line).width() == lines.fields;
  }

  /** A line of names that follows a gap, or nothing but incomplete lines; else {@code top}. */
  private int plainHeaderBelow(int top) {
    boolean belowRow = isComplete(top);
    for (int i = top + 1; i < head.lines.size() - 1; i++) {
      // Where every row has a blank line after it, they set nothing apart.
      boolean afterGap = head.lines.get(i - 1).isGap() && !head.lines.get(i + 1).blank();
      if ((afterGap || !belowRow)
          && isComplete(i)
          && lines.isAllNames(i)
          && !lines.cells(i).equals(lines.cells(top))) {
        int names = lines.contrast(i).names();
        int tooFew = !afterGap && isFirmHeader(top) ? 1 : 0;
        if (holdsKey(i) ? afterGap || names > 0 : names > tooFew) {
          return i;
        }
      }
      belowRow |= isComplete(i);
    }
    return top;
  }

  /** Where a table of its own starts above a line, or {@link #NONE}. */
  private int tableAbove(int line) {
    for (int i = lines.first; i < line; i++) {
      int width = head.lines.get(i).usedWidth();
      if ((width > 1 || lines.width == 1) && sameLines(i, line) >= (width == lines.width ? 2 : 3)) {
        return i;
      }
    }
    return NONE;
  }

  /** How many lines from {@code from} on are no remarks and as wide as that one. */
  private int sameLines(int from, int to) {
    int width = head.lines.get(from).usedWidth();
    return (int)
        IntStream.range(from, to)
            .takeWhile(i -> !head.lines.get(i).isGap() && head.lines.get(i).usedWidth() == width)
            .takeWhile(i -> width == 1 || !lines.isRemark(i))
            .count();
  }

  /**
   * A key's name makes the next line the header only if that cannot be a row with one odd value.
   */
  private int withKeyBelow(int line) throws IOException {
    for (int i = line + 1; i < head.lines.size(); i++) {
      if (holdsKey(i) && lines.isAllNames(i)) {
        boolean belowTitles =
            IntStream.range(line, i).allMatch(above -> lines.contrast(above).values() == 0);
        if (belowTitles
            && lines.contrast(i).names()
                > (IntStream.range(line, i).allMatch(lines::isAllNames) ? 1 : 0)) {
          return i;
        }
        List<String> keys =
            lines.cells(i).stream()
                .filter(cell -> hints.names().contains(Columns.fold(cell)))
                .toList();
        throw new UsageException(
            head.options.advise(
                "%s has no column %s; its columns are %s. If a later line is the header, give"
                    + " --header %d",
                head.file.name(),
                Messages.names(keys),
                Messages.names(lines.cells(line)),
                head.lines.get(i).number()));
      }
    }
    return line;
  }

  private int asHeaderOrRow(int index) throws IOException {
    Line line = head.lines.get(index);
    Line first = head.lines.get(lines.first);
    LineProfiles.Contrast contrast = lines.contrast(index);
    boolean row =
        contrast.values() > 0
            && contrast.values() >= contrast.names()
            && !(contrast.names() > 0 && countsColumns(index));
    if (row && index > lines.first && head.options.skip() == null) {
      int title = index - 1;
      while (head.lines.get(title).isGap()) {
        title--;
      }
      String asHeader = countsColumns(index) ? "--header " + line.number() + ", or " : "";
      throw eitherLine(
          head.lines.get(title), line, asHeader + "--header 0 --skip " + (line.number() - 1));
    }
    Line above = head.lines.get(Math.max(index - 1, 0));
    if (above.width() > 1
        && above.usedWidth() + 1 == line.width()
        && above.width() < line.width()
        && !lines.isRemark(index - 1)) {
      throw eitherLine(above, line);
    }
    if (row && contrast.names() == 0 && !countsColumns(index)) {
      return NONE;
    }
    if (!row
        && index > lines.first
        && contrast.names() == 0
        && !head.lines.get(index - 1).isGap()
        && !isBelowProse(index)) {
      throw eitherLine(first, line);
    }
    boolean wordsOnly = contrast.names() == 0 && !hints.trustsWords();
    if (row || (wordsOnly && (hints.doubtsWords() || lines.resemblesRows(index)))) {
      throw head.question(
          line,
          "this could be the header or the first row; give --header %d or --header 0"
              + (line.number() > 1 ? " --skip %d" : ""),
          line.number(),
          line.number() - 1);
    }
    return index;
  }

  /**
   * Years head columns, and so do numbers that count them or rise from a label or an empty corner.
   */
  private boolean countsColumns(int line) {
    List<String> values = lines.values(line);
    if (values.stream().allMatch(LineProfiles::isYear)) {
      int column = lines.cells(line).stream().map(String::strip).toList().indexOf(values.get(0));
      return values.size() > 1
          || lines.below(line, column).stream().noneMatch(cell -> cell.matches("\\d{4}"));
    }
    boolean labelled =
        lines.cells(line).get(0).isBlank()
            ? values.size() > 2
            : values.size() > 4 && lines.contrast(line).names() > 0;
    if (labelled && values.stream().allMatch(value -> value.matches("-?\\d+(\\.\\d+)?"))) {
      return IntStream.range(1, values.size())
          .allMatch(i -> Double.parseDouble(values.get(i - 1)) < Double.parseDouble(values.get(i)));
    }
    int start = values.get(0).equals("0") ? 0 : 1;
    return values.size() > 2 + start
        && IntStream.range(0, values.size()).allMatch(i -> values.get(i).equals("" + (start + i)));
  }

  private boolean isBelowProse(int line) {
    return lines.cells(line).stream().noneMatch(cell -> cell.startsWith(" "))
        && IntStream.range(lines.first, line)
            .filter(i -> !head.lines.get(i).isGap())
            .allMatch(
                i -> lines.isRemark(i) && (lines.filled(i) < lines.width || !lines.isAllNames(i)));
  }

  private BadInputException eitherLine(Line upper, Line lower) throws IOException {
    return eitherLine(upper, lower, "--header " + lower.number());
  }

  private BadInputException eitherLine(Line upper, Line lower, String lowerOption)
      throws IOException {
    String asHeader = "";
    if (upper.width() == 1 && lower.width() > 1) {
      asHeader = " with a --delimiter that the file lacks";
    } else if (upper.width() + 1 == lower.width() && upper.number() + 1 == lower.number()) {
      asHeader = " --row-names";
    }
    Line top = head.lines.get(lines.first);
    boolean mayBeRows = top.width() == lower.width() || head.options.padShortRows();
    String asRows =
        mayBeRows ? "; if all are rows, give --header 0 --skip " + (top.number() - 1) : "";
    return head.question(
        upper,
        "the table could start here or in line %d; give --header %d"
            + asHeader
            + ", or "
            + lowerOption
            + asRows,
        head.physicalLineOf(lower),
        upper.number());
  }
}
