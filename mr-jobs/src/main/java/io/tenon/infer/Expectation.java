package io.tenon.infer;

import io.tenon.spec.KeyType;
import java.util.List;
import java.util.Set;

/**
 * What a command says about the header of an input.
 *
 * @param columns the columns that it refers to, by name or position
 * @param plainLoader whether Pig's loader reads it with no keys
 * @param valuesRead the types of a schema whose fields become values, and are not only checked
 * @param typesAllColumns whether an output does, as a workbook does
 */
public record Expectation(
    List<String> columns, boolean plainLoader, Set<KeyType> valuesRead, boolean typesAllColumns) {
  public static Expectation of(List<String> columns) {
    return new Expectation(columns, false, Set.of(), false);
  }

  /** A number that could be a position would be found in many a row of data. */
  static boolean isPosition(String column) {
    return column.strip().matches("\\d{1,3}");
  }
}
