package io.tenon.talend;

import io.tenon.spec.Column;
import io.tenon.spec.TalendType;
import io.tenon.text.Messages;
import java.util.EnumSet;
import java.util.Set;

/**
 * A column as a component declares it.
 *
 * @param pattern a date's; empty for ISO 8601, and for other types
 * @param rounded whether it is a BigDecimal that is written with a fixed number of decimals
 */
record SchemaColumn(
    String name,
    TalendType type,
    String pattern,
    boolean nullable,
    boolean hasDefault,
    boolean rounded) {
  private static final Set<TalendType> PRIMITIVES =
      EnumSet.of(
          TalendType.BYTE,
          TalendType.SHORT,
          TalendType.INTEGER,
          TalendType.LONG,
          TalendType.FLOAT,
          TalendType.DOUBLE,
          TalendType.BOOLEAN,
          TalendType.CHARACTER);

  static SchemaColumn of(String name, TalendType type) {
    return new SchemaColumn(name, type, "", true, false, false);
  }

  SchemaColumn named(String other) {
    return new SchemaColumn(other, type, pattern, nullable, hasDefault, rounded);
  }

  /** Names it for a message: {@code 'id', of type Integer}. */
  String nameAndType() {
    return Messages.quote(name) + ", of type " + type.label;
  }

  /** A primitive column has no null. */
  boolean isPrimitive() {
    return !nullable && PRIMITIVES.contains(type);
  }

  /** Whether Talend writes a value as it read it. */
  boolean isText() {
    return type.columnType == Column.Type.STRING
        ? type != TalendType.CHARACTER
        : type == TalendType.DYNAMIC;
  }

  /** Whether Java can assign its values to the other column. */
  boolean fits(SchemaColumn other) {
    return type == other.type
        || other.type == TalendType.OBJECT
        || (type.columnType.isNumber()
            && other.type.columnType.isNumber()
            && PRIMITIVES.contains(type)
            && PRIMITIVES.contains(other.type));
  }

  SchemaColumn as(TalendType other) {
    return of(name, other);
  }

  SchemaColumn withIsoDates() {
    return new SchemaColumn(name, type, "", nullable, hasDefault, rounded);
  }

  /** Talend takes any text for a Boolean. */
  Column toColumn(String nameInFile) {
    if (type == TalendType.DATE && pattern.isEmpty()) {
      return new Column(nameInFile, Column.Type.DATE, "");
    }
    return (type == TalendType.BOOLEAN ? TalendType.STRING : type).column(nameInFile, pattern);
  }
}
