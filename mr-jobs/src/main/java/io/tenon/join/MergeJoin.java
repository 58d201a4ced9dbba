package io.tenon.join;

import io.tenon.format.ByteSink;
import io.tenon.format.Slice;
import io.tenon.input.RowSampler;
import io.tenon.input.SplitInput;
import io.tenon.job.ChunkNotes;
import io.tenon.job.Plan;
import io.tenon.job.Run;
import io.tenon.key.KeyEncoder;
import io.tenon.key.Reading;
import io.tenon.storage.Parcels;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/**
 * A map-side join of sorted inputs. A first job checks the right input's order and notes each
 * chunk's first key. Then each split of the left starts reading the right where its keys begin.
 */
final class MergeJoin implements JobPlan {
  private static final int SAMPLE_ROWS = 2048;

  private final JoinRules rules;
  private final List<SplitInput> inputs;
  private final String reason;

  MergeJoin(JoinRules rules, List<SplitInput> inputs, String reason, Configuration conf)
      throws IOException {
    this.rules = rules.withKeys(orderOfUntypedKeys(rules, inputs, conf));
    this.inputs = inputs;
    this.reason = reason;
  }

  /**
   * Untyped keys are equal as text, but the files may be sorted as text or, as {@code tenon sort}
   * does it, with numbers by value. The latter is assumed unless a sample fits the former better.
   */
  private static JoinKeys orderOfUntypedKeys(
      JoinRules rules, List<SplitInput> inputs, Configuration conf) throws IOException {
    JoinKeys asText = rules.keys();
    JoinKeys byValue = asText.reading(asText::isUntyped, Reading.TEXT_IN_NUMBER_ORDER);
    int numericBreaks = breaksInSample(byValue, inputs, conf);
    return numericBreaks > 0 && breaksInSample(asText, inputs, conf) < numericBreaks
        ? asText
        : byValue;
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
    return "both inputs must be sorted by " + rules.keys().left().describe();
  }

  @Override
  public void execute(Run run) throws IOException {
    long rightBytes = inputs.get(1).input().textBytes();
    Job check = run.newJob("check order", Side.RIGHT.index());
    check.setMapperClass(MergeIndexMapper.class);
    Parcels.send(check.getConfiguration(), JoinRules.class, rules);
    MergeIndex index = MergeIndex.of(inputs.get(1), ChunkNotes.collect(run, check, rightBytes));

    Job join = run.newJob("join", Side.LEFT.index());
    join.setMapperClass(MergeMapper.class);
    join.setNumReduceTasks(0);
    Parcels.send(join.getConfiguration(), JoinRules.class, rules);
    Parcels.send(join.getConfiguration(), MergeIndex.class, index);
    run.execute(join, inputs.get(0).input().textBytes() + rightBytes);
  }
}
