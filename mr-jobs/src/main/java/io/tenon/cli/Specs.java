package io.tenon.cli;

import io.tenon.input.InputSpec;
import io.tenon.input.ReadOptions;
import io.tenon.job.Command;
import io.tenon.job.Resources;
import io.tenon.job.RunOptions;
import io.tenon.join.JoinSpec;
import io.tenon.key.codec.NumberStyle;
import io.tenon.output.OutputSpec;
import io.tenon.output.delimited.OutputRole;
import io.tenon.output.delimited.WriteOptions;
import io.tenon.partition.PartitionSpec;
import io.tenon.sort.SortSpec;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.Match;
import io.tenon.spec.Schema;
import io.tenon.spec.Separator;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Turns options, which are text, into the specifications that jobs run from. */
final class Specs {

  private static final long MIN_MEMORY_BYTES = 128L << 20;
  private static final int MAX_THREADS = 4096;

  private enum Method {
    HASH,
    ROUND_ROBIN
  }

  private enum Format {
    CSV,
    TABLE
  }

  private Specs() {}

  static Command command(Invocation call, Configuration conf) throws IOException {
    Settings settings = call.settings();
    int inputs = call.inputs().size();
    if (call.verb() == Verb.JOIN ? inputs != 2 : inputs == 0) {
      throw new UsageException(
          call.verb() == Verb.JOIN
              ? "join needs two inputs, LEFT and RIGHT, but has "
                  + inputs
                  + "; for many files on a side, give a folder or a quoted glob"
              : ListSyntax.spelling(call.verb())
                  + " needs an input: a file, a folder, a glob or -");
    }
    return switch (call.verb()) {
      case JOIN -> join(call, conf);
      case SORT ->
          new SortSpec(
              new InputSpec(call.inputs(), reading(settings, "", conf)),
              keys(settings.require(Opt.BY, Verb.SORT)));
      case PARTITION -> partition(call, conf);
    };
  }

  private static JoinSpec join(Invocation call, Configuration conf) throws IOException {
    Settings settings = call.settings();
    return new JoinSpec(
        new InputSpec(call.inputs().subList(0, 1), reading(settings, "left-", conf)),
        new InputSpec(call.inputs().subList(1, 2), reading(settings, "right-", conf)),
        joinKeys(settings),
        mode(settings),
        settings.get(Opt.MATCH).map(match -> match.choice(Match.values())).orElse(Match.ALL),
        settings.has(Opt.NULLS_MATCH),
        settings.get(Opt.SELECT).map(Setting::nonEmpty).orElse(null),
        strategy(settings),
        settings.get(Opt.HASH_RATIO).map(Setting::ratio).orElse(null),
        settings.has(Opt.KEEP_ORDER),
        settings.get(Opt.PARTITIONER).map(Setting::nonEmpty).orElse(null));
  }

  static List<KeySpec> joinKeys(Settings settings) {
    return KeySpec.parsePairs(settings.require(Opt.ON, Verb.JOIN).value(), "--on");
  }

  static JoinMode mode(Settings settings) {
    return settings
        .get(Opt.MODE)
        .map(mode -> mode.choice(JoinMode.values()))
        .orElse(JoinMode.INNER);
  }

  static JoinStrategy strategy(Settings settings) {
    return settings
        .get(Opt.STRATEGY)
        .map(name -> name.choice(JoinStrategy.values()))
        .orElse(JoinStrategy.AUTO);
  }

  private static PartitionSpec partition(Invocation call, Configuration conf) throws IOException {
    Settings settings = call.settings();
    Method implied = settings.has(Opt.BY) ? Method.HASH : Method.ROUND_ROBIN;
    if (settings.get(Opt.METHOD).map(method -> method.choice(Method.values())).orElse(implied)
        != implied) {
      throw new UsageException(
          settings.has(Opt.BY)
              ? "--method round-robin takes no --by; leave out one of them"
              : "--method hash needs --by KEYS");
    }
    int parts = parts(call);
    settings.require(Opt.OUTPUT, Verb.PARTITION);
    return new PartitionSpec(
        new InputSpec(call.inputs(), reading(settings, "", conf)),
        parts,
        keys(settings, Opt.BY),
        keys(settings, Opt.SORT));
  }

  private static int parts(Invocation call) {
    return call.verb() == Verb.PARTITION
        ? call.settings().require(Opt.PARTS, Verb.PARTITION).number(1, PartitionSpec.MAX_PARTS)
        : 0;
  }

  static List<KeySpec> keys(Settings settings, Opt option) {
    return settings.get(option).map(Specs::keys).orElse(List.of());
  }

  private static List<KeySpec> keys(Setting setting) {
    return KeySpec.parse(setting.value(), "--" + setting.name());
  }

