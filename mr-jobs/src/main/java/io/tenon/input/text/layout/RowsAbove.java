package io.tenon.input.text.layout;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a guess at the table's start from passing over a line that reads as one of its rows.
 *
 * @param header an index among the head's lines, or {@link HeaderGuess#NONE}
 */
record RowsAbove(FirstRecords head, int header, boolean headerIsProven) {
  private boolean hasHeader() {
    return header != HeaderGuess.NONE;
  }

  private int start() {
    return hasHeader() ? header : head.profiles().first;
  }

  /** The first line above the start that reads as a row; null if there is none. */
  @Nullable Line first() {
    for (Line line : head.above(start())) {
      if ((hasHeader() || line.number() > head.options.skipRecords()) && readsAsRow(line)) {
        return line;
      }
    }
    return null;
  }

  private boolean readsAsRow(Line line) {
    if (line.isGap()) {
      return false;
    }
    LineProfiles table = head.profiles();
    LineProfiles.Contrast contrast =
        table.contrast(line.cells(), hasHeader() ? start() : start() - 1);
    boolean hasValues = contrast.values() > 0 && contrast.values() >= contrast.names();
    boolean hashedValue = line.text().startsWith("#") && !line.isHashComment();
    if (line.usedWidth() > table.fields
        || (line.width() < table.width && !head.options.padShortRows())) {
      // It is a bad row then, and no comment.
      return hashedValue && hasValues && !headerIsProven;
    }
    boolean full = 2 * line.filledCells() > table.width && !line.isLabelled();
    if (headerIsProven) {
      // Words alone fit any table of words, so they must also be an unlikely title or comment.
      return full
          && (contrast.names() == 0 ? hasValues || hashedValue : hashedValue && table.width > 1);
    }
    return hasValues || (full && contrast.names() == 0);
  }

  void requireNone() throws IOException {
    Line row = first();
    if (row != null) {
      long number = head.lines.get(start()).number();
      throw head.question(
          row,
          "this reads as a row, though the table seems to start in line %d; give --header 0%s to"
              + " read it and all below as rows, or --header %s to start there",
          head.physicalLineOf(head.lines.get(start())),
          row.number() > 1 ? head.options.advise(" --skip %d", row.number() - 1) : "",
          hasHeader() ? "" + number : head.options.advise("0 --skip %d", number - 1));
    }
  }
}
