package io.tenon.accounts;

import java.util.Map;

/**
 * What became of the rows of one input.
 *
 * @param name {@code input}, {@code left} or {@code right}
 * @param keys how its rows were matched or ordered
 * @param isMatched whether its rows looked for partners
 */
public record InputAccount(
    String name, String path, String keys, boolean isMatched, Map<RowCounter, Long> rows) {
  public long count(RowCounter counter) {
    return rows.getOrDefault(counter, 0L);
  }

  public long goodRows() {
    return count(RowCounter.READ) - count(RowCounter.BAD) - count(RowCounter.BLANK);
  }
}
