package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.Match;
import io.tenon.spec.RunSpec;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Talend's three joins. Each takes rows that are in files. */
final class Joins {
  private static final String LEFT = "left.";
  private static final String RIGHT = "right.";
  private static final Map<String, JoinMode> MODES =
      Map.ofEntries(
          Map.entry("inner-join", JoinMode.INNER),
          Map.entry("left-outer-join", JoinMode.LEFT),
          Map.entry("right-outer-join", JoinMode.RIGHT),
          Map.entry("full-outer-join", JoinMode.FULL));
  private static final Map<String, JoinStrategy> STRATEGIES =
      Map.ofEntries(
          Map.entry("replicated", JoinStrategy.REPLICATED),
          Map.entry("skewed", JoinStrategy.SKEWED),
          Map.entry("merge", JoinStrategy.MERGE));

  private Joins() {}

  static boolean hasRejects(Component tJoin) {
    return tJoin.isOn("USE_INNER_JOIN");
  }

  /** A reject has the output's columns, without those of the lookup. */
  static Rows tJoin(Component join, Rows main, Rows lookup, boolean rejects) {
    JoinMode mode = rejects ? JoinMode.ANTI : hasRejects(join) ? JoinMode.INNER : JoinMode.LEFT;
    List<SchemaColumn> schema = join.schema("FLOW");
    Map<String, Field> looked =
        join.isOn("USE_LOOKUP_COLS") ? lookupColumns(join, lookup, schema) : Map.of();
    List<Field> fields = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field fromLookup = looked.get(column.name());
      Field source = Field.unset(column);
      if (fromLookup != null) {
        source = fromLookup.from(RIGHT, mode == JoinMode.LEFT);
      } else if (fields.size() < main.fields().size()) {
        source = main.fields().get(fields.size()).from(LEFT, false);
      }
      if (!source.column().fits(column)) {
        join.refuse(
            "schema",
            column.nameAndType() + ", would be filled from " + source.column().nameAndType());
      }
      fields.add(rejects && fromLookup != null ? Field.unset(column) : source.as(column));
    }
    UnaryOperator<JoinSpec.Builder> rules =
        spec -> spec.mode(mode).match(Match.LAST).nullsMatch(true).keepOrder(true);
    return new Rows(operation(join, rejects, main, lookup, rules), fields);
  }

  private static Map<String, Field> lookupColumns(
      Component join, Rows lookup, List<SchemaColumn> schema) {
    Map<String, Field> looked = new HashMap<>();
    Rows output = new Rows(lookup.producer(), schema.stream().map(Field::unset).toList());
    for (Map<String, String> row : join.table("LOOKUP_COLS")) {
      Field target = output.find(row.get("OUTPUT_COLUMN"), join, "LOOKUP_COLS", "the output");
      Field source = lookup.find(row.get("LOOKUP_COLUMN"), join, "LOOKUP_COLS", "the lookup");
      if (target != null) {
        Field filling = requireNonNullElse(source, Field.unset(target.column()));
        if (!filling.equals(looked.computeIfAbsent(target.name(), unused -> filling))) {
          join.refuse("LOOKUP_COLS", Messages.quote(target.name()) + " is filled from two columns");
        }
      }
    }
    return looked;
  }

  static Rows tPigJoin(Component join, Rows main) {
    Rows lookup =
        Sources.pig(join, "LOOKUP_FILENAME", "FIELD_SEPARATOR_CHAR_LOOKUP", join.schema("LOOKUP"));
    JoinMode mode = choice(join, "JOIN_MODE", MODES, JoinMode.INNER);
    JoinStrategy strategy =
        join.isOn("OPTIMIZE")
            ? choice(join, "USING", STRATEGIES, JoinStrategy.AUTO)
            : JoinStrategy.AUTO;
    join.warnIfOn(
        "USE_PARTITION",
        "a partitioner for Pig does not fit Tenon's jobs, so rows may be in other parts");
    RunSpec.Builder running = RunSpec.builder();
    String reducers = join.isOn("INCREASE_PARALLELISM") ? join.constant("REDUCE_NUMBER", "") : "";
    if (reducers.matches("[1-9]\\d{0,3}")) {
      running.reducers(Integer.parseInt(reducers));
    }
    List<Field> all = allColumns(main, lookup, mode);
    List<SchemaColumn> schema = join.schema("FLOW", "PIGCOMBINE");
    List<Field> fields = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field source = fields.size() < all.size() ? all.get(fields.size()) : null;
      fields.add(
          source == null ? Field.unset(column) : source.as(column.as(source.column().type())));
    }
    if (schema.size() > all.size() && !main.fields().isEmpty()) {
      join.refuse(
          "schema",
          "it has %d columns, but its two inputs have %d".formatted(schema.size(), all.size()));
    }
    UnaryOperator<JoinSpec.Builder> rules =
        spec -> spec.mode(mode).strategy(strategy).running(running.build());
    return new Rows(operation(join, false, main, lookup, rules), fields);
  }

  /** A reject is taken to be a row of the input, as it came. */
  static Rows tFSJoin(Component join, boolean rejects) {
    Rows main = Sources.fileScale(join, "INPUT", keyNames(join, "INPUT_COLUMN"));
    Rows lookup = Sources.fileScale(join, "LOOKUP", keyNames(join, "LOOKUP_COLUMN"));
    JoinMode mode = rejects ? JoinMode.ANTI : choice(join, "JOIN_MODE", MODES, JoinMode.INNER);
    join.warn(
        "what its closed program does is known only in part. Tenon keeps the input's order and"
            + " separators, matches no empty key, skips empty lines, and replaces no file without"
            + " overwrite=true");
    if (rejects) {
      join.warn(
          "the layout of its rejects is not known; Tenon writes the unmatched rows of the input");
    }
    List<Field> fields =
        rejects
            ? main.fields().stream().map(field -> field.from(LEFT, false)).toList()
            : allColumns(main, lookup, mode);
    return new Rows(
        operation(join, rejects, main, lookup, spec -> spec.mode(mode).keepOrder(true)), fields);
  }

  private static Set<String> keyNames(Component join, String side) {
    return join.table("JOIN_KEY").stream()
        .map(pair -> pair.getOrDefault(side, ""))
        .collect(Collectors.toSet());
  }

  private static List<Field> allColumns(Rows main, Rows lookup, JoinMode mode) {
    return Stream.concat(
            main.fields().stream().map(field -> field.from(LEFT, mode.keepsUnmatchedRight())),
            lookup.fields().stream().map(field -> field.from(RIGHT, mode.keepsUnmatchedLeft())))
        .toList();
  }

  private static <T> T choice(Component join, String setting, Map<String, T> choices, T usual) {
    String word = join.word(setting, "").replace("\"", "");
    if (!word.isEmpty() && !choices.containsKey(word)) {
      List<String> words = choices.keySet().stream().sorted().toList();
      join.refuse(setting, Messages.quote(word) + " is none of " + Messages.list(words));
    }
    return choices.getOrDefault(word, usual);
  }

  private static Operation operation(
      Component join,
      boolean rejects,
      Rows main,
      Rows lookup,
      UnaryOperator<JoinSpec.Builder> rules) {
    Source left = main.source();
    Source right = lookup.source();
    if ((left.badRows() != null && right.component().isOn("DIE_ON_ERROR"))
        || (right.badRows() != null && left.component().isOn("DIE_ON_ERROR"))) {
      join.refuse(
          "links",
          "one input has a reject link and the other DIE_ON_ERROR; Tenon treats the bad rows of"
              + " both alike");
    }
    List<KeySpec> keys = Keys.ofJoin(join, main, lookup);
    return new Operation(
        join,
        rejects,
        List.of(left, right),
        () -> rules.apply(JoinSpec.builder(left.spec(), right.spec()).on(keys)));
  }
}
