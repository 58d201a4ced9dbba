package io.tenon.join.rules;

import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import java.io.IOException;
import java.util.List;

/** The jobs of one strategy. */
public interface JoinJob {
  /** The left and the right. */
  List<SplitInput> inputs();

  Plan.Strategy strategy();

  /** For {@code --explain}. */
  String describe();

  void runJobs(Execution execution) throws IOException;
}
