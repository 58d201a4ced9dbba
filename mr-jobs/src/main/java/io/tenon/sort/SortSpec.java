package io.tenon.sort;

import io.tenon.infer.Survey;
import io.tenon.input.InputSpec;
import io.tenon.job.Command;
import io.tenon.job.Plan;
import io.tenon.job.Run;
import io.tenon.key.Key;
import io.tenon.key.KeySpec;
import java.io.IOException;
import java.util.List;

/** {@code tenon sort}. */
public record SortSpec(InputSpec input, List<KeySpec> keys) implements Command {
  @Override
  public Plan plan(Run run) throws IOException {
    Survey survey = run.survey(input, keys.stream().map(KeySpec::column).toList());
    long bytes = survey.input().textBytes();
    int reducers = run.resources().reducers(bytes);
    Key key = survey.keys().forOrder(keys);

    return new SortPlan(
        run.split(survey.input(), 0), key, reducers, run.resources().buckets(bytes, reducers));
  }
}
