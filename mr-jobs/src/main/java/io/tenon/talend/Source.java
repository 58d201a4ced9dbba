package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.spec.Condition;
import io.tenon.spec.InputSpec;
import io.tenon.spec.ReadSpec;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files that a step reads as one table.
 *
 * @param parameters the reading options that come from the context
 * @param badRows where the component's reject link leads
 */
record Source(
    Component component,
    List<InputFile> files,
    ReadSpec reading,
    Map<Option, Template> parameters,
    @Nullable Sink badRows)
    implements Rows.Producer {
  static Source of(Component component, InputFile file, ReadSpec reading) {
    return new Source(component, List.of(file), reading, Map.of(), null);
  }

  InputSpec spec() {
    return new InputSpec(files.stream().map(file -> file.path().text()).toList(), reading);
  }

  /** Whether lines above its rows may be skipped. */
  boolean hasTop() {
    return reading.skipRecords() > 0
        || requireNonNullElse(reading.header(), 0) > 1
        || parameters.containsKey(Option.SKIP)
        || parameters.containsKey(Option.HEADER);
  }

  Source rejectingTo(@Nullable Sink sink) {
    return new Source(component, files, reading, parameters, sink);
  }

  Source withFiles(List<InputFile> others) {
    return new Source(component, others, reading, parameters, badRows);
  }

  Source where(Condition condition) {
    List<Condition> all =
        Stream.concat(reading.conditions().stream(), Stream.of(condition)).toList();
    return readAs(reading.toBuilder().conditions(all).build());
  }

  Source readAs(ReadSpec other) {
    return new Source(component, files, other, parameters, badRows);
  }
}
