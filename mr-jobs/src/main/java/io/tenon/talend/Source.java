package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.spec.InputSpec;
import io.tenon.spec.ReadSpec;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A file that a step reads.
 *
 * @param parameters the reading options that come from the context
 * @param badRows where the component's reject link leads
 */
record Source(
    Component component,
    Template path,
    ReadSpec reading,
    Map<Option, Template> parameters,
    @Nullable Sink badRows)
    implements Rows.Producer {
  InputSpec spec() {
    return InputSpec.of(path.text()).readAs(reading);
  }

  /** Whether lines above its rows may be skipped. */
  boolean hasTop() {
    return reading.skipRecords() > 0
        || requireNonNullElse(reading.header(), 0) > 1
        || parameters.containsKey(Option.SKIP)
        || parameters.containsKey(Option.HEADER);
  }

  Source rejectingTo(@Nullable Sink sink) {
    return new Source(component, path, reading, parameters, sink);
  }
}
