package io.tenon.talend;

import static java.util.Objects.requireNonNull;

import io.tenon.emit.Template;
import java.util.List;

/** A file that a step reads. */
sealed interface InputFile {
  Template path();

  /** A component of the job names it. */
  record Named(Component reader, Template path) implements InputFile {}

  /** The user supplies it, for the rows of something that was left out. */
  record StandIn(Template path, List<Caveat> instructions) implements InputFile {}

  /** An earlier step writes it. */
  record Staged(Write maker) implements InputFile {
    @Override
    public Template path() {
      return requireNonNull(maker.sink().path());
    }
  }

  /** The import writes it beside the job files. It has one row. */
  record Literals(Template path, String name, String text) implements InputFile {}
}
