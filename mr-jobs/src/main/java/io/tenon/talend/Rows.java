package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a link carries. */
record Rows(Producer producer, List<Field> fields) {
  /** A file, or the job that has yet to make one. */
  sealed interface Producer permits Source, Operation {}

  /** Gives the file of rows that are known to be in one. */
  Source source() {
    return (Source) producer;
  }

  /** If no field has that name, gives null and records an obstacle for the setting. */
  @Nullable Field find(@Nullable String name, Component asker, String setting, String flow) {
    for (Field field : fields) {
      if (field.name().equals(name)) {
        return field;
      }
    }
    if (!fields.isEmpty()) {
      String known = Messages.list(fields.stream().map(Field::name).toList());
      String wanted = Messages.quote(requireNonNullElse(name, ""));
      asker.refuse(setting, flow + " has no column " + wanted + ", only " + known);
    }
    return null;
  }

  /** The columns of a component's own schema, which it takes by name. */
  Rows keeping(List<SchemaColumn> schema, Component component) {
    List<Field> kept = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field field = find(column.name(), component, "schema", "its input");
      kept.add(field == null ? Field.unset(column) : field.as(column));
    }
    return new Rows(producer, kept);
  }
}
