package io.tenon.input;

import io.tenon.format.BadInputException;
import java.util.Set;

/**
 * Finds the header of a file for which {@code --header} was not given: below any title, export
 * details or {@code sep=} line. Where a line could be either, it asks.
 */
final class HeaderGuess {
  private final TopLines lines;
  private final String fileName;
  private final int first;

  HeaderGuess(Head head, int footerRecords, String fileName) {
    this.fileName = fileName;
    lines = new TopLines(head, footerRecords);
    first = lines.first();
  }

  /**
   * How many records are not data; the last of them is the header. 0 if the file has only blanks.
   *
   * @param expectedNames folded names that the header is likely to have
   * @param mustMatch whether a header without them will be refused anyway
   */
  int headerRecords(Set<String> expectedNames, boolean mustMatch) {
    if (first == lines.end()) {
      return 0;
    }
    int named = lineWith(expectedNames);
    if (named >= 0) {
      return named + 1;
    }
    int header = byShape();
    if (!mustMatch && lines.readsAsData(header)) {
      throw new BadInputException(
          "%s, line %d could be the header or the first row; give --header %d or --header %d"
              .formatted(fileName, header + 1, header + 1, header));
    }
    return header + 1;
  }

  private int lineWith(Set<String> names) {
    int doubtful = -1;
    for (int i = first; i < lines.end(); i++) {
      if (lines.holdsAny(i, names) && (i == first || lines.isAllNames(i))) {
        boolean certain = doubtful < 0 || lines.get(i - 1).isGap() || lines.hasTypedColumnBelow(i);
        if (lines.isFull(i) && certain) {
          int second = lines.namesAfterBlank(i);
          if (second >= 0 && lines.holdsAny(second, names)) {
            throw question(i, second);
          }
          return i;
        }
        if (lines.isFull(i)) {
          throw question(doubtful, i);
        }
      }
      if (doubtful < 0 && lines.isFull(i) && lines.isWholeHeader(i)) {
        doubtful = i;
      }
    }
    return lines.holdsAny(first, names) ? first : -1;
  }

  private int byShape() {
    int full = first;
    while (full < lines.end() && !lines.isFull(full)) {
      full++;
    }
    if (full == lines.end()) {
      return first;
    }
    int afterDetails = lines.namesAfterBlank(full);
    if (afterDetails >= 0 && lines.isWholeHeader(full)) {
      throw question(full, afterDetails);
    }
    int header = afterDetails >= 0 ? afterDetails : full;
    if (header == first || lines.isClearlyBelowTitle(header)) {
      return header;
    }
    // A header with a name missing, above rows that are plainly data.
    if (!lines.isAllNames(header) && lines.get(first).width() > 1 && lines.isAllNames(first)) {
      return first;
    }
    throw question(first, header);
  }

  private BadInputException question(int upper, int lower) {
    return new BadInputException(
        "%s: the header could be line %d or line %d; give --header %d or --header %d%s"
            .formatted(
                fileName,
                upper + 1,
                lower + 1,
                upper + 1,
                lower + 1,
                lines.get(upper).width() == 1
                    ? ". If the file has one column, give a --delimiter that it lacks"
                    : ""));
  }
}
