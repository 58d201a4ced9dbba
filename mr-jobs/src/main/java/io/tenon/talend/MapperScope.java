package io.tenon.talend;

import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Resolves the names in a tMap's expressions. The columns of all its inputs meet in one row, where
 * {@code row1.city} is the field {@code row1_city}.
 */
final class MapperScope {
  private final Component map;
  private final Set<ColumnReference> used;
  private final Set<String> inputs = new HashSet<>();
  private final Map<ColumnReference, String> fieldNames = new HashMap<>();
  private final Set<String> takenNames = new HashSet<>();

  /** Maps each variable to its expression, with a reference to an earlier variable expanded. */
  private final Map<ColumnReference, String> variables = new LinkedHashMap<>();

  MapperScope(Component map) {
    this.map = map;
    used =
        Stream.of("inputTables", "varTables", "outputTables")
            .flatMap(element -> MapperTable.all(map, element).stream())
            .flatMap(MapperScope::referencesIn)
            .collect(Collectors.toSet());
  }

  private static Stream<ColumnReference> referencesIn(MapperTable table) {
    Stream<ColumnReference> keys =
        table.expressions().keySet().stream().map(name -> new ColumnReference(table.name(), name));
    return Stream.concat(
        keys,
        Stream.concat(Stream.of(table.filter()), table.expressions().values().stream())
            .flatMap(ColumnReference::allIn));
  }

  /** Renames an input's fields, and drops those that nothing uses, save the first. */
  Rows admit(MapperTable table, Rows rows) {
    inputs.add(table.name());
    List<Field> fields = new ArrayList<>();
    for (Field field : rows.fields()) {
      ColumnReference reference = new ColumnReference(table.name(), field.name());
      if (fields.isEmpty() || used.contains(reference)) {
        String name = freshName(table.name(), field.name());
        fieldNames.put(reference, name);
        fields.add(field.renamed(name, reference.text()));
      }
    }
    return rows.with(fields);
  }

  boolean isInput(String table) {
    return inputs.contains(table);
  }

  /** Tenon finds columns whatever their case, so the names differ in more than that. */
  String freshName(String table, String column) {
    String wanted = (table + "_" + column).replaceAll("[^\\p{L}\\p{N}_]", "_");
    String name = wanted;
    for (int number = 2; !takenNames.add(name.toLowerCase(Locale.ROOT)); number++) {
      name = wanted + number;
    }
    return name;
  }

  /** Talend evaluates the variables after all lookups, and for every row. */
  void declareVariables(Rows joined) {
    for (MapperTable table : MapperTable.all(map, "varTables")) {
      for (Map.Entry<String, String> variable : table.expressions().entrySet()) {
        try {
          if (resolve(variable.getValue(), joined) instanceof Literal literal) {
            literal.requireNoSecret(variable.getKey());
          }
          variables.put(
              new ColumnReference(table.name(), variable.getKey()), expand(variable.getValue()));
        } catch (Untranslatable e) {
          map.omit(table.setting(variable.getKey()), e.problem());
        }
      }
    }
  }

  private String expand(String expression) {
    ColumnReference reference = ColumnReference.of(expression);
    return reference == null ? expression : variables.getOrDefault(reference, expression);
  }

  Operand resolve(String source, Rows rows) {
    String expression = expand(source);
    ColumnReference reference = ColumnReference.of(expression);
    if (reference == null || !isInput(reference.table())) {
      return Literal.of(expression, map);
    }
    return field(reference, rows);
  }

  Field field(ColumnReference reference, Rows rows) {
    return rows.field(fieldNames.get(reference))
        .orElseThrow(
            () -> new Untranslatable("there is no " + Messages.quote(reference.text()) + " here"));
  }

  Filter filterOf(MapperTable table, Rows rows) {
    return table.filter().isEmpty()
        ? Filter.always()
        : new JavaCondition(map, source -> resolve(source, rows)).parse(table.filter());
  }

  /** Leaves out the fields that are no column of an input. */
  Rows inputColumns(Rows rows) {
    return rows.with(
        rows.fields().stream().filter(field -> fieldNames.containsValue(field.name())).toList());
  }
}
