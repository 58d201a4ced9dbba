package io.tenon.join;

import io.tenon.format.Columns;
import io.tenon.infer.Survey;
import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Ledger;
import io.tenon.job.MemoryExceededException;
import io.tenon.job.Plan;
import io.tenon.job.RowCounter;
import io.tenon.join.replicated.ReplicatedJoin;
import io.tenon.join.rules.JobPlan;
import io.tenon.join.rules.JoinColumns;
import io.tenon.join.rules.JoinKeys;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.RowLayout;
import io.tenon.key.Key;
import io.tenon.output.delimited.OutputRole;
import io.tenon.spec.JoinStrategy;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Settles a join's keys and columns, and runs it with the strategy that was chosen. */
final class JoinPlan implements Plan {
  private final JoinSpec spec;
  private final List<Survey> surveys;
  private final JoinKeys keys;
  private final List<JoinColumns.Choice> columns;
  private final StrategyChoice choice;
  private JobPlan jobs;

  JoinPlan(JoinSpec spec, Survey left, Survey right, Execution execution) throws IOException {
    this.spec = spec;
    surveys = List.of(left, right);
    keys = JoinKeys.resolve(spec.keys(), left.keys(), right.keys());
    columns = new JoinColumns(left.keys(), right.keys(), keys, spec.mode()).choose(spec.select());
    RowLayout layout =
        new RowLayout(
            columns, left.input().columns().size(), right.input().columns().size(), spec.mode());
    JoinRules rules =
        new JoinRules(keys, spec.mode(), spec.match(), spec.nullsMatch(), layout, spec.keepOrder());
    choice = new StrategyChoice(spec, rules, surveys, execution);
    jobs = choice.choose();
  }

  @Override
  public Strategy strategy() {
    return jobs.strategy();
  }

  @Override
  public List<SplitInput> inputs() {
    return choice.inputs();
  }

  @Override
  public List<String> sideNames() {
    return List.of("left", "right");
  }

  @Override
  public Map<OutputRole, List<String>> headers() {
    Columns left = surveys.get(0).input().columns();
    Columns right = surveys.get(1).input().columns();
    Map<OutputRole, List<String>> headers = new EnumMap<>(OutputRole.class);
    if (left.named()
        || (right.named() && spec.mode().pairsRows())
        || JoinColumns.hasAlias(spec.select())) {
      headers.put(OutputRole.OUTPUT, columns.stream().map(JoinColumns.Choice::name).toList());
    }
    if (left.named()) {
      headers.put(OutputRole.REJECTS, left.names());
    }
    if (right.named()) {
      headers.put(OutputRole.RIGHT_REJECTS, right.names());
    }
    return headers;
  }

  @Override
  public List<Key> keys() {
    return List.of(keys.left());
  }

  @Override
  public List<String> describe() {
    return List.of(
        "left keys: " + keys.left().describe(),
        "right keys: " + keys.right().describe(),
        "mode %s, match %s, nulls %s"
            .formatted(
                ListSyntax.spelling(spec.mode()),
                ListSyntax.spelling(spec.match()),
                spec.nullsMatch() ? "match" : "match nothing"),
        "result columns: " + Messages.list(columns.stream().map(JoinColumns.Choice::name).toList()),
        jobs.describe());
  }

  @Override
  public void execute(Execution execution) throws IOException {
    try {
      jobs.execute(execution);
    } catch (MemoryExceededException e) {
      if (spec.strategy() != JoinStrategy.AUTO || !(jobs instanceof ReplicatedJoin)) {
        throw e;
      }
      jobs = choice.shuffled("the replicated table turned out not to fit");
      jobs.execute(execution);
    }
  }

  @Override
  public List<String> advice(Ledger ledger, Execution execution) throws IOException {
    boolean mostlyUnmatched =
        ledger.count("left", RowCounter.UNMATCHED) > ledger.count("left", RowCounter.USED);
    return mostlyUnmatched
        ? new MismatchAdvice(keys, surveys, execution.conf()).lines()
        : List.of();
  }
}
