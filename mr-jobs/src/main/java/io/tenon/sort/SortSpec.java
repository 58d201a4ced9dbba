package io.tenon.sort;

import io.tenon.infer.Survey;
import io.tenon.input.InputSpec;
import io.tenon.job.Command;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.key.Key;
import io.tenon.spec.KeySpec;
import java.io.IOException;
import java.util.List;

/** {@code tenon sort}. */
public record SortSpec(InputSpec input, List<KeySpec> keys) implements Command {
  @Override
  public Plan plan(Execution execution) throws IOException {
    Survey survey = execution.survey(input, keys.stream().map(KeySpec::column).toList());
    long bytes = survey.input().textBytes();
    int reducers = execution.resources().reducers(bytes);
    Key key = survey.keys().forOrder(keys);

    return new SortPlan(
        execution.split(survey.input(), 0),
        key,
        reducers,
        execution.resources().buckets(bytes, reducers));
  }
}
