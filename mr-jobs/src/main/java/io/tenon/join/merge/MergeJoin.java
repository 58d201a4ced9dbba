package io.tenon.join.merge;

import io.tenon.columns.Side;
import io.tenon.infer.Survey;
import io.tenon.input.SplitInput;
import io.tenon.job.ChunkNotes;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/**
 * A map-side join of sorted inputs. A first job checks the right input's order and notes each
 * chunk's first key. Then each split of the left starts reading the right where its keys begin.
 */
public final class MergeJoin implements JoinJob {
  /** What the second job's tasks are told. Those of the first get only the rules. */
  record Spec(JoinRules rules, MergeIndex index) implements Serializable {}

  /** The orders that the inputs may be in, the likeliest first. */
  private final List<JoinRules> orders;

  private final List<SplitInput> inputs;
  private final String reason;

  public MergeJoin(
      JoinRules rules,
      List<SplitInput> inputs,
      List<Survey> surveys,
      String reason,
      Configuration conf)
      throws IOException {
    orders =
        MergeOrders.likeliest(rules.keys(), inputs, surveys, conf).stream()
            .map(rules::withKeys)
            .toList();
    this.inputs = inputs;
    this.reason = reason;
  }

  @Override
  public List<SplitInput> inputs() {
    return inputs;
  }

  @Override
  public Plan.Strategy strategy() {
    return new Plan.Strategy("merge", reason);
  }

  @Override
  public String describe() {
    return "both inputs must be sorted by " + orders.get(0).keys().left().describe();
  }

  @Override
  public void runJobs(Execution execution) throws IOException {
    List<DisorderException> failures = new ArrayList<>();
    for (JoinRules rules : orders) {
      try {
        merge(rules, execution);
        return;
      } catch (DisorderException e) {
        failures.add(e);
        execution.startOver();
      }
    }
    throw failures.get(0);
  }

  private void merge(JoinRules rules, Execution execution) throws IOException {
    SplitInput right = inputs.get(Side.RIGHT.index());
    Job check = execution.newJob("check order", rules, List.of(right));
    check.setMapperClass(MergeIndexMapper.class);
    MergeIndex index = MergeIndex.of(right, ChunkNotes.collect(execution, check, List.of(right)));

    Job join =
        execution.newJob("join", new Spec(rules, index), List.of(inputs.get(Side.LEFT.index())));
    join.setMapperClass(MergeMapper.class);
    join.setNumReduceTasks(0);
    execution.run(join, inputs);
  }
}
