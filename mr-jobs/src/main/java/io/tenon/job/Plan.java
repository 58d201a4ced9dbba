package io.tenon.job;

import io.tenon.accounts.Strategy;
import io.tenon.input.SplitInput;
import io.tenon.output.Parts;
import io.tenon.report.Report;
import io.tenon.runtime.Totals;
import io.tenon.spec.TenonException;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** What a command will do. The {@link Ledger} holds its jobs to what it declares here. */
public interface Plan {

  List<PlannedInput> inputs();

  /**
   * All outputs that the command can write, asked for or not, without the bad rows and the report.
   */
  List<PlannedOutput> outputs();

  Strategy strategy();

  /** For {@code --explain}: the keys and the jobs. */
  List<String> describe();

  /** What must be counted in all rows before its jobs can start, if anything. */
  default CountingPass.@Nullable Counter counter() {
    return null;
  }

  /** The parts of a partitioning. */
  default @Nullable Parts parts(Totals counted) {
    return null;
  }

  /** {@code counted} is what its {@link #counter} has found. */
  void runJobs(Totals counted, Execution execution) throws IOException;

  /**
   * Whether planning again would avoid this failure. The planner finds it among the {@link
   * Execution#setbacks}.
   */
  default boolean canAvoid(TenonException failure) {
    return false;
  }

  /** What its jobs have found beyond the counts. */
  default List<Report> findings(Ledger ledger, Configuration conf) throws IOException {
    return List.of();
  }

  /**
   * What can be done about rows that a null in their key has left alone, after a semicolon; or
   * empty.
   */
  default String adviceOnNulls() {
    return "; --nulls-match makes nulls equal";
  }

  /** Anything worth saying about the counts. */
  default List<String> advice(Ledger ledger, Configuration conf) throws IOException {
    return List.of();
  }

  default List<SplitInput> splits() {
    return inputs().stream().map(PlannedInput::splits).toList();
  }
}
