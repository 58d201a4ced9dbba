package io.tenon.cli;

import io.tenon.input.InputSpec;
import io.tenon.job.Command;
import io.tenon.join.JoinSpec;
import io.tenon.join.PigJoins;
import io.tenon.join.rules.JoinColumns;
import io.tenon.partition.PartitionSpec;
import io.tenon.sort.SortSpec;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.Match;
import io.tenon.spec.Schema;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A command as a Pig script that uses Tenon's loader, storer and macros. */
final class PigScript {
  private static final Pattern UNSAFE_IN_OPTIONS = Pattern.compile("[^\\p{Alnum}_,.:=|/*-]");
  private static final Set<Opt> EXPRESSIBLE =
      EnumSet.of(
          Opt.ON,
          Opt.MODE,
          Opt.NULLS_MATCH,
          Opt.REJECTS,
          Opt.RIGHT_REJECTS,
          Opt.SELECT,
          Opt.STRATEGY,
          Opt.BY,
          Opt.PARTS,
          Opt.METHOD,
          Opt.SORT,
          Opt.OUTPUT,
          Opt.BAD_ROWS,
          Opt.REDUCERS,
          Opt.SPLIT_SIZE,
          Opt.QUIET);

  private final Invocation call;
  private final Settings settings;
  private final StringBuilder script =
      new StringBuilder(
          """
          -- Run with tenon pig, or REGISTER tenon-pig.jar. Each output is a folder of parts.
          IMPORT 'tenon.macro';

          """);

  private PigScript(Invocation call) {
    this.call = call;
    settings = call.settings();
  }

  static String write(Invocation call, Command command) {
    PigScript pig = new PigScript(call);
    pig.refuseWhatPigCannotDo();
    if (command instanceof JoinSpec join) {
      pig.join(join);
    } else if (command instanceof PartitionSpec partition) {
      pig.partition(partition);
    } else if (command instanceof SortSpec sort) {
      pig.sort(sort);
    }
    return pig.script.toString();
  }

  private void refuseWhatPigCannotDo() {
    for (Setting setting : settings.all()) {
      Opt option = setting.option();
      boolean usual = option == Opt.MATCH && setting.choice(Match.values()) == Match.ALL;
      if (option.group != Opt.Group.READING
          && option.group != Opt.Group.TEXT
          && !EXPRESSIBLE.contains(option)
          && !usual) {
        throw refusal("--" + setting.name());
      }
    }
    if (!call.generic().words().isEmpty()) {
      throw refusal(call.generic().words().get(0));
    }
    if (call.inputs().contains("-") || !settings.has(Opt.OUTPUT)) {
      throw refusal("standard input or output");
    }
  }

  private static UsageException refusal(String what) {
    return new UsageException(
        "--emit pig cannot express "
            + what
            + "; run the tenon command itself, or use --emit job or --emit oozie");
  }

  private void join(JoinSpec join) {
    String obstacle = PigJoins.obstacle(join.mode(), join.strategy());
    if (obstacle != null) {
      throw refusal(obstacle);
    }
    for (InputSpec side : List.of(join.left(), join.right())) {
      Schema schema = side.options().schema();
      if (schema != null && schema.endsInDynamic()) {
        throw refusal("a join with a dynamic column");
      }
    }
    List<String> shared = words(Opt.ON, Opt.MODE, Opt.STRATEGY, Opt.NULLS_MATCH);
    load("lefts", join.left().paths(), concat(List.of("--side=left"), shared));
    load("rights", join.right().paths(), concat(List.of("--side=right"), shared));
    String strategy =
        join.strategy() == JoinStrategy.AUTO ? "reduce" : ListSyntax.spelling(join.strategy());
    script.append(
        "joined = tenon_%s_join(lefts, rights, '%s', '%s');\n"
            .formatted(
                ListSyntax.spelling(join.mode()),
                strategy.replace("reduce", "hash"),
                parallel("PARALLEL ")));
    boolean named =
        isNamed(join.left())
            || (isNamed(join.right()) && join.mode().pairsRows())
            || JoinColumns.hasAlias(join.select());
    store("joined", Opt.OUTPUT, named, words(Opt.ON, Opt.MODE, Opt.SELECT));
    if (settings.has(Opt.REJECTS)) {
      script.append(
          "rejects = tenon_anti_join(lefts, rights, 'hash', '%s');\n"
              .formatted(parallel("PARALLEL ")));
      store("rejects", Opt.REJECTS, isNamed(join.left()), List.of());
    }
    if (settings.has(Opt.RIGHT_REJECTS)) {
      script.append(
          "right_rejects = tenon_anti_join(rights, lefts, 'hash', '%s');\n"
              .formatted(parallel("PARALLEL ")));
      store("right_rejects", Opt.RIGHT_REJECTS, isNamed(join.right()), List.of());
    }
  }

