package io.tenon.pig;

import io.tenon.options.Arguments;
import io.tenon.options.GenericOptions;
import io.tenon.options.Option;
import io.tenon.options.PercentEncoding;
import io.tenon.options.Setting;
import io.tenon.options.Settings;
import io.tenon.options.SpecParser;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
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
final class FunctionOptions {
  private static final Pattern WORD = Pattern.compile("(?:\"[^\"]*\"|'[^']*'|[^\\s\"']++)++|\\S");
  private static final Pattern QUOTED = Pattern.compile("\"([^\"]*)\"|'([^']*)'");
  private static final Set<Option> LOADER_EXTRAS =
      EnumSet.of(
          Option.BAD_ROWS,
          Option.SPLIT_SIZE,
          Option.ON,
          Option.SIDE,
          Option.MODE,
          Option.STRATEGY,
          Option.NULLS_MATCH,
          Option.BY,
          Option.SORT,
          Option.METHOD);
  private static final Set<Option> STORER_EXTRAS =
      EnumSet.of(Option.ON, Option.MODE, Option.SELECT);

  private enum Side {
    LEFT,
    RIGHT
  }

  /** The join that a loader's rows are for. */
  record JoinSide(
      List<KeySpec> keys, boolean right, JoinMode mode, JoinStrategy strategy, boolean nullsMatch)
      implements Serializable {}

  /** {@code keyed} says whether rows get the fields that Tenon's macros work with. */
  record Loader(
      ReadSpec reading,
      @Nullable String badRows,
      @Nullable Long splitBytes,
      boolean keyed,
      @Nullable JoinSide join,
      List<KeySpec> hashKeys,
      List<KeySpec> sortKeys)
      implements Serializable {}

  /**
   * {@code joinKeys} are empty unless the relation is a join that is to get the command's columns.
   */
  record Storer(
      WriteSpec writing, List<KeySpec> joinKeys, JoinMode mode, @Nullable String select) {}

  private FunctionOptions() {}

  static Loader loader(String text, Configuration conf) throws IOException {
    Settings settings =
        parse(
            text,
            option -> option.group == Option.Group.READING || LOADER_EXTRAS.contains(option),
            "DelimitedLoader");
    boolean right =
        settings.get(Option.SIDE).map(side -> side.choice(Side.values())).orElse(Side.LEFT)
            == Side.RIGHT;
    if (!settings.has(Option.SIDE)
        && (settings.has(Option.ON)
            || settings.all().stream().anyMatch(setting -> !setting.prefix().isEmpty()))) {
      throw new UsageException(
          "DelimitedLoader needs --side left or --side right with --on and with options for one"
              + " side");
    }
    settings.refuseBoth(Option.ON, Option.BY);
    JoinSide join =
        settings.has(Option.ON)
            ? new JoinSide(
                joinKeys(settings),
                right,
                mode(settings),
                strategy(settings),
                settings.has(Option.NULLS_MATCH))
            : null;
    return new Loader(
        SpecParser.reading(
            settings, !settings.has(Option.SIDE) ? "" : right ? "right-" : "left-", conf),
        settings.get(Option.BAD_ROWS).map(Setting::value).orElse(null),
        SpecParser.running(settings).splitBytes(),
        Stream.of(Option.ON, Option.BY, Option.SORT, Option.METHOD).anyMatch(settings::has),
        join,
        SpecParser.keys(settings, Option.BY),
        SpecParser.keys(settings, Option.SORT));
  }

  private static List<KeySpec> joinKeys(Settings settings) {
    return settings
        .get(Option.ON)
        .map(on -> KeySpec.parsePairs(on.value(), "--on"))
        .orElse(List.of());
  }

  private static JoinMode mode(Settings settings) {
    return settings
        .get(Option.MODE)
        .map(mode -> mode.choice(JoinMode.values()))
        .orElse(JoinMode.INNER);
  }

  /** Pig calls its reduce-side join hash. */
  private static JoinStrategy strategy(Settings settings) {
    return settings
        .get(Option.STRATEGY)
        .map(
            name ->
                name.value().equals("hash")
                    ? JoinStrategy.REDUCE
                    : name.choice(JoinStrategy.values()))
        .orElse(JoinStrategy.AUTO);
  }

  static Storer storer(String text) {
    Settings settings =
        parse(
            text,
            option -> option.group == Option.Group.TEXT || STORER_EXTRAS.contains(option),
            "DelimitedStorer");
    if (settings.has(Option.SELECT) && !settings.has(Option.ON)) {
      throw new UsageException(
          "DelimitedStorer takes --select only with --on; FOREACH chooses the columns of other"
              + " relations");
    }
    return new Storer(
        SpecParser.writing(settings),
        joinKeys(settings),
        mode(settings),
        settings.get(Option.SELECT).map(Setting::value).orElse(null));
  }

  private static Settings parse(String text, Predicate<Option> accepted, String owner) {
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
                && List.of(Option.SORT, Option.BY, Option.SELECT).contains(setting.option()));
    return new Settings(given);
  }
}
