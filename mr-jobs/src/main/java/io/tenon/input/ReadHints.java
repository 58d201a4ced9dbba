package io.tenon.input;

import io.tenon.key.KeyResolver;
import io.tenon.spec.KeyType;
import java.util.List;
import java.util.Set;

/**
 * What a command says about an input before it is read.
 *
 * @param columns the columns that it refers to, by name or position
 * @param plainLoader whether Pig's loader reads it with no keys
 * @param valuesRead the types of a schema whose fields become values, and are not only checked
 * @param typesAllColumns whether an output makes values of all columns
 * @param storesValues whether an output stores the values of typed columns in place of their text
 * @param totals the columns that it wants added up
 */
public record ReadHints(
    List<String> columns,
    boolean plainLoader,
    Set<KeyType> valuesRead,
    boolean typesAllColumns,
    boolean storesValues,
    List<Summed> totals) {

  /** A column to add up. If it is not {@code required}, the input may lack it. */
  public record Summed(String column, boolean required) {}

  /** What depends on the reading of a column that has this type. */
  public KeyResolver.Need needFor(KeyType type) {
    if (storesValues) {
      return KeyResolver.Need.EQUALITY;
    }
    return valuesRead.contains(type) ? KeyResolver.Need.VALUE : KeyResolver.Need.VALIDITY;
  }
}
