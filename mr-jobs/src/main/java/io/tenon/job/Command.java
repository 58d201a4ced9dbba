package io.tenon.job;

import io.tenon.output.OutputTarget;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.JobSpec;
import java.io.IOException;
import java.util.List;

/**
 * What the driver needs of a command.
 *
 * @param outputs those that were asked for, the main one first, without the bad rows
 */
public record Command(JobSpec spec, List<OutputTarget> outputs, Planner planner) {
  /** Looks at the inputs, and decides what to run. It writes nothing that lasts. */
  @FunctionalInterface
  public interface Planner {
    Plan plan(Execution execution) throws IOException;
  }

  /** Whether the main output shows why a gate was breached, and so is published all the same. */
  boolean resultIsEvidence() {
    return spec instanceof DiffSpec;
  }
}
