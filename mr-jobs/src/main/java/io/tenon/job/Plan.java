package io.tenon.job;

import io.tenon.input.SplitInput;
import io.tenon.output.Parts;
import io.tenon.report.Report;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** What a command will do. The {@link Ledger} holds its jobs to what it declares here. */
public interface Plan {
  /** How the rows are brought together, and why in that way. */
  record Strategy(String name, String reason) {}

  List<PlannedInput> inputs();

  /** All that it can write, asked for or not, without the bad rows. */
  List<PlannedOutput> outputs();

  /** It may change if the first choice fails. */
  Strategy strategy();

  /** For {@code --explain}: the keys and the jobs. */
  List<String> describe();

  /** For a partitioning, before {@link #runJobs}. It may take a job to find them. */
  default @Nullable Parts findParts(Execution execution) throws IOException {
    return null;
  }

  void runJobs(Execution execution) throws IOException;

  /** What its jobs have found beyond the counts, if anything. */
  default @Nullable Report report(Ledger ledger, Configuration conf) throws IOException {
    return null;
  }

  /** Anything worth saying about the counts. */
  default List<String> advice(Ledger ledger, Configuration conf) throws IOException {
    return List.of();
  }

  default List<SplitInput> splits() {
    return inputs().stream().map(PlannedInput::splits).toList();
  }
}
