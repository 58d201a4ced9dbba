package io.tenon.job;

import io.tenon.output.Outputs;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How far a run has come, and what it has counted. It is filled in as the run goes, so a failure
 * has one too.
 */
public final class Outcome {
  private final Ledger ledger = new Ledger();
  private @Nullable Plan plan;
  private List<Ledger.Account> inputs = List.of();
  private List<Outputs.Published> outputs = List.of();
  private List<String> advice = List.of();

  void planned(Plan chosen) {
    plan = chosen;
  }

  void published(
      List<Ledger.Account> accounts, List<Outputs.Published> written, List<String> remarks) {
    inputs = accounts;
    outputs = written;
    advice = remarks;
  }

  public Ledger ledger() {
    return ledger;
  }

  public Plan.@Nullable Strategy strategy() {
    return plan == null ? null : plan.strategy();
  }

  public List<Ledger.Account> inputs() {
    return inputs;
  }

  public List<Outputs.Published> outputs() {
    return outputs;
  }

  public List<String> advice() {
    return advice;
  }
}
