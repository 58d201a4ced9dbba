package io.tenon.infer;

import java.util.List;

/**
 * What a command says about the header of an input.
 *
 * @param columns the columns that it refers to, by name or position
 * @param plainLoader whether Pig's loader reads it with no keys
 * @param datesAreRead whether the dates of a schema become values, and are not only checked
 */
public record Expectation(List<String> columns, boolean plainLoader, boolean datesAreRead) {
  public static Expectation of(List<String> columns) {
    return new Expectation(columns, false, false);
  }

  /** A number that could be a position would be found in many a row of data. */
  static boolean isPosition(String column) {
    return column.strip().matches("\\d{1,3}");
  }
}
