package io.tenon.input.text;

import io.tenon.format.RowGrid;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;

/**
 * Tells which rows of a grid need the look that every other record gets: those that could be blank,
 * a header, a title or a total, or could break the pattern. A few bytes rule nearly all out.
 */
final class GridScreen {
  private static final int STARTS_NO_BREAK_SPACE = 0xC2;

  private final RowGrid grid;
  private final HeaderRepeats repeats;
  private final boolean trustsQuotes;

  /** By field, the doubts about a value that starts with each byte. */
  private final SortedMap<Integer, byte[]> doubts;

  private final boolean[] doubtful = new boolean[RowGrid.MAX_ROWS];

  GridScreen(RowGrid grid, RecordJudge judge) {
    this.grid = grid;
    repeats = judge.repeats;
    trustsQuotes = judge.fitter.trustsQuotes();
    doubts = judge.pattern.doubtsByField();
    byte[] first = doubts.computeIfAbsent(0, field -> new byte[256]);
    for (int b = 0; b < first.length; b++) {
      if (b <= ' ' || b == STARTS_NO_BREAK_SPACE || repeats.mayStartWith(b)) {
        first[b] |= RowGrid.DOUBTFUL;
      }
      first[b] |= TotalsRow.doubtsAbout(b);
    }
    doubts.replaceAll((field, own) -> grid.doubtingEmpty(own));
  }

  RowGrid grid() {
    return grid;
  }

  /** For each row of the grid, whether it needs that look. */
  boolean[] apply() {
    Arrays.fill(doubtful, 0, grid.size(), false);
    if (!trustsQuotes && grid.mayQuoteLineBreaks()) {
      grid.screenDoubleRows(doubtful);
    }
    for (Map.Entry<Integer, byte[]> field : doubts.entrySet()) {
      grid.screen(field.getKey(), field.getValue(), doubtful);
    }
    grid.screenLength(repeats.headerBytes(), doubtful);
    return doubtful;
  }
}
