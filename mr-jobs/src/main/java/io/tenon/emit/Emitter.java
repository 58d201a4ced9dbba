package io.tenon.emit;

import io.tenon.options.Invocation;
import io.tenon.options.SpecPrinter;
import io.tenon.spec.JobSpec;

/** The forms in which a spec can be printed. */
public enum Emitter {
  JOB,
  PIG,
  OOZIE;

  /** {@code given} has the options that are part of no spec: the console's and Hadoop's. */
  public String print(JobSpec spec, Invocation given) {
    Invocation call = SpecPrinter.print(spec).withExtrasOf(given);
    return switch (this) {
      case JOB -> JobFile.write(call);
      case PIG -> PigScript.write(spec, call);
      case OOZIE -> OozieWorkflow.write(call);
    };
  }
}
