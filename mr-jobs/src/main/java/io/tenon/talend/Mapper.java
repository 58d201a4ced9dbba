package io.tenon.talend;

import static java.util.Objects.requireNonNull;

import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Translates tMap: it joins the lookups, and gives each output its rows and columns. */
final class Mapper {
  private final Component map;
  private final Staging staging;
  private final Filtering filtering;
  private final MapperScope scope;
  private final List<MapperTable> outputs;
  private final Set<String> linkedOutputs;
  private final long innerLookups;
  private final LookupChain chain;
  private final Rows matched;

  /** Gives null if there is an obstacle that leaves nothing more to check. */
  static @Nullable Mapper of(
      Component map, Map<Link, Rows> inputs, Set<String> linkedOutputs, Staging staging) {
    if (map.mapperData().isEmpty()) {
      map.refuse("nodeData", "it has none; open the job in a later Studio, and save it");
      return null;
    }
    // Talend passes over a table whose link is gone or switched off.
    Map<MapperTable, Rows> tables = new LinkedHashMap<>();
    for (MapperTable table : MapperTable.all(map, "inputTables")) {
      for (Map.Entry<Link, Rows> input : inputs.entrySet()) {
        Link link = input.getKey();
        if (link.label().equals(table.name()) && link.isLookup() != tables.isEmpty()) {
          tables.put(table, input.getValue());
        }
      }
    }
    if (tables.size() != inputs.size()) {
      map.refuse("links", "its input tables are not its main link, and then its lookup links");
      return null;
    }
    return tables.isEmpty() || tables.values().stream().anyMatch(rows -> rows.fields().isEmpty())
        ? null
        : new Mapper(map, tables, linkedOutputs, staging);
  }

  private Mapper(
      Component map, Map<MapperTable, Rows> inputs, Set<String> linkedOutputs, Staging staging) {
    this.map = map;
    this.staging = staging;
    this.linkedOutputs = linkedOutputs;
    filtering = new Filtering(map, staging);
    scope = new MapperScope(map);
    outputs = MapperTable.all(map, "outputTables");
    List<MapperTable> tables = List.copyOf(inputs.keySet());
    MapperTable main = tables.get(0);
    List<MapperTable> lookups = tables.subList(1, tables.size());
    innerLookups = lookups.stream().filter(MapperTable::isInner).count();
    Rows mainRows = scope.admit(main, requireNonNull(inputs.get(main)));
    chain = new LookupChain(map, scope, staging, rejectsNeeded(), mainRows);
    chain.filterBy(main);
    lookups.forEach(lookup -> chain.join(lookup, requireNonNull(inputs.get(lookup))));
    matched = chain.matched();
    scope.declareVariables(matched);
  }

  private LookupChain.Rejects rejectsNeeded() {
    List<MapperTable> catching = linked().filter(this::getsUnmatched).toList();
    if (catching.isEmpty()) {
      return LookupChain.Rejects.DROPPED;
    }
    return innerLookups == 1 && catching.stream().noneMatch(this::getsFiltered)
        ? LookupChain.Rejects.APART
        : LookupChain.Rejects.MARKED;
  }

  /** A table that is joined to an output adds its rows to that output's link. */
  private Stream<MapperTable> linked() {
    return outputs.stream()
        .filter(
            table ->
                linkedOutputs.contains(table.name()) || linkedOutputs.contains(table.joinedTo()));
  }

  private boolean getsUnmatched(MapperTable table) {
    return table.catchesUnmatched() && innerLookups > 0;
  }

  /** An ordinary output without a filter takes every row, even if it has no link. */
  private boolean getsFiltered(MapperTable table) {
    return table.catchesFiltered()
        && outputs.stream()
            .filter(other -> other.isOrdinaryOutput() && other.hasColumns())
            .noneMatch(other -> other.filter().isEmpty());
  }

