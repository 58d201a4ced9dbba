package io.tenon.job;

import io.tenon.format.Columns;
import io.tenon.input.SplitInput;
import io.tenon.key.Key;
import io.tenon.output.delimited.OutputRole;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What a command will do. */
public interface Plan {
  /** How the rows are brought together, and why in that way. */
  record Strategy(String name, String reason) {}

  /** It may change if the first choice fails. */
  Strategy strategy();

  List<SplitInput> inputs();

  /** What counters and statistics call the inputs. */
  default List<String> sideNames() {
    return List.of("input");
  }

  /** The header of each output whose columns have names. */
  default Map<OutputRole, List<String>> headers() {
    Columns columns = inputs().get(0).input().columns();
    return columns.named() ? Map.of(OutputRole.OUTPUT, columns.names()) : Map.of();
  }

  /** Its keys, as the first input has them. */
  List<Key> keys();

  /** For {@code --explain}: the keys and the jobs. */
  List<String> describe();

  void execute(Execution execution) throws IOException;

  /** Anything worth saying about the counts. */
  default List<String> advice(Ledger ledger, Execution execution) throws IOException {
    return List.of();
  }
}
