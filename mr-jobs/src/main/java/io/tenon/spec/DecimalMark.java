package io.tenon.spec;

/** What stands between a number's whole part and its fraction. */
public enum DecimalMark {
  POINT,
  COMMA;

  public String text() {
    return this == POINT ? "." : ",";
  }
}
