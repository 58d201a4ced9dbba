package io.tenon.job;

import io.tenon.input.SplitInput;
import io.tenon.job.task.RowCounter;
import io.tenon.key.Key;
import io.tenon.output.delimited.OutputId;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** What a command will do. The {@link Ledger} holds its jobs to what it declares here. */
public interface Plan {
  /** How the rows are brought together, and why in that way. */
  record Strategy(String name, String reason) {}

  List<PlannedInput> inputs();

  /** All that it can write, asked for or not, without the bad rows. */
  List<PlannedOutput> outputs();

  /** It may change if the first choice fails. */
  Strategy strategy();

  /** Its keys, as the first input has them. */
  List<Key> keys();

  /** For {@code --explain}: the keys and the jobs. */
  List<String> describe();

  void runJobs(Execution execution) throws IOException;

  /** Anything worth saying about the counts. */
  default List<String> advice(Ledger ledger, Configuration conf) throws IOException {
    return List.of();
  }

  default List<SplitInput> splits() {
    return inputs().stream().map(PlannedInput::splits).toList();
  }

  /** One input, each of whose good rows goes to the main output as it is. */
  interface KeepingEveryRow extends Plan {
    SplitInput input();

    @Override
    default List<PlannedInput> inputs() {
      return List.of(new PlannedInput("input", input(), List.of(RowCounter.USED)));
    }

    @Override
    default List<PlannedOutput> outputs() {
      return List.of(PlannedOutput.of(OutputId.MAIN, inputs().get(0), RowCounter.USED));
    }
  }
}
