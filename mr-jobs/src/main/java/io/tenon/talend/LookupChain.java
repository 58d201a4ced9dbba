package io.tenon.talend;

import static java.util.Objects.requireNonNull;

import io.tenon.spec.Condition.Operator;
import io.tenon.spec.KeySpec;
import io.tenon.spec.Match;
import io.tenon.spec.TalendType;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Joins a tMap's main rows to its lookups, one after the other.
 *
 * <p>The rejects of one inner lookup are those of its join. The rejects of several must leave in
 * the main input's order, so they stay among the rows, which then carry a mark: a constant that
 * each inner lookup brings along, and that is a key for the lookups after it. A rejected row lacks
 * the mark, and so matches nothing more.
 */
final class LookupChain {
  private static final Map<String, Match> MATCHES =
      Map.of(
          "UNIQUE_MATCH", Match.LAST,
          "FIRST_MATCH", Match.FIRST,
          "ALL_MATCHES", Match.ALL,
          "ALL_ROWS", Match.ALL);

  /** What the outputs need of the rows that an inner lookup leaves unmatched. */
  enum Rejects {
    DROPPED,
    APART,
    MARKED
  }

  private final Component map;
  private final MapperScope scope;
  private final Staging staging;
  private final Filtering filtering;
  private final Rejects rejects;
  private final Set<String> lookupFields = new HashSet<>();
  private Rows rows;
  private @Nullable Rows unmatched;
  private @Nullable String mark;

  LookupChain(Component map, MapperScope scope, Staging staging, Rejects rejects, Rows main) {
    this.map = map;
    this.scope = scope;
    this.staging = staging;
    this.rejects = rejects;
    filtering = new Filtering(map, staging);
    rows = main;
  }

  /** Applies the table's filter to the rows as they are now. */
  void filterBy(MapperTable table) {
    rows = filtering.where(rows, filterOf(table, rows));
  }

  private Filter filterOf(MapperTable table, Rows tested) {
    return map.translate(
        table.setting("filter"), () -> scope.filterOf(table, tested), Filter.always());
  }

  void join(MapperTable table, Rows input) {
    Match match = matchOf(table);
    Rows lookup = scope.admit(table, input);
    Map<String, String> mainFieldOfKey = new LinkedHashMap<>();
    List<Filter> constantKeys = new ArrayList<>();
    for (String key : table.expressions().keySet()) {
      Rows keyed = lookup;
      constantKeys.add(
          map.translate(
              table.setting(key),
              () -> readKey(table, key, keyed, mainFieldOfKey),
              Filter.always()));
    }
    lookup = filtering.where(lookup, Filter.allOf(constantKeys));
    boolean filtersAfter = table.isInner() && rejects == Rejects.DROPPED;
    if (!filtersAfter && !table.filter().isEmpty()) {
      lookup = filtering.where(lookup, filterBefore(table, match, lookup));
    }
    if (rejects == Rejects.MARKED && (table.isInner() || mark != null)) {
      SchemaColumn found =
          SchemaColumn.of(scope.freshName(table.name(), "found"), TalendType.INTEGER);
      lookup = Lookup.withLiterals(lookup, Map.of(found, "1"), map, staging);
      if (mark != null) {
        mainFieldOfKey.put(found.name(), mark);
      }
      mark = table.isInner() ? found.name() : mark;
    }
    lookup.fields().forEach(field -> lookupFields.add(field.name()));
    Lookup join = lookupOf(table, staging.inOneFile(lookup, map), mainFieldOfKey, match);
    if (table.isInner() && rejects == Rejects.APART) {
      unmatched = join.unmatched(Operation.Purpose.REJECTS);
    }
    rows =
        table.isInner() && rejects == Rejects.MARKED
            ? join.joinedWithUnmatched()
            : join.joined(table.isInner());
    if (filtersAfter) {
      filterBy(table);
    }
  }

