package io.tenon.join.merge;

import io.tenon.accounts.Strategy;
import io.tenon.bytes.Slice;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.infer.Sniffer;
import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.runtime.Totals;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.TreeMap;
import org.apache.hadoop.mapreduce.Job;

/**
 * A map-side join of sorted inputs. A first job checks the right input's order and notes each
 * chunk's first key. Then each split of the left starts reading the right where its keys begin.
 */
public record MergeJoin(JoinRules rules, List<SplitInput> inputs, Strategy strategy)
    implements JoinJob {
  /** A right chunk, and its first key as {@link Slice#toLatin1}. */
  record Start(int chunk, String key) implements Serializable {}

  /**
   * What the second job's tasks are told. Those of the first get only the rules.
   *
   * @param starts for a key, the last right chunk that starts with it
   */
  record Spec(JoinRules rules, TreeMap<String, Integer> starts) implements Serializable {
    static Spec of(JoinRules rules, Totals checked) {
      TreeMap<String, Integer> starts = new TreeMap<>();
      checked
          .all(Start.class)
          .forEach(start -> starts.merge(start.key(), start.chunk(), Math::max));
      return new Spec(rules, starts);
    }
  }

  /**
   * Takes the likeliest order that has not failed yet. If all have, it throws the first one's
   * error.
   */
  public static MergeJoin plan(
      JoinRules rules,
      List<SplitInput> inputs,
      List<Sniffer> sniffers,
      String reason,
      Execution execution)
      throws IOException {
    List<JoinKeys> orders = MergeOrders.likeliest(rules.keys(), inputs, sniffers, execution.conf());
    List<DisorderException> failures = execution.setbacks().of(DisorderException.class);
    if (failures.size() >= orders.size()) {
      throw failures.get(0);
    }
    return new MergeJoin(
        rules.withKeys(orders.get(failures.size())), inputs, new Strategy("merge", reason));
  }

  @Override
  public String describe() {
    return "both inputs must be sorted by " + rules.keys().left().describe();
  }

  @Override
  public void runJobs(Totals counted, Execution execution) throws IOException {
    List<SplitInput> right = List.of(inputs.get(Side.RIGHT.index()));
    Job check = execution.newJob("check order", rules, MergeIndexMapper.class, right);
    Spec spec = Spec.of(rules, execution.run(check, right));
    List<SplitInput> left = List.of(inputs.get(Side.LEFT.index()));
    execution.run(execution.newJob("join", spec, MergeMapper.class, left), inputs);
  }
}
