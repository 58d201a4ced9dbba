package io.tenon.join.rules;

import io.tenon.job.Execution;
import io.tenon.job.Plan;
import java.io.IOException;

/** The jobs of one strategy. */
public interface JobPlan {
  Plan.Strategy strategy();

  /** For {@code --explain}. */
  String describe();

  void execute(Execution execution) throws IOException;
}