  /** A key that is a column goes into {@code mainFieldOfKey}. A constant filters the lookup. */
  private Filter readKey(
      MapperTable table, String name, Rows lookup, Map<String, String> mainFieldOfKey) {
    Field key = scope.field(new ColumnReference(table.name(), name), lookup);
    Operand value = scope.resolve(requireNonNull(table.expressions().get(name)), rows);
    if (value instanceof Literal literal) {
      return new Comparisons(map).compare(key, Operator.EQUAL, literal);
    }
    mainFieldOfKey.put(key.name(), ((Field) value).name());
    return Filter.always();
  }

  private Lookup lookupOf(
      MapperTable table, Rows lookup, Map<String, String> mainFieldOfKey, Match match) {
    Rows main = staging.inOneFile(rows, map);
    List<KeySpec> keys = new ArrayList<>();
    mainFieldOfKey.forEach(
        (key, field) ->
            keys.add(
                Keys.pair(
                    map,
                    table.setting("keys"),
                    main.field(field).orElseThrow(),
                    lookup.field(key).orElseThrow())));
    return new Lookup(map, table.name(), main, lookup, keys, match);
  }

  private Match matchOf(MapperTable table) {
    if (!List.of("", "LOAD_ONCE").contains(table.xml().attribute("lookupMode"))) {
      map.refuse(table.setting("lookupMode"), "Tenon reads a lookup once, and not for each row");
    }
    boolean hasKeys = !table.expressions().isEmpty();
    String mode = table.xml().attribute("matchingMode");
    mode = !mode.isEmpty() ? mode : hasKeys ? "UNIQUE_MATCH" : "ALL_ROWS";
    if (!MATCHES.containsKey(mode) || hasKeys == mode.equals("ALL_ROWS")) {
      map.refuse(
          table.setting("matchingMode"),
          Messages.quote(mode)
              + " does not go with a lookup that has "
              + (hasKeys ? "keys" : "no key"));
    }
    if (table.isOn("persistent")) {
      map.warn(
          "Talend keeps %s on disk, and sorts the rows by its key; Tenon keeps the main input's order"
              .formatted(Messages.quote(table.name())));
      map.remarkOnTuning("TEMPORARY_DATA_DIRECTORY", "--temp-dir");
      map.remarkOnTuning("ROWS_BUFFER_SIZE", "--sort-buffer, in bytes");
    }
    return MATCHES.getOrDefault(mode, Match.LAST);
  }

  /** Talend tests each match that it has chosen, and takes one that fails for no match. */
  private Filter filterBefore(MapperTable table, Match match, Rows lookup) {
    boolean usesMain =
        ColumnReference.allIn(table.filter())
            .anyMatch(
                column -> !column.table().equals(table.name()) && scope.isInput(column.table()));
    if (match == Match.ALL || usesMain) {
      map.refuse(
          table.setting("filter"),
          "Talend keeps a row whose match fails it; Tenon can do that only with one match for each"
              + " row, and a filter on the lookup's own columns");
      return Filter.always();
    }
    map.warn(
        "if a key repeats in %s, Talend chooses the match and then filters it; Tenon filters first"
            .formatted(Messages.quote(table.name())));
    return filterOf(table, lookup);
  }

  Rows matched() {
    return filtering.where(rows, isUnmatched().negated());
  }

  /** A reject has the columns of the lookups before the one that it failed. */
  Rows unmatched() {
    if (unmatched == null) {
      return filtering.where(withUnmatched(), isUnmatched());
    }
    Rows failed = unmatched;
    return failed.with(
        rows.fields().stream()
            .map(field -> failed.field(field.name()).orElse(field.cleared()))
            .toList());
  }

  /** Gives matched and marked rows together, which {@link #isUnmatched} tells apart. */
  Rows withUnmatched() {
    Rows all = staging.inFiles(rows, map);
    return all.with(
        all.fields().stream()
            .map(field -> lookupFields.contains(field.name()) ? field.mayLack() : field)
            .toList());
  }

  Filter isUnmatched() {
    return mark == null ? Filter.never() : Filter.isEmpty(mark);
  }
}
