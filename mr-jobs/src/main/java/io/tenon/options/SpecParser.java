package io.tenon.options;

import io.tenon.spec.CatSpec;
import io.tenon.spec.DescribeSpec;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.Gates;
import io.tenon.spec.InputSpec;
import io.tenon.spec.JobSpec;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.PartitionSpec;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.ReconcileSpec;
import io.tenon.spec.RunSpec;
import io.tenon.spec.Schema;
import io.tenon.spec.SortSpec;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/** Builds specs from options, which are text. The specs have the defaults and make the checks. */
public final class SpecParser {
  private SpecParser() {}

  public static JobSpec parse(Invocation call, Configuration conf) throws IOException {
    Settings settings = call.settings();
    JobSpec.Builder<?> job =
        switch (call.verb()) {
          case JOIN ->
              SpecOptions.parse(
                  settings, JoinSpec.builder(side(call, 0, conf), side(call, 1, conf)));
          case RECONCILE ->
              SpecOptions.parse(
                  settings, ReconcileSpec.builder(side(call, 0, conf), side(call, 1, conf)));
          case DIFF ->
              SpecOptions.parse(
                  settings, DiffSpec.builder(side(call, 0, conf), side(call, 1, conf)));
          case SORT -> SpecOptions.parse(settings, SortSpec.builder(input(call, conf)));
          case PARTITION -> SpecOptions.parse(settings, PartitionSpec.builder(input(call, conf)));
          case CAT -> SpecOptions.parse(settings, CatSpec.builder(input(call, conf)));
          case DESCRIBE -> SpecOptions.parse(settings, DescribeSpec.builder(input(call, conf)));
        };
    return job.output(
            SpecOptions.parse(settings, OutputSpec.builder("-")).writing(writing(settings)).build())
        .gates(SpecOptions.parse(settings, Gates.builder()).build())
        .running(running(settings))
        .build();
  }

  private static InputSpec input(Invocation call, Configuration conf) throws IOException {
    return new InputSpec(call.inputs(), reading(call.settings(), "", conf));
  }

  private static InputSpec side(Invocation call, int index, Configuration conf) throws IOException {
    if (call.inputs().size() != 2) {
      throw new UsageException(
          "%s needs two inputs, LEFT and RIGHT, but has %d; for many files on a side, give a folder or a quoted glob"
              .formatted(call.verb().keyword(), call.inputs().size()));
    }
    return InputSpec.of(call.inputs().get(index))
        .readAs(reading(call.settings(), Setting.SIDE_PREFIXES.get(index), conf));
  }

  /** {@code prefix} is a side's, such as {@code left-}, or empty. */
  public static ReadSpec reading(Settings all, String prefix, Configuration conf)
      throws IOException {
    Settings settings = all.forSide(prefix);
    settings.refuseBoth(Option.DELIMITER, Option.DELIMITER_REGEX);
    settings.refuseBoth(Option.RECORD_SEPARATOR, Option.RECORD_SEPARATOR_REGEX);
    ReadSpec.Builder reading = ReadSpec.builder().optionPrefix(prefix);
    String schema = settings.get(Option.SCHEMA).map(Setting::value).orElse("");
    try {
      if (schema.startsWith("@")) {
        String file = schema.substring(1);
        reading.schema(
            new Schema(Schema.parse(SmallFiles.read(file, "schema file", conf)).columns(), file));
      }
      return SpecOptions.parse(
              settings.only(option -> option != Option.SCHEMA || !schema.startsWith("@")), reading)
          .build();
    } catch (UsageException e) {
      throw settings.asGiven(e);
    }
  }

  public static WriteSpec writing(Settings settings) {
    return SpecOptions.parse(settings, WriteSpec.builder()).build();
  }

  public static RunSpec running(Settings settings) {
    return SpecOptions.parse(settings, RunSpec.builder()).build();
  }
}
