package io.tenon.spec;

import io.tenon.text.ListSyntax;
import java.io.Serializable;

/** A column of an input. {@code pattern} is a date's, and empty when none was given. */
public record Column(String name, Type type, String pattern) implements Serializable {
  /** What a pattern starts with whose letters are Talend's, those of {@code SimpleDateFormat}. */
  public static final String TALEND_PATTERN = "talend:";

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
