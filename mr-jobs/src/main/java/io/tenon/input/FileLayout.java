package io.tenon.input;

import io.tenon.format.Dialect;
import java.io.Serializable;
import java.util.List;

/**
 * Where a file's data starts, and what shape its rows have.
 *
 * @param headerRecords how many records come before the data
 * @param dataOffset where the data starts in the text
 * @param trailingFields how many empty fields a row may have after its last column
 * @param usuallyTrails whether most rows do, so that one with no extra field lacks a value
 * @param fieldOrder for each column, the file's field; empty when they are in order
 */
public record FileLayout(
    Dialect dialect,
    int headerRecords,
    long dataOffset,
    int trailingFields,
    boolean usuallyTrails,
    List<Integer> fieldOrder)
    implements Serializable {

  FileLayout inOrder(List<Integer> order) {
    return new FileLayout(dialect, headerRecords, dataOffset, trailingFields, usuallyTrails, order);
  }
}
