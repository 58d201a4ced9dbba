package io.tenon.options;

import io.tenon.spec.CatSpec;
import io.tenon.spec.DescribeSpec;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.InputSpec;
import io.tenon.spec.JobSpec;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.PartitionSpec;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.ReconcileSpec;
import io.tenon.spec.SortSpec;
import java.util.List;

/** Prints a spec as the options that {@link SpecParser} builds it from. Defaults are left out. */
public final class SpecPrinter {
  private SpecPrinter() {}

  public static Invocation print(JobSpec spec) {
    List<Setting> settings =
        switch (spec.verb()) {
          case JOIN -> SpecOptions.print((JoinSpec) spec);
          case RECONCILE -> SpecOptions.print((ReconcileSpec) spec);
          case DIFF -> SpecOptions.print((DiffSpec) spec);
          case SORT -> SpecOptions.print((SortSpec) spec);
          case PARTITION -> SpecOptions.print((PartitionSpec) spec);
          case CAT -> SpecOptions.print((CatSpec) spec);
          case DESCRIBE -> SpecOptions.print((DescribeSpec) spec);
        };
    settings.addAll(SpecOptions.print(spec.gates()));
    addReading(spec.inputs(), settings);
    settings.addAll(SpecOptions.print(spec.output()));
    settings.addAll(SpecOptions.print(spec.output().writing()));
    settings.addAll(SpecOptions.print(spec.running()));
    return new Invocation(
        spec.verb(),
        spec.inputs().stream().flatMap(input -> input.paths().stream()).toList(),
        new Settings(settings),
        GenericOptions.NONE);
  }

  public static Settings print(ReadSpec reading) {
    return new Settings(SpecOptions.print(reading));
  }

  /** What all inputs have in common is said once. */
  private static void addReading(List<InputSpec> inputs, List<Setting> settings) {
    List<Settings> each = inputs.stream().map(input -> print(input.reading())).toList();
    for (Option option : Option.values()) {
      boolean common = each.stream().map(own -> own.list(option)).distinct().count() == 1;
      for (int i = 0; i < (common ? 1 : inputs.size()); i++) {
        for (Setting setting : each.get(i).list(option)) {
          String prefix = common ? "" : inputs.get(i).reading().optionPrefix();
          settings.add(new Setting(prefix, option, setting.value()));
        }
      }
    }
  }
}
