package io.tenon.join;

import io.tenon.infer.Survey;
import io.tenon.input.InputSpec;
import io.tenon.job.Command;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.Match;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code tenon join}.
 *
 * @param hashRatio null for the default
 * @param partitioner the name of a user's {@code Partitioner<Text, Text>}
 */
public record JoinSpec(
    InputSpec left,
    InputSpec right,
    List<KeySpec> keys,
    JoinMode mode,
    Match match,
    boolean nullsMatch,
    @Nullable String select,
    JoinStrategy strategy,
    @Nullable Double hashRatio,
    boolean keepOrder,
    @Nullable String partitioner)
    implements Command {

  public JoinSpec {
    if (partitioner != null && strategy != JoinStrategy.AUTO && strategy != JoinStrategy.REDUCE) {
      throw new UsageException(
          "--partitioner cannot apply to --strategy %s, which places rows itself; use --strategy reduce"
              .formatted(ListSyntax.spelling(strategy)));
    }
  }

  @Override
  public Plan plan(Execution execution) throws IOException {
    Survey leftSurvey = execution.survey(left, keys.stream().map(KeySpec::column).toList());
    Survey rightSurvey = execution.survey(right, keys.stream().map(KeySpec::rightColumn).toList());
    return new JoinPlan(this, leftSurvey, rightSurvey, execution);
  }
}
