package io.tenon.emit;

import io.tenon.columns.ColumnChooser;
import io.tenon.options.Invocation;
import io.tenon.options.Option;
import io.tenon.options.OptionGroup;
import io.tenon.options.PercentEncoding;
import io.tenon.options.Setting;
import io.tenon.options.Settings;
import io.tenon.options.SpecPrinter;
import io.tenon.output.SinkFormats;
import io.tenon.spec.CatSpec;
import io.tenon.spec.InputSpec;
import io.tenon.spec.JobSpec;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.Match;
import io.tenon.spec.PartitionSpec;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Schema;
import io.tenon.spec.SortSpec;
import io.tenon.spec.UsageException;
import io.tenon.spec.Verb;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A command as a Pig script that uses Tenon's loader, storer and macros. */
public final class PigScript {
  private static final Pattern UNSAFE_IN_OPTIONS = Pattern.compile("[^\\p{Alnum}_,.:=|/*-]");
  private static final Set<Option> EXPRESSIBLE =
      EnumSet.of(
          Option.ON,
          Option.MODE,
          Option.MATCH,
          Option.KEEP_ORDER,
          Option.LIMIT,
          Option.PER,
          Option.NULLS_MATCH,
          Option.REJECTS,
          Option.RIGHT_REJECTS,
          Option.SELECT,
          Option.STRATEGY,
          Option.BY,
          Option.PARTS,
          Option.SORT,
          Option.OUTPUT,
          Option.BAD_ROWS,
          Option.REDUCERS,
          Option.SPLIT_SIZE,
          Option.QUIET);

  private final Invocation call;
  private final Settings settings;
  private final StringBuilder script =
      new StringBuilder(
          """
          -- Run with tenon pig, or REGISTER tenon-pig.jar. Each output is a folder of parts.
          -- Take --packed out of each LOAD before you add statements of your own.
          IMPORT 'tenon.macro';

          """);

  private PigScript(Invocation call) {
    this.call = call;
    settings = call.settings();
  }

  /** {@code call} is the spec as options. */
  static String write(JobSpec spec, Invocation call) {
    PigScript pig = new PigScript(call);
    return switch (spec.verb()) {
      case JOIN -> pig.join((JoinSpec) spec);
      case SORT -> pig.sort((SortSpec) spec);
      case PARTITION -> pig.partition((PartitionSpec) spec);
      case CAT -> pig.cat((CatSpec) spec);
      case RECONCILE -> throw pig.refusal("a reconciliation, which a script runs with MAPREDUCE");
      case DIFF -> throw pig.refusal("a diff");
      case DESCRIBE -> throw pig.refusal("a description");
    };
  }

  private void refuseWhatPigCannotDo() {
    for (Setting setting : settings.all()) {
      Option option = setting.option();
      // The storer would write a derived column, which the command does not.
      boolean isPassedOn =
          (option.group == OptionGroup.READING && option != Option.DERIVE)
              || option.group == OptionGroup.TEXT;
      if (!isPassedOn && !EXPRESSIBLE.contains(option)) {
        throw refusal("--" + setting.name());
      }
    }
    if (settings.has(Option.OUT_NULL)
        && settings.all().stream()
            .anyMatch(setting -> setting.option() == Option.NULL && !setting.prefix().isEmpty())) {
      throw refusal("--out-null together with one side's --null");
    }
    if (settings.get(Option.BAD_ROWS).filter(PigScript::storesValues).isPresent()) {
      throw refusal("--bad-rows in another format than CSV");
    }
    if (call.verb() != Verb.JOIN && settings.has(Option.SELECT)) {
      throw refusal("--select outside a join");
    }
    if (!call.generic().words().isEmpty()) {
      throw new UsageException(
          "--emit pig cannot express " + call.generic().words().get(0) + "; give it to Pig itself");
    }
    if (call.inputs().contains("-") || !settings.has(Option.OUTPUT)) {
      throw refusal("standard input or output");
    }
  }

  private static boolean storesValues(Setting output) {
    return SinkFormats.storesValues(output.value());
  }