  /** Gives null if the output has an obstacle. */
  @Nullable Rows output(Outlet outlet) {
    MapperTable table = tableOf(outlet);
    if (table == null || table.catchesErrors()) {
      String problem =
          table == null ? "it has no such output table" : "Tenon does not catch Java's errors";
      map.refuse(outlet, outlet.name(), problem);
      return null;
    }
    for (MapperTable other : outputs) {
      if (other.joinedTo().equals(table.name())) {
        map.refuse(outlet, other.name(), "Tenon puts the rows of only one table on a link");
      }
    }
    Rows rows = candidatesOf(table);
    try {
      rows = filtering.where(rows, catchOf(table, rows).and(scope.filterOf(table, rows)));
    } catch (Untranslatable e) {
      map.refuse(outlet, table.setting("filter"), e.problem());
    }
    return project(outlet, table, rows);
  }

  /** Gives the joined rows from which Talend makes an output, before any filter of an output. */
  Rows inputOf(Outlet outlet) {
    MapperTable table = tableOf(outlet);
    return scope.inputColumns(table == null ? matched : candidatesOf(table));
  }

  /** Whether the output takes the rows that the filters of the others turn down. */
  boolean isOutputReject(Outlet outlet) {
    MapperTable table = tableOf(outlet);
    return table != null && table.catchesFiltered();
  }

  private @Nullable MapperTable tableOf(Outlet outlet) {
    return outputs.stream()
        .filter(table -> table.name().equals(outlet.name()))
        .findFirst()
        .orElse(null);
  }

  private Rows candidatesOf(MapperTable table) {
    if (!getsUnmatched(table)) {
      return matched;
    }
    return getsFiltered(table) ? chain.withUnmatched() : chain.unmatched();
  }

  /** Says which of its candidates an output catches, apart from its own filter. */
  private Filter catchOf(MapperTable table, Rows rows) {
    if (!getsFiltered(table)) {
      return table.isOrdinaryOutput() || getsUnmatched(table) ? Filter.always() : Filter.never();
    }
    List<Filter> taken =
        linked()
            .filter(MapperTable::isOrdinaryOutput)
            .map(other -> scope.filterOf(other, rows))
            .toList();
    Filter untaken = Filter.anyOf(taken).negated();
    return getsUnmatched(table) ? Filter.anyOf(List.of(chain.isUnmatched(), untaken)) : untaken;
  }

  private Rows project(Outlet outlet, MapperTable table, Rows rows) {
    List<SchemaColumn> schema = map.schemas().ofTable(table.name());
    Map<String, String> expressions = table.expressions();
    Map<String, String> fieldOfColumn = new HashMap<>();
    Map<SchemaColumn, String> literals = new LinkedHashMap<>();
    Set<String> emptyTexts = new HashSet<>();
    for (SchemaColumn column : schema) {
      try {
        Operand value = scope.resolve(expressions.getOrDefault(column.name(), "null"), rows);
        if (value instanceof Field field) {
          checkAssignment(field, column);
          fieldOfColumn.put(column.name(), field.name());
        } else if (value instanceof Literal literal && !literal.equals(Literal.NULL)) {
          String text = literal.spelledFor(column);
          if (text.isEmpty()) {
            emptyTexts.add(column.name());
          } else {
            SchemaColumn constant = column.named(scope.freshName(table.name(), column.name()));
            literals.put(constant, text);
            fieldOfColumn.put(column.name(), constant.name());
          }
        }
      } catch (Untranslatable e) {
        map.refuse(outlet, table.setting(column.name()), e.problem());
      }
    }
    Rows all = literals.isEmpty() ? rows : Lookup.withLiterals(rows, literals, map, staging);
    List<Field> fields = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field blank =
          emptyTexts.contains(column.name())
              ? new Field(column, null, Field.Empty.TEXT)
              : Field.unset(column);
      fields.add(all.field(fieldOfColumn.get(column.name())).orElse(blank).as(column));
    }
    return all.with(fields);
  }

  private void checkAssignment(Field field, SchemaColumn column) {
    if (!field.column().fits(column)) {
      throw new Untranslatable(
          "it has the type %s, but %s has the type %s"
              .formatted(column.type().label, field.shownName(), field.column().type().label));
    }
    if (column.isPrimitive() && field.mayBeNull()) {
      map.warn(
          "a null in %s is an error in Talend, since %s is not nullable; Tenon keeps the row"
              .formatted(field.shownName(), Messages.quote(column.name())));
    }
  }
}
