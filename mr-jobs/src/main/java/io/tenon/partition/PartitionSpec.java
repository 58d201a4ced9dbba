package io.tenon.partition;

import io.tenon.infer.Survey;
import io.tenon.input.InputSpec;
import io.tenon.job.Command;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.key.Key;
import io.tenon.spec.KeySpec;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * {@code tenon partition}.
 *
 * @param by the keys to hash; none for round-robin
 * @param sort the order within each part; none for input order
 */
public record PartitionSpec(InputSpec input, int parts, List<KeySpec> by, List<KeySpec> sort)
    implements Command {
  /** A mapper holds a block for each part, and the driver renames each part's file. */
  public static final int MAX_PARTS = 10_000;

  @Override
  public Plan plan(Execution execution) throws IOException {
    Survey survey =
        execution.survey(
            input, Stream.concat(by.stream(), sort.stream()).map(KeySpec::column).toList());
    long bytes = survey.input().textBytes();
    int ranges = sort.isEmpty() ? 1 : execution.resources().buckets(bytes, parts) / parts;
    int reducers = Math.min(execution.resources().reducers(bytes), parts * ranges);
    Key sortKey = survey.keys().forOrder(sort);
    Key hashKey = survey.keys().forEquality(by);
    return new PartitionPlan(
        execution.split(survey.input(), 0),
        hashKey,
        sortKey,
        new PartLayout(parts, ranges, reducers, !sort.isEmpty()));
  }
}
