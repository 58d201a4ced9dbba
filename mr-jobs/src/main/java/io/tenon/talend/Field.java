package io.tenon.talend;

import io.tenon.spec.DecimalMark;
import io.tenon.spec.TalendType;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A column on its way through a job.
 *
 * @param column as the last component declares it
 * @param origin null if nothing sets it
 * @param canBeNull whether Talend may have null in it where Tenon has empty text
 */
record Field(SchemaColumn column, @Nullable Origin origin, boolean canBeNull) {
  /**
   * Where its text comes from.
   *
   * @param side {@code left.}, {@code right.} or empty
   * @param name in the file that the step reads
   * @param read as the input component declares it
   */
  record Origin(String side, String name, SchemaColumn read, DecimalMark decimal, boolean trimmed) {
    Origin at(String otherSide, String otherName) {
      return new Origin(otherSide, otherName, read, decimal, trimmed);
    }
  }

  static Field unset(SchemaColumn column) {
    return new Field(column, null, true);
  }

  String name() {
    return column.name();
  }

  Field as(SchemaColumn other) {
    return new Field(other, origin, canBeNull);
  }

  Field from(String side, boolean sideMayLack) {
    return new Field(
        column, origin == null ? null : origin.at(side, origin.name()), canBeNull || sideMayLack);
  }

  /** The {@code --select} that gives these. */
  static String select(List<Field> fields) {
    StringJoiner list = new StringJoiner(",");
    for (Field field : fields) {
      Origin origin = field.origin();
      // Without an alias, a right column would be renamed for a name that differs only in case.
      long namesakes =
          fields.stream().filter(other -> other.name().equalsIgnoreCase(field.name())).count();
      boolean isDynamic = field.column().type() == TalendType.DYNAMIC;
      boolean keepsName =
          origin != null && (isDynamic || (origin.name().equals(field.name()) && namesakes == 1));
      list.add(
          (origin == null ? "null" : origin.side() + origin.name())
              + (keepsName ? "" : " as " + field.name()));
    }
    return list.toString();
  }
}
