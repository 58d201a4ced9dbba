package io.tenon.cli;

import io.tenon.input.ReadOptions;
import io.tenon.output.delimited.WriteOptions;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The option strings of the Pig loader and storer. They are written as on a command line. */
public final class FunctionOptions {
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|[^\\s\"'])+|\\S");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
  private static final Set<Opt> LOADER_EXTRAS =
      EnumSet.of(
          Opt.BAD_ROWS,
          Opt.SPLIT_SIZE,
          Opt.ON,
          Opt.SIDE,
          Opt.MODE,
          Opt.STRATEGY,
          Opt.NULLS_MATCH,
          Opt.BY,
          Opt.SORT,
          Opt.METHOD);
  private static final Set<Opt> STORER_EXTRAS = EnumSet.of(Opt.ON, Opt.MODE, Opt.SELECT);

  private enum Side {
    LEFT,
    RIGHT
  }

  /** The join that a loader's rows are for. */
  public record JoinSide(
      List<KeySpec> keys, boolean right, JoinMode mode, JoinStrategy strategy, boolean nullsMatch)
      implements Serializable {}

  /**
   * @param keyed whether rows get the fields that Tenon's macros work with
   * @param splitBytes 0 for the default
   */
  public record Loader(
      ReadOptions reading,
      @Nullable String badRows,
      long splitBytes,
      boolean keyed,
      @Nullable JoinSide join,
      List<KeySpec> hashKeys,
      List<KeySpec> sortKeys)
      implements Serializable {}

  /**
   * {@code joinKeys} are empty unless the relation is a join that is to get the command's columns.
   */
  public record Storer(
      WriteOptions writing, List<KeySpec> joinKeys, JoinMode mode, @Nullable String select) {}

  private FunctionOptions() {}

  public static Loader loader(String text, Configuration conf) throws IOException {
    Settings settings =
        parse(
            text,
            option -> option.group == Opt.Group.READING || LOADER_EXTRAS.contains(option),
            "DelimitedLoader");
    boolean right =
        settings.get(Opt.SIDE).map(side -> side.choice(Side.values())).orElse(Side.LEFT)
            == Side.RIGHT;
    if (!settings.has(Opt.SIDE)
        && (settings.has(Opt.ON)
            || settings.all().stream().anyMatch(setting -> !setting.prefix().isEmpty()))) {
      throw new UsageException(
          "DelimitedLoader needs --side left or --side right with --on and with options for one"
              + " side");
    }
    settings.refuseBoth(Opt.ON, Opt.BY);
    JoinSide join =
        settings.has(Opt.ON)
            ? new JoinSide(
                Specs.joinKeys(settings),
                right,
                Specs.mode(settings),
                strategy(settings),
                settings.has(Opt.NULLS_MATCH))
            : null;
    return new Loader(
        Specs.reading(settings, !settings.has(Opt.SIDE) ? "" : right ? "right-" : "left-", conf),
        settings.get(Opt.BAD_ROWS).map(Setting::value).orElse(null),
        Specs.running(settings).splitBytes(),
        Stream.of(Opt.ON, Opt.BY, Opt.SORT, Opt.METHOD).anyMatch(settings::has),
        join,
        Specs.keys(settings, Opt.BY),
        Specs.keys(settings, Opt.SORT));
  }

  /** Pig calls its reduce-side join hash. */
  private static JoinStrategy strategy(Settings settings) {
    return settings.get(Opt.STRATEGY).filter(name -> name.value().equals("hash")).isPresent()
        ? JoinStrategy.REDUCE
        : Specs.strategy(settings);
  }

  public static Storer storer(String text) {
    Settings settings =
        parse(
            text,
            option -> option.group == Opt.Group.TEXT || STORER_EXTRAS.contains(option),
            "DelimitedStorer");
    if (settings.has(Opt.SELECT) && !settings.has(Opt.ON)) {
      throw new UsageException(
          "DelimitedStorer takes --select only with --on; FOREACH chooses the columns of other"
              + " relations");
    }
    return new Storer(
        Specs.writing(settings),
        settings.has(Opt.ON) ? Specs.joinKeys(settings) : List.of(),
        Specs.mode(settings),
        settings.get(Opt.SELECT).map(Setting::value).orElse(null));
  }

  private static Settings parse(String text, Predicate<Opt> accepted, String owner) {
    List<String> words =
        WORD.matcher(text)
            .results()
            .map(word -> QUOTED.matcher(word.group()).replaceAll("$1$2"))
            .toList();
    GenericOptions split = GenericOptions.extract(PercentEncoding.decode(words));
    Arguments arguments =
        Arguments.parse(split.rest(), Arguments.vocabulary(accepted, true), owner);
    if (!arguments.inputs().isEmpty() || !split.words().isEmpty()) {
      throw new UsageException(
          owner
              + " takes only options such as --header 0, and "
              + Messages.quote(text)
              + " has something else");
    }
    // A script passes on its parameters even when they are empty.
    List<Setting> given = new ArrayList<>(arguments.settings().all());
    given.removeIf(
        setting ->
            setting.value().isEmpty()
                && List.of(Opt.SORT, Opt.BY, Opt.SELECT).contains(setting.option()));
    return new Settings(given);
  }
}
