package io.tenon.job;

import io.tenon.format.OutputDialect;
import io.tenon.format.Phrases;
import io.tenon.input.SplitInput;
import io.tenon.input.StoredFile;
import io.tenon.output.OutputSpec;
import io.tenon.output.Outputs;
import io.tenon.shuffle.BlockStore;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Takes a command through its steps: check, plan, run, balance, publish. */
public final class Driver {
  private final Run run;
  private final Outputs outputs;
  private final OutputSpec spec;
  private final Outcome outcome;

  public Driver(Run run, OutputSpec spec, OutputStream standardOutput, Outcome outcome)
      throws IOException {
    this.run = run;
    this.spec = spec;
    this.outcome = outcome;
    outputs = new Outputs(spec, standardOutput, run.workspace(), run.conf());
  }

  public List<String> explain(Command command) throws IOException {
    Plan plan = plan(command);
    List<String> lines = new ArrayList<>();
    for (SplitInput input : plan.inputs()) {
      lines.addAll(input.input().describe());
      lines.add("  " + Phrases.count(input.splitCount(), "split"));
    }
    lines.addAll(plan.describe());
    lines.add("strategy: " + plan.strategy().name() + ", because " + plan.strategy().reason());
    Resources resources = run.resources();
    lines.add(
        resources.embedded()
            ? "runs here, on "
                + Phrases.count(resources.slots(), "thread")
                + " in "
                + Phrases.size(resources.heapBytes())
            : "runs on the cluster, with "
                + Phrases.size(resources.heapBytes())
                + " for each task");
    lines.add(
        "output: delimiter "
            + Phrases.quote(dialect(plan).delimiter())
            + ", "
            + spec.options().encoding());
    return lines;
  }

  public void execute(Command command) throws IOException {
    Ledger ledger = outcome.ledger();
    Plan plan = plan(command);
    ledger.endPhase("plan");
    run.prepare(plan, outputs.style(dialect(plan), plan.headers()), outputs.prepare());
    plan.execute(run);
    run.discard(BlockStore.class);
    List<Ledger.Account> accounts = new ArrayList<>();
    for (int side = 0; side < plan.inputs().size(); side++) {
      accounts.add(
          ledger.account(plan.sideNames().get(side), plan.inputs().get(side).input().name()));
    }
    ledger.requireBalance(accounts, spec.names().keySet());
    // Advice reads the inputs, and publishing may replace one.
    List<String> advice = plan.advice(ledger, run);
    outcome.published(accounts, outputs.publish(ledger.segments()), advice);
    ledger.endPhase("publish");
  }

  private Plan plan(Command command) throws IOException {
    Plan plan = command.plan(run);
    outcome.planned(plan);
    for (StoredFile file : run.inputFiles()) {
      outputs.protect(file.path(), file.name(), file.listed());
    }
    return plan;
  }

  private OutputDialect dialect(Plan plan) {
    for (SplitInput input : plan.inputs()) {
      String delimiter = input.input().delimiter();
      if (delimiter != null) {
        return spec.options().dialect(delimiter);
      }
    }
    return spec.options().dialect(null);
  }
}
