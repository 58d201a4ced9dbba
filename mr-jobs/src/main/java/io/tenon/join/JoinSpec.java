package io.tenon.join;

import io.tenon.format.SpecText;
import io.tenon.format.UsageException;
import io.tenon.infer.Survey;
import io.tenon.input.InputSpec;
import io.tenon.job.Command;
import io.tenon.job.Plan;
import io.tenon.job.Run;
import io.tenon.key.KeySpec;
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
              .formatted(SpecText.spelling(strategy)));
    }
  }

  @Override
  public Plan plan(Run run) throws IOException {
    Survey leftSurvey = run.survey(left, keys.stream().map(KeySpec::column).toList());
    Survey rightSurvey = run.survey(right, keys.stream().map(KeySpec::rightColumn).toList());
    return new JoinPlan(this, leftSurvey, rightSurvey, run);
  }
}
