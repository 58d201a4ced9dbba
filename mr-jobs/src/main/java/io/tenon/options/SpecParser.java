package io.tenon.options;

import io.tenon.spec.DecimalMark;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.EmptyLines;
import io.tenon.spec.Gates;
import io.tenon.spec.InputSpec;
import io.tenon.spec.JobSpec;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.Match;
import io.tenon.spec.MergedNumbers;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.PartitionMethod;
import io.tenon.spec.PartitionSpec;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.RepeatedHeader;
import io.tenon.spec.RunSpec;
import io.tenon.spec.Schema;
import io.tenon.spec.SortSpec;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Builds specs from options, which are text. The specs have the defaults and make the checks. */
public final class SpecParser {

  private SpecParser() {}

  public static JobSpec parse(Invocation call, Configuration conf) throws IOException {
    Settings settings = call.settings();
    JobSpec.Builder<?> job =
        switch (call.verb()) {
          case JOIN -> join(side(call, 0, conf), side(call, 1, conf), settings);
          case DIFF -> diff(side(call, 0, conf), side(call, 1, conf), settings);
          case SORT -> sort(input(call, conf), settings);
          case PARTITION -> partition(input(call, conf), settings);
        };
    settings.get(Option.SELECT).ifPresent(select -> job.select(select.value()));
    return job.output(output(settings)).gates(gates(settings)).running(running(settings)).build();
  }

  private static InputSpec input(Invocation call, Configuration conf) throws IOException {
    return new InputSpec(call.inputs(), reading(call.settings(), "", conf));
  }

  private static InputSpec side(Invocation call, int index, Configuration conf) throws IOException {
    if (call.inputs().size() != 2) {
      throw new UsageException(
          "%s needs two inputs, LEFT and RIGHT, but has %d; for many files on a side, give a folder or a quoted glob"
              .formatted(ListSyntax.spelling(call.verb()), call.inputs().size()));
    }
    return InputSpec.of(call.inputs().get(index))
        .readAs(reading(call.settings(), Setting.SIDE_PREFIXES.get(index), conf));
  }

  private static JoinSpec.Builder join(InputSpec left, InputSpec right, Settings settings) {
    JoinSpec.Builder join = JoinSpec.builder(left, right);
    for (Setting setting : settings.all()) {
      switch (setting.option()) {
        case ON -> join.on(setting.value());
        case MODE -> join.mode(setting.choice(JoinMode.values()));
        case MATCH -> join.match(setting.choice(Match.values()));
        case NULLS_MATCH -> join.nullsMatch(true);
        case REJECTS -> join.rejects(setting.value());
        case REJECTS_SELECT -> join.rejectsSelect(setting.value());
        case RIGHT_REJECTS -> join.rightRejects(setting.value());
        case DROPPED -> join.dropped(setting.value());
        case RIGHT_PREFIX -> join.rightPrefix(setting.value());
        case KEEP_ORDER -> join.keepOrder(true);
        case STRATEGY -> join.strategy(setting.choice(JoinStrategy.values()));
        case HASH_RATIO -> join.hashRatio(setting.ratio());
        case PARTITIONER -> join.partitioner(setting.value());
        default -> {}
      }
    }
    return join;
  }

  private static DiffSpec.Builder diff(InputSpec left, InputSpec right, Settings settings) {
    DiffSpec.Builder diff = DiffSpec.builder(left, right);
    for (Setting setting : settings.all()) {
      switch (setting.option()) {
        case ON -> diff.on(setting.value());
        case COMPARE -> diff.compare(setting.value());
        case IGNORE ->
            diff.ignore(
                ListSyntax.split(setting.nonEmpty(), ",").stream()
                    .map(ListSyntax::unquote)
                    .toList());
        case ALL -> diff.all(true);
        case NULLS_MATCH -> diff.nullsMatch(true);
        case RIGHT_PREFIX -> diff.rightPrefix(setting.value());
        default -> {}
      }
    }
    return diff;
  }

  private static SortSpec.Builder sort(InputSpec input, Settings settings) {
    SortSpec.Builder sort = SortSpec.builder(input);
    for (Setting setting : settings.all()) {
      switch (setting.option()) {
        case BY -> sort.by(setting.value());
        case LIMIT -> sort.limit(setting.count());
        case PER -> sort.per(setting.value());
        case UNIQUE -> sort.unique(true);
        case NULLS_MATCH -> sort.nullsMatch(true);
        case DROPPED -> sort.dropped(setting.value());
        default -> {}
      }
    }
    return sort;
  }

  private static PartitionSpec.Builder partition(InputSpec input, Settings settings) {
    PartitionSpec.Builder partition = PartitionSpec.builder(input);
    for (Setting setting : settings.all()) {
      switch (setting.option()) {
        case METHOD -> partition.method(setting.choice(PartitionMethod.values()));
        case PARTS -> partition.parts(setting.number());
        case MAX_ROWS -> partition.maxRows(setting.count());
        case BY -> partition.by(setting.value());
        case SORT -> partition.sort(setting.value());
        default -> {}
      }
    }
    return partition;
  }

  private static Gates gates(Settings settings) {
    Gates.Builder gates = Gates.builder();
    for (Setting setting : settings.all()) {
      switch (setting.option()) {
        case MAX_UNMATCHED -> gates.maxUnmatched(setting.tolerance());
        case MAX_BAD_ROWS -> gates.maxBadRows(setting.tolerance());
        case MAX_DIFFERENCES -> gates.maxDifferences(setting.tolerance());
        case MIN_ROWS -> gates.minRows(setting.count());
        default -> {}
      }
    }
    return gates.build();
  }

