package io.tenon.join.merge;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.infer.Survey;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowSampler;
import io.tenon.job.ChunkNotes;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.spec.KeyType;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/**
 * A map-side join of sorted inputs. A first job checks the right input's order and notes each
 * chunk's first key. Then each split of the left starts reading the right where its keys begin.
 */
public final class MergeJoin implements JoinJob {
  /** What the second job's tasks are told. Those of the first get only the rules. */
  record Spec(JoinRules rules, MergeIndex index) implements Serializable {}

  private static final int SAMPLE_ROWS = 2048;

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
        ordersOfUntypedKeys(rules.keys(), inputs, surveys, conf).stream()
            .map(rules::withKeys)
            .toList();
    this.inputs = inputs;
    this.reason = reason;
  }

  /**
   * Untyped keys are equal as text, but the files may be sorted as {@code tenon sort} does it, with
   * numbers by value, or as text. These are the orders that fit a sample best.
   */
  private static List<JoinKeys> ordersOfUntypedKeys(
      JoinKeys asText, List<SplitInput> inputs, List<Survey> surveys, Configuration conf)
      throws IOException {
    IntPredicate numeric =
        part ->
            asText.isUntyped(part) && sortsByValue(surveys.get(0), asText.left().parts().get(part));
    Set<JoinKeys> candidates =
        new LinkedHashSet<>(
            List.of(
                asText.withFormat(numeric, ValueFormat.TEXT_IN_NUMBER_ORDER),
                asText,
                asText.withFormat(asText::isUntyped, ValueFormat.TEXT_IN_NUMBER_ORDER)));
    TreeMap<Integer, List<JoinKeys>> byBreaks = new TreeMap<>();
    for (JoinKeys keys : candidates) {
      int breaks = candidates.size() == 1 ? 0 : breaksInSample(keys, inputs, conf);
      byBreaks.computeIfAbsent(breaks, unused -> new ArrayList<>()).add(keys);
    }
    return byBreaks.firstEntry().getValue();
  }

  private static boolean sortsByValue(Survey survey, Key.Part part) {
    return survey
            .trialKeys()
            .proposer()
            .propose(part.column(), KeyType.UNTYPED, KeyResolver.Need.ORDER)
            .type()
        == KeyType.NUM;
  }

  private static int breaksInSample(JoinKeys keys, List<SplitInput> inputs, Configuration conf)
      throws IOException {
    AtomicInteger breaks = new AtomicInteger();
    for (Side side : Side.values()) {
      KeyEncoder encoder = new KeyEncoder(keys.of(side));
      ByteSink previous = new ByteSink();
      RowSampler.spread(
          inputs.get(side.index()),
          SAMPLE_ROWS,
          conf,
          (row, position) -> {
            Slice key = encoder.encode(row);
            if (!encoder.hasNull()) {
              breaks.addAndGet(key.compare(previous.slice()) < 0 ? 1 : 0);
              previous.clear().put(key);
            }
          });
    }
    return breaks.get();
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
