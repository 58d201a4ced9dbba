package io.tenon.talend;

import io.tenon.text.Messages;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A value that is the same in every row. */
record Literal(Type type, String text) implements Operand {
  static final Literal NULL = new Literal(Type.NULL, "");
  static final Literal TRUE = new Literal(Type.BOOLEAN, "true");

  /** A leading zero would make a whole number octal. */
  private static final Pattern NUMBER =
      Pattern.compile("(-?(?:0|[1-9]\\d*+)(?:\\.\\d++)?)[lLfFdD]?");

  enum Type {
    STRING,
    CHARACTER,
    NUMBER,
    /** A float such as {@code 0.1f}, whose value as a double is not what its digits say. */
    INEXACT_FLOAT,
    BOOLEAN,
    NULL
  }

  /** A context variable in it keeps the value that it has now. */
  static Literal of(String source, Component component) {
    String bare = JavaText.bare(source);
    Matcher number = NUMBER.matcher(bare);
    if (number.matches()) {
      String digits = number.group(1);
      boolean isInexact =
          (bare.endsWith("f") || bare.endsWith("F"))
              && (double) Float.parseFloat(digits) != Double.parseDouble(digits);
      return new Literal(isInexact ? Type.INEXACT_FLOAT : Type.NUMBER, digits);
    }
    if (bare.equals("null")) {
      return NULL;
    }
    if (bare.equals("true") || bare.equals("false")) {
      return new Literal(Type.BOOLEAN, bare);
    }
    Variables.Value value = component.context.evaluate(bare, "one column, or a constant");
    if (value.text().parameters().contains(Variables.PROCESS_ID)) {
      throw new Untranslatable("Talend has a new pid for each run");
    }
    String text = component.fix(value.text(), JavaText.shown(bare));
    return new Literal(value.type(), text);
  }

  /** Gives the literal as a number, also if it is a string of digits. */
  Literal asNumber() {
    Matcher number = NUMBER.matcher(text);
    return type == Type.STRING && number.matches()
        ? new Literal(Type.NUMBER, number.group(1))
        : this;
  }

  void requireNoSecret(String name) {
    if (Variables.isSecret(name, text) && !text.isEmpty()) {
      throw new Untranslatable(
          "the value for " + Messages.quote(name) + " may be a secret, so it is not copied");
    }
  }

  /** Spells it as Talend writes a value of that column. */
  String spelledFor(SchemaColumn column) {
    requireNoSecret(column.name());
    boolean isNumber = type == Type.NUMBER && NUMBER.matcher(text).matches();
    boolean fits =
        switch (column.type()) {
          case STRING -> type == Type.STRING;
          case CHARACTER -> type == Type.CHARACTER;
          case BOOLEAN -> type == Type.BOOLEAN;
          case BYTE, SHORT, INTEGER, LONG -> isNumber && !text.contains(".");
          case FLOAT, DOUBLE -> isNumber || type == Type.INEXACT_FLOAT;
          case BIG_DECIMAL -> isNumber;
          default -> false;
        };
    if (!fits) {
      throw new Untranslatable("its constant does not fit " + column.nameAndType());
    }
    return switch (column.type()) {
      case FLOAT -> Float.toString(Float.parseFloat(text));
      case DOUBLE ->
          Double.toString(
              type == Type.INEXACT_FLOAT
                  ? (double) Float.parseFloat(text)
                  : Double.parseDouble(text));
      default -> text;
    };
  }
}