  private void sort(SortSpec sort) {
    load(
        "records", call.inputs(), List.of("--sort=" + settings.require(Opt.BY, Verb.SORT).value()));
    script.append("sorted = tenon_sort(records, '%s');\n".formatted(parallel("PARALLEL ")));
    store("sorted", Opt.OUTPUT, isNamed(sort.input()), List.of());
  }

  private void partition(PartitionSpec partition) {
    if (settings.has(Opt.REDUCERS)) {
      throw refusal("--reducers for a partitioning, where each part is a reducer");
    }
    boolean hash = !partition.by().isEmpty();
    load(
        "records",
        call.inputs(),
        concat(List.of(hash ? "--method=hash" : "--method=round-robin"), words(Opt.BY, Opt.SORT)));
    script.append(
        "parts = tenon_%s_partition(records, %s);\n"
            .formatted(hash ? "hash" : "round_robin", partition.parts()));
    store("parts", Opt.OUTPUT, isNamed(partition.input()), List.of());
  }

  private static boolean isNamed(InputSpec input) {
    return input.options().schema() != null || !Objects.equals(input.options().header(), 0);
  }

  private String parallel(String keyword) {
    return settings.get(Opt.REDUCERS).map(count -> keyword + count.value().strip()).orElse("");
  }

  private void load(String alias, List<String> paths, List<String> own) {
    if (paths.size() > 1 && paths.stream().anyMatch(path -> path.contains(","))) {
      throw refusal("several inputs of which one has a comma in its name");
    }
    List<String> words =
        concat(own, concat(words(Opt.Group.READING), words(Opt.BAD_ROWS, Opt.SPLIT_SIZE)));
    script.append(
        "%s = LOAD %s USING io.tenon.pig.DelimitedLoader(%s);\n"
            .formatted(alias, string(String.join(",", paths)), options(words)));
  }

  private void store(String alias, Opt output, boolean named, List<String> own) {
    String path = settings.require(output, call.verb()).value();
    if (path.equals("-") || path.toLowerCase(Locale.ROOT).endsWith(".xlsx")) {
      throw refusal("the output " + path);
    }
    List<String> words =
        concat(own, concat(words(Opt.Group.TEXT), named ? List.of() : List.of("--no-out-header")));
    script.append(
        "STORE %s INTO %s USING io.tenon.pig.DelimitedStorer(%s);\n"
            .formatted(alias, string(path), options(words)));
  }

  private List<String> words(Opt.Group group) {
    return words(
        Stream.of(Opt.values()).filter(option -> option.group == group).toArray(Opt[]::new));
  }

  private List<String> words(Opt... options) {
    return settings.all().stream()
        .filter(setting -> List.of(options).contains(setting.option()))
        .map(Setting::word)
        .toList();
  }

  private static List<String> concat(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /**
   * Pig parses a function's arguments again on the way to its tasks, so they must hold no quotes at
   * all.
   */
  private static String options(List<String> words) {
    return "'" + String.join(" ", PercentEncoding.encode(words, UNSAFE_IN_OPTIONS)) + "'";
  }

  private static String string(String text) {
    if (text.chars().anyMatch(Character::isISOControl)) {
      throw refusal("a path that holds a control character");
    }
    return "'" + text.replaceAll("[\\\\'$]", "\\\\$0") + "'";
  }
}
