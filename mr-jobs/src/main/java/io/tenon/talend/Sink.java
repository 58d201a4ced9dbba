package io.tenon.talend;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.spec.WriteSpec;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A place that a step writes to.
 *
 * @param path null for standard output
 * @param sheet null for text
 * @param parameters the writing options that come from the context
 */
record Sink(
    Component component,
    @Nullable Template path,
    WriteSpec writing,
    @Nullable Template sheet,
    boolean overwrite,
    Map<Option, Template> parameters) {
  /** Whether one job can write both: it has one dialect, and one standard output. */
  boolean goesWith(Sink other) {
    boolean sameText = writing.equals(other.writing) && parameters.equals(other.parameters);
    boolean bothText = sheet == null && other.sheet == null;
    return (path != null || other.path != null)
        && (bothText ? sameText : writing.header() == other.writing.header());
  }
}
