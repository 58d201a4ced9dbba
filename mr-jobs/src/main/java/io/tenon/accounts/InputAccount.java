package io.tenon.accounts;

/**
 * What became of the rows of one input.
 *
 * @param name {@code input}, {@code left} or {@code right}
 * @param keys how its rows were matched or ordered
 * @param isMatched whether its rows looked for partners
 */
public record InputAccount(
    String name, String path, String keys, boolean isMatched, RowCounts rows) {
  public long count(RowCounter counter) {
    return rows.get(counter);
  }

  public static String nameOf(int index, int inputCount) {
    return inputCount == 1 ? "input" : index == 0 ? "left" : "right";
  }
}
