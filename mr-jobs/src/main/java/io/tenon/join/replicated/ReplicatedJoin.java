package io.tenon.join.replicated;

import io.tenon.accounts.Strategy;
import io.tenon.columns.Side;
import io.tenon.input.SourceFile;
import io.tenon.input.SplitInput;
import io.tenon.job.CountingPass;
import io.tenon.job.Execution;
import io.tenon.job.Shuffles;
import io.tenon.job.task.RecordFile;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.runtime.Totals;
import io.tenon.spec.Match;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.jspecify.annotations.Nullable;

/**
 * A map-side join: every mapper probes a table of the smaller side. The only thing shuffled is
 * their {@link MatchedKeys}, from which one reducer accounts for the table's rows.
 */
public record ReplicatedJoin(Spec spec, List<SplitInput> inputs, Strategy strategy)
    implements JoinJob {
  /**
   * The shuffle brings the {@link TableSummary summaries} first, since they have the table's size.
   */
  static final int SUMMARY_TAG = 0;

  static final int MATCHED_TAG = 1;

  /** Lets a test have a small job merge in two steps. */
  private static final String FAN_IN = "tenon.replicated.fan.in";

  /** No reducer gets the matched keys of more tasks than this, up to its square. */
  private static final int USUAL_FAN_IN = 256;

  /**
   * What its tasks are told: how many reducers the mappers send to, and the {@link EarlierLookups}.
   */
  public record Spec(
      JoinRules rules,
      Side tableSide,
      long maxTableBytes,
      int reducers,
      Map<Integer, byte[]> earlierLookups)
      implements Serializable {
    Spec with(int count, Map<Integer, byte[]> earlier) {
      return new Spec(rules, tableSide, maxTableBytes, count, earlier);
    }
  }

  @Override
  public String describe() {
    return "each mapper of the "
        + ListSyntax.keyword(spec.tableSide().other())
        + " side probes a table of the "
        + ListSyntax.keyword(spec.tableSide());
  }

  @Override
  public CountingPass.@Nullable Counter counter() {
    return spec.rules().match() == Match.ONE_TO_ONE
            && inputs.get(Side.LEFT.index()).splitCount() > 1
        ? new EarlierLookups(spec)
        : null;
  }

  @Override
  public void runJobs(Totals counted, Execution execution) throws IOException {
    SplitInput streamed = inputs.get(spec.tableSide().other().index());
    int reducers = 1 + (streamed.splitCount() - 1) / execution.conf().getInt(FAN_IN, USUAL_FAN_IN);
    Job join =
        newJob(
            "join",
            spec.with(reducers, EarlierLookups.in(counted)),
            ReplicatedMapper.class,
            execution);
    Totals joined = execution.run(join, inputs);
    if (reducers > 1) {
      Job account =
          newJob("account for table", spec.with(1, Map.of()), RecordFile.PassOn.class, execution);
      RecordFile.readAll(joined, account);
      execution.run(account, inputs);
    }
  }

  private Job newJob(
      String name, Spec told, Class<? extends Mapper<?, ?, ?, ?>> mapper, Execution execution)
      throws IOException {
    SplitInput streamed = inputs.get(spec.tableSide().other().index());
    Job job = execution.newJob(name, told, mapper, List.of(streamed));
    Shuffles.inOrder(job, ReplicatedReducer.class, told.reducers(), told.reducers());
    List<? extends SourceFile> files = inputs.get(spec.tableSide().index()).input().files();
    execution.runtime().expectTable(job, files.stream().map(SourceFile::stored).toList());
    return job;
  }
}
