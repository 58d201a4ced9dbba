package io.tenon.input.workbook;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of a sheet that have a value or a formula, in order. Rows and columns count from 1. */
abstract class Cells {
  static final int MAX_ROWS = 1 << 20;

  int row;
  int column;
  String type = "";
  int style;
  boolean formula;

  /** The value as it is stored; null for a formula that has no result. */
  @Nullable String value;

  /** It must not be called again once it has returned false. */
  abstract boolean next() throws IOException;

  boolean isNumber() {
    return type.isEmpty() || type.equals("n");
  }

  /** Whether it is stored as ISO 8601 text, as in a Strict workbook. */
  boolean isIsoDate() {
    return type.equals("d");
  }

  /** Whether it is a formula whose stored result is what a program stores that cannot calculate. */
  boolean isZeroResult() {
    return formula && isNumber() && ("0".equals(value) || "0.0".equals(value));
  }

  /** {@code formats} are those of the workbook's styles. */
  CellFormat format(List<CellFormat> formats) {
    return style >= 0 && style < formats.size() ? formats.get(style) : CellFormat.GENERAL;
  }
}
