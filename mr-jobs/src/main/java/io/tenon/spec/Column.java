package io.tenon.spec;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;

/**
 * A column of an input. {@code pattern} is a date's, or a decimal's digits and places such as
 * {@code 18,2}. It is empty when none was given.
 */
public record Column(String name, Type type, String pattern) implements Serializable {
  /** What a pattern starts with whose letters are Talend's, those of {@code SimpleDateFormat}. */
  public static final String TALEND_PATTERN = "talend:";

  /** Other programs cannot read decimals with more digits. */
  public static final int MAX_DECIMAL_DIGITS = 38;

  /** The types of a schema. */
  public enum Type {
    UNTYPED,
    STRING,
    BYTE,
    SHORT,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    DECIMAL,
    BOOLEAN,
    DATE,
    /** One of the fields that a schema's last column stands for. */
    DYNAMIC;

    public boolean isWhole() {
      return this == BYTE || this == SHORT || this == INT || this == LONG;
    }

    public boolean isNumber() {
      return isWhole() || this == FLOAT || this == DOUBLE || this == DECIMAL;
    }

    /** Whether there are values that it refuses. */
    public boolean isChecked() {
      return isNumber() || this == BOOLEAN || this == DATE;
    }
  }

  public Column {
    Checks.given(name, type, pattern);
    if (type == Type.DECIMAL && !pattern.isEmpty()) {
      pattern = pattern.replace(" ", "");
      if (!pattern.matches("[1-9]\\d?,\\d\\d?")
          || sizeIn(pattern, 0) > MAX_DECIMAL_DIGITS
          || sizeIn(pattern, 1) > sizeIn(pattern, 0)) {
        throw new UsageException(
            "%s: write a decimal like decimal(18,2), with up to %s digits in all and then those after the point"
                .formatted(Messages.name(name), Messages.number(MAX_DECIMAL_DIGITS)));
      }
    }
  }

  private static int sizeIn(String pattern, int place) {
    return Integer.parseInt(pattern.split(",", -1)[place]);
  }

  /** A decimal's digits in all; 0 if it may have any number. */
  public int precision() {
    return type == Type.DECIMAL && !pattern.isEmpty() ? sizeIn(pattern, 0) : 0;
  }

  /** A decimal's digits after the point. */
  public int scale() {
    return precision() > 0 ? sizeIn(pattern, 1) : 0;
  }

  /** As {@code --schema} and {@code --types} take it. */
  public String spec() {
    return ListSyntax.quote(name)
        + (type == Type.UNTYPED ? "" : ":" + ListSyntax.call(type, pattern));
  }

  public static Column of(String name, Type type) {
    return new Column(name, type, "");
  }

  public static Column untyped(String name) {
    return of(name, Type.UNTYPED);
  }
}
