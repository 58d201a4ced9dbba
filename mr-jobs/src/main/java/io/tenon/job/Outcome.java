package io.tenon.job;

import io.tenon.output.Outputs;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How far a run has come, and what it has counted. It is filled in as the run goes, so a failure
 * has one too.
 */
public final class Outcome {
  private final Ledger ledger = new Ledger();
  private volatile boolean published;
  private @Nullable Plan plan;
  private List<Ledger.Account> inputs = List.of();
  private List<Outputs.Published> outputs = List.of();
  private List<String> remarks = List.of();
  private final Set<String> notices = new LinkedHashSet<>();

  void planned(Plan chosen) {
    plan = chosen;
  }

  void published(
      List<Ledger.Account> accounts, List<Outputs.Published> written, List<String> said) {
    published = true;
    inputs = accounts;
    outputs = written;
    remarks = said;
  }

  /** Once it is, the command has succeeded, whatever happens next. */
  public boolean isPublished() {
    return published;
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

  /** Returns whether it is news. */
  public boolean note(String notice) {
    return notices.add(notice);
  }

  /** What was said while the command ran, and then the {@link #remarks}. */
  public List<String> notices() {
    return Stream.concat(notices.stream(), remarks.stream()).toList();
  }

  /** What is to be said about its result. */
  public List<String> remarks() {
    return remarks;
  }
}
