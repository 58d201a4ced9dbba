package io.tenon.talend;

import io.tenon.spec.Condition.Operator;
import io.tenon.spec.TalendType;
import java.util.Map;

/** Makes filters that compare a column with a constant as Talend does. */
record Comparisons(Component component) {
  static final Map<String, Operator> OPERATORS =
      Map.of(
          "==", Operator.EQUAL,
          "!=", Operator.NOT_EQUAL,
          "<", Operator.LESS,
          "<=", Operator.AT_MOST,
          ">", Operator.GREATER,
          ">=", Operator.AT_LEAST);

  /** A null field fails the filter, whatever the operator, unless the constant is null too. */
  Filter compare(Field field, Operator operator, Literal literal) {
    if (field.column().isText() && field.column().type() != TalendType.STRING) {
      throw cannotCompare(field);
    }
    if (literal.type() == Literal.Type.NULL && !operator.orders()) {
      return operator == Operator.EQUAL ? isNull(field) : isNull(field).negated();
    }
    SchemaColumn column = field.column();
    if (column.type() == TalendType.STRING) {
      return compareText(field, operator, literal.spelledFor(column));
    }
    // Any number can be compared with any other, so only an inexact float needs the column's type.
    boolean isAnyNumber =
        column.type().columnType.isNumber() && literal.type() != Literal.Type.INEXACT_FLOAT;
    String value = literal.spelledFor(isAnyNumber ? column.as(TalendType.BIG_DECIMAL) : column);
    if (column.type() == TalendType.CHARACTER) {
      throw cannotCompare(field);
    }
    Keys.warnOfType(component, field);
    return filledAnd(field, operator, value);
  }

  private Filter isNull(Field field) {
    if (field.column().isPrimitive()) {
      return Filter.never();
    }
    if (field.column().type() == TalendType.STRING) {
      warnIfInDoubt(field);
      return field.empty().isText() ? Filter.never() : Filter.isEmpty(field.name());
    }
    if (field.mayBeZero()) {
      Keys.warnOfType(component, field);
    }
    return Filter.isEmpty(field.name());
  }

  private Filter compareText(Field field, Operator operator, String value) {
    boolean isTrimmed = field.origin() != null && field.origin().trimmed();
    // To --where, spaces and \N are null.
    String visible = value.replaceAll("^[\\s\\u00A0]+|[\\s\\u00A0]+$", "");
    if (!value.isEmpty()
        && (visible.isEmpty() || visible.equals("\\N") || (isTrimmed && !visible.equals(value)))) {
      throw cannotCompare(field);
    }
    boolean emptyTextPasses = operator.passes("".compareTo(value));
    if (emptyTextPasses) {
      warnIfInDoubt(field);
    }
    return emptyTextPasses && field.empty().isText()
        ? filledAnd(field, opposite(operator), value).negated()
        : filledAnd(field, operator, value);
  }

  /** Passes the fields that are not empty and for which the comparison holds. */
  private static Filter filledAnd(Field field, Operator operator, String value) {
    Filter filled = Filter.isEmpty(field.name()).negated();
    if (value.isEmpty()) {
      return operator.passes(1) ? filled : Filter.never();
    }
    Filter test = new Filter.Test(field.name(), operator, value);
    return operator == Operator.NOT_EQUAL ? test.and(filled) : test;
  }

  private void warnIfInDoubt(Field field) {
    if (field.empty().isInDoubt()) {
      component.warn(
          "Talend tells a missing %s from an empty one; Tenon's condition takes both for %s"
              .formatted(field.shownName(), field.empty().isText() ? "empty text" : "null"));
    }
  }

  private static Untranslatable cannotCompare(Field field) {
    return new Untranslatable(
        "--where cannot compare " + field.nameAndType() + ", with that value");
  }

  /** Gives the operator that holds where this one does not. */
  static Operator opposite(Operator operator) {
    return switch (operator) {
      case MATCHES -> Operator.LACKS;
      case LACKS -> Operator.MATCHES;
      case EQUAL -> Operator.NOT_EQUAL;
      case NOT_EQUAL -> Operator.EQUAL;
      case LESS -> Operator.AT_LEAST;
      case AT_MOST -> Operator.GREATER;
      case GREATER -> Operator.AT_MOST;
      case AT_LEAST -> Operator.LESS;
    };
  }

  /** Gives the operator that says the same with its two sides swapped. */
  static Operator mirrored(Operator operator) {
    return switch (operator) {
      case LESS -> Operator.GREATER;
      case AT_MOST -> Operator.AT_LEAST;
      case GREATER -> Operator.LESS;
      case AT_LEAST -> Operator.AT_MOST;
      default -> operator;
    };
  }
}
