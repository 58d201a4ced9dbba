package io.tenon.spec;

import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.Nullable;

/** The types of Talend's schemas. */
@InterfaceAudience.Private
public enum TalendType {
  STRING("String", Column.Type.STRING),
  CHARACTER("Character", Column.Type.STRING),
  BYTE("Byte", Column.Type.BYTE),
  SHORT("Short", Column.Type.SHORT),
  INTEGER("Integer", Column.Type.INT),
  LONG("Long", Column.Type.LONG),
  FLOAT("Float", Column.Type.FLOAT),
  DOUBLE("Double", Column.Type.DOUBLE),
  BIG_DECIMAL("BigDecimal", Column.Type.DECIMAL),
  BOOLEAN("Boolean", Column.Type.BOOLEAN),
  DATE("Date", Column.Type.DATE),
  BYTES("byte[]", Column.Type.STRING),
  OBJECT("Object", Column.Type.STRING),
  LIST("List", Column.Type.STRING),
  DOCUMENT("Document", Column.Type.STRING),
  DYNAMIC("Dynamic", Column.Type.DYNAMIC);

  private static final String ID_PREFIX = "id_";
  private static final String DEFAULT_PATTERN = "dd-MM-yyyy";

  public final String label;
  public final Column.Type columnType;

  TalendType(String label, Column.Type columnType) {
    this.label = label;
    this.columnType = columnType;
  }

  /** By its label, with or without the {@code id_} that Talend's files put before it. */
  public static @Nullable TalendType named(String name) {
    for (TalendType type : values()) {
      if (name.equalsIgnoreCase(type.label) || name.equalsIgnoreCase(ID_PREFIX + type.label)) {
        return type;
      }
    }
    return name.equalsIgnoreCase("char") ? CHARACTER : null;
  }

  /** Talend leaves a {@code pattern} on columns that are no dates, too. */
  public Column column(String name, String pattern) {
    return new Column(
        name,
        columnType,
        this != DATE
            ? ""
            : Column.TALEND_PATTERN + (pattern.isBlank() ? DEFAULT_PATTERN : pattern));
  }
}