  /** {@code side} is a prefix such as {@code left-}, or empty. */
  static ReadOptions reading(Settings all, String side, Configuration conf) throws IOException {
    Settings settings = all.forSide(side);
    settings.refuseBoth(Opt.DELIMITER, Opt.DELIMITER_REGEX);
    settings.refuseBoth(Opt.RECORD_SEPARATOR, Opt.RECORD_SEPARATOR_REGEX);
    if (settings.get(Opt.QUOTE).filter(quote -> !quote.character().isEmpty()).isPresent()) {
      settings.refuseBoth(Opt.QUOTE, Opt.DELIMITER_REGEX);
    }
    settings.refuseBoth(Opt.ESCAPE, Opt.DELIMITER_REGEX);
    Optional<Setting> schema = settings.get(Opt.SCHEMA);
    return new ReadOptions(
        side,
        separator(settings, Opt.DELIMITER, Opt.DELIMITER_REGEX).orElse(null),
        separator(settings, Opt.RECORD_SEPARATOR, Opt.RECORD_SEPARATOR_REGEX)
            .orElse(Separator.LINE_END),
        settings.get(Opt.QUOTE).map(Setting::character).orElse(null),
        settings.get(Opt.ESCAPE).map(Setting::character).orElse(""),
        settings.get(Opt.COMMENT).map(Setting::nonEmpty).orElse(""),
        records(settings, Opt.HEADER),
        records(settings, Opt.SKIP),
        records(settings, Opt.FOOTER),
        settings.has(Opt.ROW_NAMES),
        schema.isEmpty() ? null : schema(schema.get().nonEmpty(), conf),
        settings
            .get(Opt.TYPES)
            .map(types -> Schema.parseTypes(types.nonEmpty(), "--" + types.name()))
            .orElse(List.of()),
        settings.get(Opt.ENCODING).map(Setting::encoding).orElse(null),
        settings.list(Opt.NULL).stream().map(Setting::value).toList(),
        settings.get(Opt.DECIMAL).map(Specs::decimal).orElse(null),
        settings.has(Opt.PAD_SHORT_ROWS),
        settings.has(Opt.KEEP_BLANK_ROWS),
        settings
            .get(Opt.MAX_RECORD_SIZE)
            .map(size -> (int) size.size(1, 256L << 20))
            .orElse(ReadOptions.DEFAULT_MAX_RECORD_BYTES));
  }

  private static @Nullable Integer records(Settings settings, Opt option) {
    return settings
        .get(option)
        .map(count -> count.number(0, ReadOptions.MAX_EDGE_RECORDS))
        .orElse(null);
  }

  private static Optional<Separator> separator(Settings settings, Opt asText, Opt asRegex) {
    return settings
        .get(asText)
        .map(text -> Separator.of(text.text()))
        .or(
            () ->
                settings
                    .get(asRegex)
                    .map(regex -> Separator.regex(regex.value(), "--" + regex.name())));
  }

  private static NumberStyle decimal(Setting mark) {
    return switch (mark.value()) {
      case "." -> NumberStyle.POINT;
      case "," -> NumberStyle.COMMA;
      default -> throw mark.refusal("a point or a comma");
    };
  }

  private static Schema schema(String given, Configuration conf) throws IOException {
    return Schema.parse(
        given.startsWith("@") ? SmallFiles.read(given.substring(1), "schema file", conf) : given);
  }

  static WriteOptions writing(Settings settings) {
    return new WriteOptions(
        settings.get(Opt.OUT_DELIMITER).map(Setting::text).orElse(null),
        settings.get(Opt.OUT_RECORD_SEPARATOR).map(Setting::text).orElse("\n"),
        settings.get(Opt.OUT_QUOTE).map(Setting::character).orElse(null),
        settings.get(Opt.OUT_ENCODING).map(Setting::encoding).orElse("UTF-8"),
        settings.has(Opt.BOM),
        !settings.has(Opt.NO_OUT_HEADER));
  }

  static OutputSpec outputs(Invocation call, Console console) {
    Settings settings = call.settings();
    Map<OutputRole, String> names = new EnumMap<>(OutputRole.class);
    names.put(OutputRole.OUTPUT, "-");
    for (OutputRole role : OutputRole.values()) {
      settings.get(Opt.valueOf(role.name())).ifPresent(name -> names.put(role, name.nonEmpty()));
    }
    Format format = settings.get(Opt.FORMAT).map(name -> name.choice(Format.values())).orElse(null);
    if (format == Format.TABLE && !names.containsValue("-")) {
      throw new UsageException("--format table is for standard output; leave out -o");
    }
    boolean table = format == null ? console.outIsTerminal() : format == Format.TABLE;
    return new OutputSpec(
        names,
        writing(settings),
        parts(call),
        settings.has(Opt.OVERWRITE),
        settings.has(Opt.KEEP_PREAMBLE),
        settings.get(Opt.SHEET).map(Setting::value).orElse(null),
        table ? console.columns() : 0);
  }

  static RunOptions running(Settings settings) {
    settings.refuseBoth(Opt.QUIET, Opt.VERBOSE);
    settings.refuseBoth(Opt.EXPLAIN, Opt.EMIT);
    return new RunOptions(
        settings.get(Opt.THREADS).map(count -> count.number(1, MAX_THREADS)).orElse(0),
        settings.get(Opt.MEMORY).map(size -> size.size(MIN_MEMORY_BYTES)).orElse(0L),
        settings.get(Opt.REDUCERS).map(count -> count.number(1, Resources.MAX_REDUCERS)).orElse(0),
        settings.get(Opt.SPLIT_SIZE).map(size -> size.size(1)).orElse(0L),
        settings.get(Opt.SORT_BUFFER).map(size -> size.size(1)).orElse(0L),
        settings.get(Opt.TEMP_DIR).map(Setting::nonEmpty).orElse(null));
  }
}
