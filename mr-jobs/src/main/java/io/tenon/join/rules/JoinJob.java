package io.tenon.join.rules;

import io.tenon.accounts.Strategy;
import io.tenon.input.SplitInput;
import io.tenon.job.CountingPass;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.runtime.Totals;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The jobs of one strategy. */
public interface JoinJob {
  /** The left and the right. */
  List<SplitInput> inputs();

  Strategy strategy();

  /** For {@code --explain}. */
  String describe();

  /** See {@link Plan#counter}. */
  default CountingPass.@Nullable Counter counter() {
    return null;
  }

  void runJobs(Totals counted, Execution execution) throws IOException;
}