  /** None if the option is not given. */
  public static List<KeySpec> keys(Settings settings, Option option) {
    return settings
        .get(option)
        .map(keys -> KeySpec.parse(keys.value(), "--" + keys.name()))
        .orElse(List.of());
  }

  /** {@code prefix} is a side's, such as {@code left-}, or empty. */
  public static ReadSpec reading(Settings all, String prefix, Configuration conf)
      throws IOException {
    Settings settings = all.forSide(prefix);
    settings.refuseBoth(Option.DELIMITER, Option.DELIMITER_REGEX);
    settings.refuseBoth(Option.RECORD_SEPARATOR, Option.RECORD_SEPARATOR_REGEX);
    ReadSpec.Builder reading = ReadSpec.builder();
    try {
      for (Setting setting : settings.all()) {
        apply(setting, reading, conf);
      }
      return reading
          .nulls(settings.list(Option.NULL).stream().map(Setting::value).toList())
          .build()
          .withOptionPrefix(prefix);
    } catch (UsageException e) {
      throw settings.asGiven(e);
    }
  }

  private static void apply(Setting setting, ReadSpec.Builder reading, Configuration conf)
      throws IOException {
    switch (setting.option()) {
      case DELIMITER -> reading.delimiter(setting.text());
      case DELIMITER_REGEX -> reading.delimiterRegex(setting.value());
      case RECORD_SEPARATOR -> reading.recordSeparator(setting.text());
      case RECORD_SEPARATOR_REGEX -> reading.recordSeparatorRegex(setting.value());
      case QUOTE -> reading.quote(setting.textOrNone());
      case ESCAPE -> reading.escape(setting.textOrNone());
      case COMMENT -> reading.comment(setting.nonEmpty());
      case HEADER -> reading.header(setting.number());
      case SKIP -> reading.skip(setting.number());
      case ROW_NAMES -> reading.rowNames(true);
      case FOOTER -> reading.footer(setting.number());
      case SCHEMA -> reading.schema(schema(setting.nonEmpty(), conf));
      case TYPES -> reading.types(Schema.parseTypes(setting.nonEmpty(), "--types"));
      case ENCODING -> reading.encoding(setting.value());
      case DECIMAL -> reading.decimal(decimal(setting));
      case PAD_SHORT_ROWS -> reading.padShortRows(true);
      case CUT_LONG_ROWS -> reading.cutLongRows(true);
      case EMPTY_LINES -> reading.emptyLines(setting.choice(EmptyLines.values()));
      case REPEATED_HEADER -> reading.repeatedHeader(setting.choice(RepeatedHeader.values()));
      case MERGED -> reading.merged(setting.choice(MergedNumbers.values()));
      case QUOTE_ESCAPE -> reading.quoteEscape(setting.textOrNone());
      case KEEP_BLANK_ROWS -> reading.keepBlankRows(true);
      case MAX_RECORD_SIZE -> reading.maxRecordSize(setting.size());
      default -> {}
    }
  }

  private static DecimalMark decimal(Setting mark) {
    return switch (mark.value()) {
      case "." -> DecimalMark.POINT;
      case "," -> DecimalMark.COMMA;
      default -> throw mark.refusal("a point or a comma");
    };
  }

  private static Schema schema(String given, Configuration conf) throws IOException {
    if (!given.startsWith("@")) {
      return Schema.parse(given);
    }
    String file = given.substring(1);
    return new Schema(Schema.parse(SmallFiles.read(file, "schema file", conf)).columns(), file);
  }

  public static WriteSpec writing(Settings settings) {
    WriteSpec.Builder writing = WriteSpec.builder();
    for (Setting setting : settings.all()) {
      switch (setting.option()) {
        case OUT_DELIMITER -> writing.delimiter(setting.text());
        case OUT_RECORD_SEPARATOR -> writing.recordSeparator(setting.text());
        case OUT_QUOTE -> writing.quote(setting.textOrNone());
        case OUT_ESCAPE -> writing.escape(setting.textOrNone());
        case QUOTE_ALL -> writing.quoteAll(true);
        case BARE_HEADER -> writing.bareHeader(true);
        case OUT_NULL -> writing.nullText(setting.value());
        case OUT_ENCODING -> writing.encoding(setting.value());
        case BOM -> writing.byteOrderMark(true);
        case NO_OUT_HEADER -> writing.header(false);
        default -> {}
      }
    }
    return writing.build();
  }

  private static OutputSpec output(Settings settings) {
    OutputSpec.Builder output =
        OutputSpec.builder(settings.get(Option.OUTPUT).map(Setting::value).orElse("-"));
    for (Setting setting : settings.all()) {
      switch (setting.option()) {
        case OVERWRITE -> output.overwrite(true);
        case KEEP_PREAMBLE -> output.keepPreamble(true);
        case DROP_PREAMBLE -> output.dropPreamble(true);
        case BAD_ROWS -> output.badRows(setting.value());
        case SHEET -> output.sheet(setting.value());
        default -> {}
      }
    }
    return output.writing(writing(settings)).build();
  }

  public static RunSpec running(Settings settings) {
    RunSpec.Builder running = RunSpec.builder();
    for (Setting setting : settings.all()) {
      switch (setting.option()) {
        case THREADS -> running.threads(setting.number());
        case MEMORY -> running.memory(setting.size());
        case REDUCERS -> running.reducers(setting.number());
        case SPLIT_SIZE -> running.splitSize(setting.size());
        case SORT_BUFFER -> running.sortBuffer(setting.size());
        case TEMP_DIR -> running.tempDir(setting.value());
        default -> {}
      }
    }
    return running.build();
  }
}
