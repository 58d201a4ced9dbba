package io.tenon.pig.relation;

import io.tenon.columns.Side;
import io.tenon.options.Arguments;
import io.tenon.options.GenericOptions;
import io.tenon.options.Option;
import io.tenon.options.OptionGroup;
import io.tenon.options.PercentEncoding;
import io.tenon.options.Setting;
import io.tenon.options.Settings;
import io.tenon.options.SpecParser;
import io.tenon.spec.Column;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.PartitionMethod;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Schema;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The option strings of the Pig loader and storer. They are written as on a command line. */
public final class FunctionOptions {
  private static final String QUOTED = "\"([^\"]*)\"|'([^']*)'";
  private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\P{javaWhitespace})++");
  private static final Set<Option> KEY_OPTIONS =
      EnumSet.of(
          Option.ON,
          Option.SIDE,
          Option.NULLS_MATCH,
          Option.BY,
          Option.SORT,
          Option.PER,
          Option.METHOD);
  private static final Set<Option> LOADER_EXTRAS =
      EnumSet.of(
          Option.BAD_ROWS,
          Option.SPLIT_SIZE,
          Option.MODE,
          Option.STRATEGY,
          Option.TYPED,
          Option.PACKED);
  private static final Set<Option> STORER_EXTRAS =
      EnumSet.of(Option.ON, Option.MODE, Option.SELECT, Option.TYPES);

  /**
   * The keys that rows get, for the macros.
   *
   * @param on the join keys, with this side's column names
   * @param keyed false if the rows get no keys
   */
  public record Keying(
      boolean keyed,
      List<KeySpec> on,
      Side side,
      boolean nullsMatch,
      boolean merges,
      List<KeySpec> by,
      List<KeySpec> sort,
      List<KeySpec> per)
      implements Serializable {
    public boolean joins() {
      return !on.isEmpty();
    }

    public List<String> columns() {
      return Stream.of(on, by, per, sort).flatMap(List::stream).map(KeySpec::column).toList();
    }
  }

  /**
   * {@code typed} says whether fields have the types of the schema, and {@code packed} that they
   * are one {@link PackedRow}.
   */
  public record Loader(
      ReadSpec reading,
      Keying keying,
      JoinMode mode,
      JoinStrategy strategy,
      boolean typed,
      boolean packed,
      @Nullable String badRows,
      @Nullable Long splitBytes)
      implements Serializable {}

  /**
   * {@code joinKeys} are empty unless the relation is a join that is to get the command's columns.
   */
  public record Storer(
      WriteSpec writing,
      List<KeySpec> joinKeys,
      JoinMode mode,
      @Nullable String select,
      List<Column> types) {}

  private FunctionOptions() {}

  public static Loader loader(String text, Configuration conf) throws IOException {
    Settings settings =
        parse(
            text,
            option ->
                option.group == OptionGroup.READING
                    || KEY_OPTIONS.contains(option)
                    || LOADER_EXTRAS.contains(option),
            "DelimitedLoader");
    if (!settings.has(Option.SIDE)
        && (settings.has(Option.ON)
            || settings.all().stream().anyMatch(setting -> !setting.prefix().isEmpty()))) {
      throw new UsageException(
          "DelimitedLoader needs --side left or --side right with --on and with options for one"
              + " side");
    }
    return of(settings, conf);
  }

  /** The options of {@code tenon_keyed}, which reads no file. */
  public static Loader relation(String text) throws IOException {
    Settings settings =
        parse(
            text,
            option ->
                KEY_OPTIONS.contains(option) || option == Option.NULL || option == Option.DECIMAL,
            "tenon_keyed");
    Loader options = of(settings, new Configuration(false));
    if (!options.keying().keyed()) {
      throw new UsageException("tenon_keyed needs --on, --sort, --by or --method round-robin");
    }
    if (!settings.has(Option.SIDE) && joinKeys(settings).stream().anyMatch(KeySpec::paired)) {
      throw new UsageException(
          "tenon_keyed needs --side left or --side right with a key such as a=b");
    }
    return options;
  }

  private static Loader of(Settings settings, Configuration conf) throws IOException {
    settings.refuseBoth(Option.TYPED, Option.PACKED);
    settings.refuseBoth(Option.DERIVE, Option.PACKED);
    settings.refuseBoth(Option.ON, Option.BY);
    settings.refuseBoth(Option.ON, Option.PER);
    settings.refuseBoth(Option.BY, Option.PER);
    Optional<Setting> method = settings.get(Option.METHOD);
    if (method.isPresent()
        && method.get().method()
            != (settings.has(Option.BY) ? PartitionMethod.HASH : PartitionMethod.ROUND_ROBIN)) {
      throw new UsageException(
          "in Pig, --method is hash with --by or round-robin without; tenon partition has the"
              + " others");
    }
    Side side =
        settings.get(Option.SIDE).map(given -> given.choice(Side.values())).orElse(Side.LEFT);
    boolean keyed =
        Stream.of(Option.ON, Option.BY, Option.SORT, Option.PER, Option.METHOD)
            .anyMatch(settings::has);
    Keying keying =
        new Keying(
            keyed,
            joinKeys(settings).stream()
                .map(key -> side == Side.RIGHT ? key.ofRight() : key)
                .toList(),
            side,
            settings.has(Option.NULLS_MATCH),
            settings.has(Option.ON) && strategy(settings) == JoinStrategy.MERGE,
            keys(settings, Option.BY),
            keys(settings, Option.SORT),
            keys(settings, Option.PER));
    return new Loader(
        SpecParser.reading(
            settings, settings.has(Option.SIDE) ? ListSyntax.keyword(side) + "-" : "", conf),
        keying,
        mode(settings),
        strategy(settings),
        !settings.has(Option.PACKED) && (!keying.keyed() || settings.has(Option.TYPED)),
        settings.has(Option.PACKED),
        settings.get(Option.BAD_ROWS).map(Setting::value).orElse(null),
        SpecParser.running(settings).splitBytes());
  }

  private static List<KeySpec> keys(Settings settings, Option option) {
    return settings.get(option).map(Setting::keys).orElse(List.of());
  }

  private static List<KeySpec> joinKeys(Settings settings) {
    return settings.get(Option.ON).map(Setting::keyPairs).orElse(List.of());
  }

  private static JoinMode mode(Settings settings) {
    return settings
        .get(Option.MODE)
        .map(mode -> mode.choice(JoinMode.values()))
        .orElse(JoinMode.INNER);
  }

  /** Pig calls its reduce-side join hash. */
  private static JoinStrategy strategy(Settings settings) {
    Setting name = settings.get(Option.STRATEGY).orElse(null);
    if (name == null) {
      return JoinStrategy.AUTO;
    }
    return name.value().equals("hash") ? JoinStrategy.REDUCE : name.choice(JoinStrategy.values());
  }

  public static Storer storer(String text) {
    Settings settings =
        parse(
            text,
            option -> option.group == OptionGroup.TEXT || STORER_EXTRAS.contains(option),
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
        settings.get(Option.SELECT).map(Setting::value).orElse(null),
        settings.all().stream()
            .filter(setting -> setting.option() == Option.TYPES)
            .flatMap(setting -> Schema.parseTypes(setting.value(), "--types").stream())
            .toList());
  }

  private static Settings parse(String text, Predicate<Option> accepted, String owner) {
    GenericOptions split = GenericOptions.extract(PercentEncoding.decode(words(text)));
    Arguments arguments =
        Arguments.parse(split.rest(), Arguments.vocabulary(accepted, true), owner);
    if (!arguments.inputs().isEmpty() || !split.words().isEmpty()) {
      throw new UsageException(
          "%s takes only options such as --header 0, and %s has something else"
              .formatted(owner, Messages.quote(text)));
    }
    // A script passes on its parameters even when they are empty.
    List<Setting> given = new ArrayList<>(arguments.settings().all());
    given.removeIf(
        setting ->
            setting.value().isEmpty()
                && List.of(Option.SORT, Option.BY, Option.SELECT).contains(setting.option()));
    return new Settings(given);
  }

  /**
   * Either kind of quote keeps spaces in a word. One that never closes is an ordinary character.
   */
  private static List<String> words(String text) {
    return WORD.matcher(text)
        .results()
        .map(word -> word.group().replaceAll(QUOTED, "$1$2"))
        .toList();
  }

  public static UsageException cannotJoin(String obstacle) {
    return new UsageException(
        "Pig cannot do this join, but the command can: tenon join LEFT RIGHT --on KEYS "
            + obstacle);
  }
}
