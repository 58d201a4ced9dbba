package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.spec.DecimalMark;
import io.tenon.spec.TalendType;
import io.tenon.text.Messages;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A column on its way through a job.
 *
 * @param column as the last component declares it
 * @param origin null if nothing sets it
 * @param label the name that the user knows it by
 */
record Field(SchemaColumn column, @Nullable Origin origin, Empty empty, String label)
    implements Operand {
  static final String LEFT = "left.";
  static final String RIGHT = "right.";

  /**
   * Where its text comes from.
   *
   * @param side {@link #LEFT}, {@link #RIGHT} or empty
   * @param name in the file that the step reads
   * @param read as the input component declares it
   */
  record Origin(String side, String name, SchemaColumn read, DecimalMark decimal, boolean trimmed) {
    Origin at(String otherSide, String otherName) {
      return new Origin(otherSide, otherName, read, decimal, trimmed);
    }
  }

  /** What Talend has where Tenon has an empty field. */
  enum Empty {
    /** It has what it read from an empty field: empty text in a String, and else null. */
    TEXT,
    /** It has what it read from an empty field, or null if the row was too short. */
    MOSTLY_TEXT,
    /** It has null, or empty text if the row came from a file. */
    MOSTLY_NULL,
    NULL,
    /** A primitive column that nothing set has 0 or false. */
    ZERO;

    boolean isText() {
      return this == TEXT || this == MOSTLY_TEXT;
    }

    /** Gives the kind for a mix of rows of this kind and of the other. */
    Empty or(Empty other) {
      if (this == other || this == ZERO || other == ZERO) {
        return this == other ? this : ZERO;
      }
      return isText() || other.isText() ? MOSTLY_TEXT : MOSTLY_NULL;
    }

    boolean isInDoubt() {
      return this == MOSTLY_TEXT || this == MOSTLY_NULL;
    }
  }

  Field(SchemaColumn column, @Nullable Origin origin, Empty empty) {
    this(column, origin, empty, column.name());
  }

  static Field unset(SchemaColumn column) {
    return new Field(column, null, column.isPrimitive() ? Empty.ZERO : Empty.NULL);
  }

  Field cleared() {
    return unset(column).renamed(name(), label);
  }

  String name() {
    return column.name();
  }

  String shownName() {
    return Messages.quote(label);
  }

  String nameAndType() {
    return column.named(label).nameAndType();
  }

  String nameInFile() {
    return origin == null ? name() : origin.name();
  }

  boolean isDynamic() {
    return column.type() == TalendType.DYNAMIC;
  }

  boolean mayBeNull() {
    return !column.isPrimitive() && (column.type() != TalendType.STRING || empty != Empty.TEXT);
  }

  boolean mayBeZero() {
    return empty == Empty.ZERO || (column.isPrimitive() && empty == Empty.MOSTLY_NULL);
  }

  Field as(SchemaColumn other) {
    return new Field(other, origin, empty);
  }

  Field renamed(String name, String otherLabel) {
    return new Field(column.named(name), origin, empty, otherLabel);
  }

  Field with(Empty other) {
    return new Field(column, origin, other, label);
  }

  /** Gives it as it is in rows that may have found no partner to fill it. */
  Field mayLack() {
    return with(column.isPrimitive() ? Empty.ZERO : empty.isText() ? Empty.MOSTLY_NULL : empty);
  }

  Field from(String side, boolean sideMayLack) {
    Field field =
        new Field(column, origin == null ? null : origin.at(side, origin.name()), empty, label);
    return sideMayLack ? field.mayLack() : field;
  }

  /** Gives it as a later step reads it, from a file that has it under its present name. */
  Field stored() {
    Origin known = requireNonNullElse(origin, new Origin("", "", column, DecimalMark.POINT, false));
    return new Field(column, known.at("", name()), empty, label);
  }

  /** Builds the {@code --select} that gives these fields. */
  static String select(List<Field> fields) {
    StringJoiner list = new StringJoiner(",");
    for (Field field : fields) {
      Origin origin = field.origin();
      // Without an alias, a right column would be renamed for a name that differs only in case.
      long namesakes =
          fields.stream().filter(other -> other.name().equalsIgnoreCase(field.name())).count();
      boolean keepsName =
          origin != null
              && (field.isDynamic() || (origin.name().equals(field.name()) && namesakes == 1));
      list.add(
          (origin == null ? "null" : origin.side() + origin.name())
              + (keepsName ? "" : " as " + field.name()));
    }
    return list.toString();
  }
}
