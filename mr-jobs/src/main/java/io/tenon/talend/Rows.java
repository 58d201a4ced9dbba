package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a link carries.
 *
 * @param fields none if they are unknown because of an obstacle
 * @param route the components that the rows have passed since they were last in a file
 */
record Rows(Producer producer, List<Field> fields, List<Component> route) {
  /** Files, or the job that has yet to make one. */
  sealed interface Producer permits Source, Operation {}

  /** Gives the files of rows that are known to be in some. */
  Source source() {
    return (Source) producer;
  }

  Rows with(List<Field> others) {
    return new Rows(producer, others, route);
  }

  Rows from(Producer other) {
    return new Rows(other, fields, route);
  }

  Rows via(Component component) {
    return via(List.of(component));
  }

  Rows via(List<Component> components) {
    return new Rows(
        producer, fields, Stream.concat(route.stream(), components.stream()).distinct().toList());
  }

  Optional<Field> field(@Nullable String name) {
    return fields.stream().filter(field -> field.name().equals(name)).findFirst();
  }

  /** If no field has that name, gives null and records an obstacle for the setting. */
  @Nullable Field find(@Nullable String name, Component asker, String setting, String flow) {
    Field field = field(name).orElse(null);
    if (field == null && !fields.isEmpty()) {
      String known = Messages.list(fields.stream().map(Field::name).toList());
      String wanted = Messages.quote(requireNonNullElse(name, ""));
      asker.refuse(setting, flow + " has no column " + wanted + ", only " + known);
    }
    return field;
  }

  /** Fills a component's own schema by position. Columns past the last field are unset. */
  Rows byPosition(List<SchemaColumn> schema, Component component) {
    return filling(schema, component, (place, column) -> fields.stream().skip(place).findFirst());
  }

  /** Fills a component's own schema by name. Columns that have no field are unset. */
  Rows byName(List<SchemaColumn> schema, Component component) {
    return filling(schema, component, (place, column) -> field(column.name()));
  }

  private Rows filling(
      List<SchemaColumn> schema,
      Component component,
      BiFunction<Integer, SchemaColumn, Optional<Field>> finder) {
    List<Field> filled = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field field = finder.apply(filled.size(), column).orElse(Field.unset(column));
      if (!field.column().fits(column)) {
        component.refuse(
            "schema", column.nameAndType() + ", would be filled from " + field.nameAndType());
      }
      filled.add(field.as(column));
    }
    return fields.isEmpty() ? this : with(filled);
  }

  /** Gives the columns of a component's own schema, which must all be found by name. */
  Rows keeping(List<SchemaColumn> schema, Component component) {
    List<Field> kept = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field field = find(column.name(), component, "schema", "its input");
      kept.add(field == null ? Field.unset(column) : field.as(column));
    }
    return with(kept);
  }
}
