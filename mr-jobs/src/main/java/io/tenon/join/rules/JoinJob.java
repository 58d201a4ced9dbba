package io.tenon.join.rules;

import io.tenon.job.Execution;
import io.tenon.job.Plan;
import java.io.IOException;

/** The jobs of one strategy. */
public interface JoinJob {
  Plan.Strategy strategy();

  /** For {@code --explain}. */
  String describe();

  void runJobs(Execution execution) throws IOException;
}
