package io.tenon.join;

import io.tenon.job.Plan;
import io.tenon.job.Run;
import java.io.IOException;

/** The jobs of one strategy. */
interface JobPlan {
  Plan.Strategy strategy();

  /** For {@code --explain}. */
  String describe();

  void execute(Run run) throws IOException;
}
