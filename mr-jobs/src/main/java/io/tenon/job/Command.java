package io.tenon.job;

import io.tenon.output.OutputTarget;
import java.io.IOException;
import java.util.List;

/**
 * What the driver needs of a join, sort or partitioning.
 *
 * @param outputs those that were asked for, the main one first, without the bad rows
 */
public record Command(List<OutputTarget> outputs, Planner planner) {
  /** Looks at the inputs, and decides what to run. It writes nothing that lasts. */
  @FunctionalInterface
  public interface Planner {
    Plan plan(Execution execution) throws IOException;
  }
}
