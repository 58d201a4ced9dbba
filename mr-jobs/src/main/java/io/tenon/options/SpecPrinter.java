package io.tenon.options;

import io.tenon.spec.Column;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.Gates;
import io.tenon.spec.InputSpec;
import io.tenon.spec.JobSpec;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.Match;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.PartitionMethod;
import io.tenon.spec.PartitionSpec;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.RunSpec;
import io.tenon.spec.Schema;
import io.tenon.spec.Separator;
import io.tenon.spec.SortSpec;
import io.tenon.spec.Tolerance;
import io.tenon.spec.WriteSpec;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints a spec as the options that {@link SpecParser} builds it from. Defaults are left out. */
public final class SpecPrinter {
  private final List<Setting> settings = new ArrayList<>();

  private SpecPrinter() {}

  public static Invocation print(JobSpec spec) {
    SpecPrinter printer = new SpecPrinter();
    Verb verb;
    if (spec instanceof JoinSpec join) {
      verb = Verb.JOIN;
      printer.addJoin(join);
    } else if (spec instanceof DiffSpec diff) {
      verb = Verb.DIFF;
      printer.addDiff(diff);
    } else if (spec instanceof PartitionSpec partition) {
      verb = Verb.PARTITION;
      printer.addPartition(partition);
    } else {
      verb = Verb.SORT;
      printer.addSort((SortSpec) spec);
    }
    printer.add(Option.SELECT, spec.select());
    printer.addGates(spec.gates());
    printer.addInputs(spec.inputs());
    printer.addOutput(spec.output());
    printer.addRunning(spec.running());
    return new Invocation(
        verb,
        spec.inputs().stream().flatMap(input -> input.paths().stream()).toList(),
        new Settings(printer.settings),
        GenericOptions.NONE);
  }

  private void addJoin(JoinSpec join) {
    addList(Option.ON, join.on(), KeySpec::text);
    add(Option.MODE, join.mode(), JoinMode.INNER);
    add(Option.MATCH, join.match(), Match.ALL);
    add(Option.NULLS_MATCH, join.nullsMatch(), false);
    add(Option.REJECTS, join.rejects());
    add(Option.REJECTS_SELECT, join.rejectsSelect());
    add(Option.RIGHT_REJECTS, join.rightRejects());
    add(Option.DROPPED, join.dropped());
    add(Option.RIGHT_PREFIX, join.rightPrefix(), "");
    add(Option.KEEP_ORDER, join.keepOrder(), false);
    add(Option.STRATEGY, join.strategy(), JoinStrategy.AUTO);
    add(Option.HASH_RATIO, join.hashRatio(), JoinSpec.DEFAULT_HASH_RATIO);
    add(Option.PARTITIONER, join.partitioner());
  }

  private void addDiff(DiffSpec diff) {
    addList(Option.ON, diff.on(), KeySpec::text);
    addList(Option.COMPARE, diff.compare(), KeySpec::text);
    addList(Option.IGNORE, diff.ignore(), ListSyntax::quote);
    add(Option.ALL, diff.all(), false);
    add(Option.NULLS_MATCH, diff.nullsMatch(), false);
    add(Option.RIGHT_PREFIX, diff.rightPrefix(), "");
  }

  private void addSort(SortSpec sort) {
    addList(Option.BY, sort.by(), KeySpec::text);
    add(Option.LIMIT, sort.limit());
    addList(Option.PER, sort.per(), KeySpec::text);
    add(Option.UNIQUE, sort.unique(), false);
    add(Option.NULLS_MATCH, sort.nullsMatch(), false);
    add(Option.DROPPED, sort.dropped());
  }

  private void addPartition(PartitionSpec partition) {
    // The other options imply every other method.
    add(Option.METHOD, partition.method() == PartitionMethod.VALUE ? partition.method() : null);
    add(Option.PARTS, partition.parts());
    add(Option.MAX_ROWS, partition.maxRows());
    addList(Option.BY, partition.by(), KeySpec::text);
    addList(Option.SORT, partition.sort(), KeySpec::text);
  }

  private void addGates(Gates gates) {
    addTolerance(Option.MAX_UNMATCHED, gates.maxUnmatched());
    addTolerance(Option.MAX_DIFFERENCES, gates.maxDifferences());
    addTolerance(Option.MAX_BAD_ROWS, gates.maxBadRows());
    add(Option.MIN_ROWS, gates.minRows(), 0L);
  }

  private void addTolerance(Option option, @Nullable Tolerance tolerance) {
    add(option, tolerance == null ? null : tolerance.text());
  }

  /** What all inputs have in common is said once. */
  private void addInputs(List<InputSpec> inputs) {
    List<Settings> each = inputs.stream().map(input -> print(input.reading())).toList();
    for (Option option : Option.values()) {
      boolean common = each.stream().map(own -> own.list(option)).distinct().count() == 1;
      for (int i = 0; i < (common ? 1 : inputs.size()); i++) {
        for (Setting setting : each.get(i).list(option)) {
          settings.add(
              new Setting(
                  common ? "" : inputs.get(i).reading().optionPrefix(), option, setting.value()));
        }
      }
    }
  }

  public static Settings print(ReadSpec reading) {
    SpecPrinter printer = new SpecPrinter();
    printer.addReading(reading);
    return new Settings(printer.settings);
  }

