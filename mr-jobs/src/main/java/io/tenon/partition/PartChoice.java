package io.tenon.partition;

import io.tenon.bytes.Slice;
import io.tenon.key.PartitionHash;
import io.tenon.spec.BadInputException;
import io.tenon.spec.PartitionSpec;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;

/** Which part each row goes to. */
sealed interface PartChoice extends Serializable {
  int parts();

  /** For one mapper: gives the part of each of its rows in turn, from the row's key. */
  ToIntFunction<Slice> startingAt(int split);

  record Hash(int parts) implements PartChoice {
    @Override
    public ToIntFunction<Slice> startingAt(int split) {
      return key -> PartitionHash.partOf(key, parts);
    }
  }

  /**
   * The parts take so many rows each, in turn. {@code rowsBefore} has the number of rows before
   * each split.
   */
  record InTurn(int parts, long rowsPerTurn, List<Long> rowsBefore) implements PartChoice {
    /** Makes as many parts as it takes for each to have only one turn. */
    static InTurn once(long rowsPerPart, List<Long> rowsBefore) {
      long rows = rowsBefore.get(rowsBefore.size() - 1);
      long parts = Math.max(rows - 1, 0) / rowsPerPart + 1;
      if (parts > PartitionSpec.MAX_PARTS) {
        throw new BadInputException(
            "--max-rows %d would cut %s into %s, and the limit is %s; give at least %d"
                .formatted(
                    rowsPerPart,
                    Messages.count(rows, "row"),
                    Messages.count(parts, "file"),
                    Messages.number(PartitionSpec.MAX_PARTS),
                    (rows - 1) / PartitionSpec.MAX_PARTS + 1));
      }
      return new InTurn((int) parts, rowsPerPart, rowsBefore);
    }

    @Override
    public ToIntFunction<Slice> startingAt(int split) {
      long[] row = {rowsBefore.get(split)};
      return key -> (int) (row[0]++ / rowsPerTurn % parts);
    }
  }

  /** {@code values} are from {@link DistinctValues}. */
  record ByValue(List<String> values) implements PartChoice {
    @Override
    public int parts() {
      return values.size();
    }

    @Override
    public ToIntFunction<Slice> startingAt(int split) {
      Map<String, Integer> parts = new HashMap<>();
      values.forEach(value -> parts.put(value, parts.size()));
      return key -> {
        Integer part = parts.get(key.toLatin1());
        if (part == null) {
          throw new BadInputException(
              "the input changed while it was being read, and now has a value without a part; run"
                  + " the command again once the input is complete");
        }
        return part;
      };
    }
  }
}
