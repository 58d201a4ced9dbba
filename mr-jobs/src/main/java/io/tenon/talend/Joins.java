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

/** Translates tJoin, tPigJoin and tFSJoin. Each takes rows that are in one file. */
final class Joins {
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
    Lookup model = new Lookup(join, "", main, lookup, Keys.ofJoin(join, main, lookup), Match.LAST);
    Rows joined =
        rejects ? model.unmatched(Operation.Purpose.REJECTS) : model.joined(hasRejects(join));
    int width = main.fields().size();
    List<SchemaColumn> schema = join.schema("FLOW");
    Rows ofLookup = joined.with(joined.fields().subList(width, joined.fields().size()));
    Map<String, Field> looked =
        join.isOn("USE_LOOKUP_COLS") ? lookupColumns(join, ofLookup, schema) : Map.of();
    List<Field> fields = new ArrayList<>();
    for (SchemaColumn column : schema) {
      Field byPosition =
          fields.size() < width ? joined.fields().get(fields.size()) : Field.unset(column);
      Field source = looked.getOrDefault(column.name(), byPosition);
      if (!source.column().fits(column)) {
        join.refuse(
            "schema", column.nameAndType() + ", would be filled from " + source.nameAndType());
      }
      fields.add(source.as(column));
    }
    return joined.with(fields);
  }

  private static Map<String, Field> lookupColumns(
      Component join, Rows lookup, List<SchemaColumn> schema) {
    Map<String, Field> looked = new HashMap<>();
    Rows output = lookup.with(schema.stream().map(Field::unset).toList());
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
    join.noteIfOn(
        Caveat.Concern.DETAILS,
        "USE_PARTITION",
        "a partitioner for Pig does not fit Tenon's jobs, so rows may be in other parts");
    RunSpec.Builder running = RunSpec.builder();
    String reducers = join.isOn("INCREASE_PARALLELISM") ? join.constant("REDUCE_NUMBER", "") : "";
    if (reducers.matches("[1-9]\\d{0,3}")) {
      running.reducers(Integer.parseInt(reducers));
    } else if (!reducers.isEmpty()) {
      join.remarkOnTuning("REDUCE_NUMBER", "--reducers");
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
    return joined(join, Operation.Purpose.JOIN, main, lookup, rules).with(fields);
  }

  /** In Pig, only a LOAD gives types. */
  static Rows tPigFilterColumns(Component filter, Rows input) {
    List<SchemaColumn> schema = new ArrayList<>();
    for (SchemaColumn column : filter.schema("FLOW", "PIGCOMBINE")) {
      schema.add(column.as(input.field(column.name()).map(Field::column).orElse(column).type()));
    }
    return input.keeping(schema, filter);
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
    if (join.isOn("USE_HASH_RATIO")) {
      join.remarkOnTuning("HASH_RATIO", "--hash-ratio");
    }
    if (join.isOn("ASSIGN_PROCESSCHILD_NUM")) {
      join.remarkOnTuning("PROCESSCHILD_NUM", "--threads");
    }
    if (!List.of("", "\"\"").contains(join.word("CUSTOM_CMD_PARAMETERS", ""))) {
      join.remarkOnTuning("CUSTOM_CMD_PARAMETERS", "options such as --memory and --temp-dir");
    }
    if (rejects) {
      join.warn(
          "the layout of its rejects is not known; Tenon writes the unmatched rows of the input");
    }
    List<Field> fields =
        rejects
            ? main.fields().stream().map(field -> field.from(Field.LEFT, false)).toList()
            : allColumns(main, lookup, mode);
    Operation.Purpose purpose = rejects ? Operation.Purpose.REJECTS : Operation.Purpose.JOIN;
    return joined(join, purpose, main, lookup, spec -> spec.mode(mode).keepOrder(true))
        .with(fields);
  }

  private static Set<String> keyNames(Component join, String side) {
    return join.table("JOIN_KEY").stream()
        .map(pair -> pair.getOrDefault(side, ""))
        .collect(Collectors.toSet());
  }

  private static List<Field> allColumns(Rows main, Rows lookup, JoinMode mode) {
    return Stream.concat(
            main.fields().stream().map(field -> field.from(Field.LEFT, mode.keepsUnmatchedRight())),
            lookup.fields().stream()
                .map(field -> field.from(Field.RIGHT, mode.keepsUnmatchedLeft())))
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

  private static Rows joined(
      Component join,
      Operation.Purpose purpose,
      Rows main,
      Rows lookup,
      UnaryOperator<JoinSpec.Builder> rules) {
    List<KeySpec> keys = Keys.ofJoin(join, main, lookup);
    return main.from(
        Operation.join(
            join, purpose, "", main.source(), lookup.source(), spec -> rules.apply(spec.on(keys))));
  }
}
