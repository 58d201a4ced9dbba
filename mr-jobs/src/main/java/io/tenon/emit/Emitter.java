package io.tenon.emit;

import io.tenon.options.Invocation;
import io.tenon.options.SpecPrinter;
import io.tenon.spec.JobSpec;
import java.util.List;
import java.util.Map;

/** The forms in which a spec can be printed. */
public enum Emitter {
  JOB,
  PIG,
  OOZIE;

  /** {@code given} has the options that are part of no spec: the console's and Hadoop's. */
  public String print(JobSpec spec, Invocation given) {
    Invocation call = SpecPrinter.print(spec).withExtrasOf(given);
    return switch (this) {
      case JOB ->
          JobFileWriter.write(
              call, call.inputs().stream().map(Template::of).toList(), Map.of(), List.of());
      case PIG -> PigScript.write(spec, call);
      case OOZIE -> OozieWorkflow.write(call);
    };
  }
}