  private void addReading(ReadSpec reading) {
    addSeparator(Option.DELIMITER, Option.DELIMITER_REGEX, reading.delimiter());
    addSeparator(Option.RECORD_SEPARATOR, Option.RECORD_SEPARATOR_REGEX, reading.recordSeparator());
    add(Option.QUOTE, escaped(reading.quote()));
    add(Option.ESCAPE, escaped(reading.escape()), "none");
    add(Option.QUOTE_ESCAPE, escaped(reading.quoteEscape()), "none");
    add(Option.COMMENT, reading.comment(), "");
    add(Option.HEADER, reading.header());
    add(Option.SKIP, reading.skip());
    add(Option.ROW_NAMES, reading.rowNames(), false);
    add(Option.FOOTER, reading.footer());
    Schema schema = reading.schema();
    if (schema != null && schema.file() != null) {
      add(Option.SCHEMA, "@" + schema.file());
    } else if (schema != null) {
      addList(Option.SCHEMA, schema.columns(), Column::spec);
    }
    addList(Option.TYPES, reading.types(), Column::spec);
    add(Option.ENCODING, reading.encoding());
    reading.nulls().forEach(spelling -> add(Option.NULL, spelling));
    add(Option.DECIMAL, reading.decimal() == null ? null : reading.decimal().text());
    add(Option.PAD_SHORT_ROWS, reading.padShortRows(), false);
    add(Option.CUT_LONG_ROWS, reading.cutLongRows(), false);
    add(Option.KEEP_BLANK_ROWS, reading.keepBlankRows(), false);
    add(Option.EMPTY_LINES, reading.emptyLines());
    add(Option.REPEATED_HEADER, reading.repeatedHeader());
    add(Option.MERGED, reading.merged());
    add(
        Option.MAX_RECORD_SIZE,
        size((long) reading.maxRecordBytes()),
        size((long) ReadSpec.DEFAULTS.maxRecordBytes()));
  }

  private void addSeparator(Option asText, Option asRegex, @Nullable Separator separator) {
    if (separator != null && separator.kind() != Separator.Kind.LINE_END) {
      add(
          separator.isRegex() ? asRegex : asText,
          separator.isRegex() ? separator.text() : escaped(separator.text()));
    }
  }

  private void addOutput(OutputSpec output) {
    add(Option.OUTPUT, output.path(), "-");
    add(Option.OVERWRITE, output.overwrite(), false);
    add(Option.KEEP_PREAMBLE, output.keepPreamble(), false);
    add(Option.DROP_PREAMBLE, output.dropPreamble(), false);
    add(Option.BAD_ROWS, output.badRows());
    add(Option.SHEET, output.sheet());
    WriteSpec writing = output.writing();
    add(Option.OUT_DELIMITER, escaped(writing.delimiter()));
    add(
        Option.OUT_RECORD_SEPARATOR,
        escaped(writing.recordSeparator()),
        escaped(WriteSpec.DEFAULTS.recordSeparator()));
    add(Option.OUT_QUOTE, escaped(writing.quote()));
    add(Option.OUT_ESCAPE, escaped(writing.escape()), "none");
    add(Option.QUOTE_ALL, writing.quoteAll(), false);
    add(Option.BARE_HEADER, writing.bareHeader(), false);
    add(Option.OUT_NULL, writing.nullText());
    add(Option.OUT_ENCODING, writing.encoding(), WriteSpec.DEFAULTS.encoding());
    add(Option.BOM, writing.byteOrderMark(), false);
    add(Option.NO_OUT_HEADER, !writing.header(), false);
  }

  private void addRunning(RunSpec running) {
    add(Option.THREADS, running.threads());
    add(Option.MEMORY, size(running.memoryBytes()));
    add(Option.REDUCERS, running.reducers());
    add(Option.SPLIT_SIZE, size(running.splitBytes()));
    add(Option.SORT_BUFFER, size(running.sortBufferBytes()));
    add(Option.TEMP_DIR, running.tempDir());
  }

  private <T> void addList(Option option, List<T> items, Function<T, String> text) {
    add(option, items.stream().map(text).collect(Collectors.joining(",")), "");
  }

  private void add(Option option, @Nullable Object value) {
    add(option, value, null);
  }

  private void add(Option option, @Nullable Object value, @Nullable Object byDefault) {
    if (value != null && !value.equals(byDefault)) {
      String text =
          value instanceof Enum<?> choice ? ListSyntax.spelling(choice) : value.toString();
      settings.add(new Setting("", option, option.isFlag() ? "" : text));
    }
  }

  /** The inverse of {@link Setting#text}. */
  public static String escape(String text) {
    return text.equals("tab") ? "\\u0074ab" : Messages.visible(text.replace("\\", "\\\\"));
  }

  private static @Nullable String escaped(@Nullable String text) {
    return text == null ? null : text.isEmpty() ? "none" : escape(text);
  }

  /** In the largest unit that keeps it whole. */
  private static @Nullable String size(@Nullable Long bytes) {
    if (bytes == null) {
      return null;
    }
    int unit = Math.min(Long.numberOfTrailingZeros(bytes) / 10, 4);
    return (bytes >> (10 * unit)) + List.of("", "k", "m", "g", "t").get(unit);
  }
}