  /** Packed rows keep their text, and the storer does not know how a schema has read it. */
  private void refuseTypesToStore(ReadSpec reading) {
    Schema schema = reading.schema();
    boolean givesTypes =
        Stream.concat(
                reading.types().stream(), schema == null ? Stream.of() : schema.columns().stream())
            .anyMatch(column -> column.type().isChecked());
    for (Option option : List.of(Option.OUTPUT, Option.REJECTS, Option.RIGHT_REJECTS)) {
      Setting output = settings.get(option).orElse(null);
      if (givesTypes && output != null && storesValues(output)) {
        throw refusal("the types of --schema or --types in " + output.value());
      }
    }
  }

  private UsageException refusal(String what) {
    return new UsageException(
        "--emit pig cannot express "
            + what
            + "; use --emit job or --emit oozie, or run: tenon "
            + call.words().stream().map(Messages::shellWord).collect(Collectors.joining(" ")));
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private void add(String statement, @Nullable Object... values) {
    script.append(statement.formatted(values)).append('\n');
  }

  /** Returns the options that Pig cannot combine in a join, or null if it can do this one. */
  public static @Nullable String joinObstacle(JoinMode mode, Match match, JoinStrategy strategy) {
    if (strategy == JoinStrategy.MERGE && match != Match.ALL) {
      return "--match " + ListSyntax.keyword(match) + " --strategy merge";
    }
    boolean lacking =
        (strategy == JoinStrategy.REPLICATED && mode.keepsUnmatchedRight())
            || (strategy == JoinStrategy.MERGE && !mode.pairsRows());
    return lacking
        ? "--mode " + ListSyntax.keyword(mode) + " --strategy " + ListSyntax.keyword(strategy)
        : null;
  }

  private String join(JoinSpec join) {
    refuseWhatPigCannotDo();
    String obstacle = joinObstacle(join.mode(), join.match(), join.strategy());
    if (obstacle != null) {
      throw refusal(obstacle);
    }
    for (InputSpec side : List.of(join.left(), join.right())) {
      Schema schema = side.reading().schema();
      if (schema != null && schema.endsInDynamic()) {
        throw refusal("a join with a dynamic column");
      }
    }
    loadSides(
        join,
        join.match() == Match.ONE_TO_ONE ? "all_lefts" : "lefts",
        join.match() == Match.ALL ? "rights" : "all_rights");
    if (join.match() == Match.ONE_TO_ONE) {
      add("lefts, rights = tenon_one_to_one(all_lefts, all_rights, '%s');", parallel());
    } else if (join.match() != Match.ALL) {
      add(
          "rights = tenon_match(lefts, all_rights, '%s', '%s');",
          ListSyntax.keyword(join.match()), parallel());
    }
    String strategy =
        join.strategy() == JoinStrategy.AUTO ? "reduce" : ListSyntax.keyword(join.strategy());
    add(
        "joined = tenon_%s_join(lefts, rights, '%s', '%s');",
        ListSyntax.keyword(join.mode()), strategy.replace("reduce", "hash"), parallel());
    boolean named =
        isNamed(join.left())
            || (isNamed(join.right()) && join.mode().pairsRows())
            || ColumnChooser.hasAlias(join.select());
    store("joined", Option.OUTPUT, named, Option.ON, Option.MODE, Option.SELECT);

    String lefts = "lefts";
    String rights = "rights";
    // Pig merges only what comes straight from a loader, and not a relation that has other uses.
    if (join.strategy() == JoinStrategy.MERGE
        && (settings.has(Option.REJECTS) || settings.has(Option.RIGHT_REJECTS))) {
      lefts = "lefts_again";
      rights = "rights_again";
      loadSides(join, lefts, rights);
    }
    if (settings.has(Option.REJECTS)) {
      add("rejects = tenon_anti_join(%s, %s, 'hash', '%s');", lefts, rights, parallel());
      store("rejects", Option.REJECTS, isNamed(join.left()));
    }
    if (settings.has(Option.RIGHT_REJECTS)) {
      add("right_rejects = tenon_anti_join(%s, %s, 'hash', '%s');", rights, lefts, parallel());
      store("right_rejects", Option.RIGHT_REJECTS, isNamed(join.right()));
    }
    return script.toString();
  }

  private void loadSides(JoinSpec join, String lefts, String rights) {
    Option[] shared = {Option.ON, Option.MODE, Option.STRATEGY, Option.NULLS_MATCH};
    load(lefts, join.left(), "--side=left", shared);
    load(rights, join.right(), "--side=right", shared);
  }

  private String sort(SortSpec sort) {
    refuseWhatPigCannotDo();
    String keys = settings.get(Option.BY).orElseThrow().value();
    load("records", sort.input(), "--sort=" + keys, Option.PER, Option.NULLS_MATCH);
    if (sort.limit() == null) {
      add("sorted = tenon_sort(records, '%s');", parallel());
    } else if (sort.per().isEmpty()) {
      add("sorted = tenon_limit(records, '%sL');", sort.limit());
    } else {
      add("sorted = tenon_limit_per(records, '%sL', '%s');", sort.limit(), parallel());
    }
    store("sorted", Option.OUTPUT, isNamed(sort.input()));
    return script.toString();
  }

  private String partition(PartitionSpec partition) {
    refuseWhatPigCannotDo();
    if (settings.has(Option.REDUCERS)) {
      throw refusal("--reducers for a partitioning, where each part is a reducer");
    }
    String method = partition.by().isEmpty() ? "round-robin" : "hash";
    load("records", partition.input(), "--method=" + method, Option.BY, Option.SORT);
    add("parts = tenon_%s_partition(records, %s);", method.replace('-', '_'), partition.parts());
    store("parts", Option.OUTPUT, isNamed(partition.input()));
    return script.toString();
  }

  /** Pig numbers its parts by the sizes of their splits, so only a sort keeps the input's order. */
  private String cat(CatSpec cat) {
    refuseWhatPigCannotDo();
    load("records", cat.input(), "--method=round-robin");
    add("ordered = tenon_sort(records, '%s');", parallel());
    store("ordered", Option.OUTPUT, isNamed(cat.input()));
    return script.toString();
  }

  private static boolean isNamed(InputSpec input) {
    return input.reading().schema() != null
        || input.reading().hasWidths()
        || !Objects.equals(input.reading().header(), 0);
  }

  private String parallel() {
    return settings.get(Option.REDUCERS).map(count -> "PARALLEL " + count.value()).orElse("");
  }

  private void load(String alias, InputSpec input, String purpose, Option... own) {
    refuseTypesToStore(input.reading());
    List<String> paths = input.paths();
    if (paths.size() > 1 && paths.stream().anyMatch(path -> path.contains(","))) {
      throw refusal("several inputs of which one has a comma in its name");
    }
    List<String> words = new ArrayList<>(List.of(purpose, "--packed"));
    words.addAll(words(own));
    words.addAll(SpecPrinter.print(input.reading()).words());
    words.addAll(words(Option.BAD_ROWS, Option.SPLIT_SIZE));
    add(
        "%s = LOAD %s USING io.tenon.pig.DelimitedLoader(%s);",
        alias, string(String.join(",", paths)), options(words));
  }

  private void store(String alias, Option output, boolean named, Option... own) {
    String path = settings.get(output).orElseThrow().value();
    if (path.equals("-") || !SinkFormats.suitsFolder(path)) {
      throw refusal("the output " + path);
    }
    List<String> words = new ArrayList<>(words(own));
    words.addAll(settings.only(option -> option.group == OptionGroup.TEXT).words());
    if (!named) {
      words.add("--no-out-header");
    }
    String stored = alias;
    if (settings.has(Option.KEEP_ORDER)) {
      stored = alias + "_in_order";
      add("%s = tenon_keep_order(%s, '%s');", stored, alias, parallel());
    }
    add(
        "STORE %s INTO %s USING io.tenon.pig.DelimitedStorer(%s);",
        stored, string(path), options(words));
  }

  private List<String> words(Option... options) {
    return settings.only(List.of(options)::contains).words();
  }

  /**
   * Pig parses a function's arguments again on the way to its tasks, so they must hold no quotes at
   * all.
   */
  private static String options(List<String> words) {
    return "'" + String.join(" ", PercentEncoding.encode(words, UNSAFE_IN_OPTIONS)) + "'";
  }

  private String string(String text) {
    if (text.chars().anyMatch(Character::isISOControl)) {
      throw refusal("a path that holds a control character");
    }
    return "'" + text.replaceAll("[\\\\'$]", "\\\\$0") + "'";
  }
}
