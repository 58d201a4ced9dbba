package io.tenon;

import io.tenon.report.Breach;
import io.tenon.spec.TenonException;
import java.util.List;

/** A job has run, and its counts breach a gate. Only the evidence is published. Exit status 3. */
public final class GateBreachedException extends TenonException {
  private final transient List<Breach> breaches;
  private final transient Result evidence;

  GateBreachedException(String message, List<Breach> breaches, Result evidence) {
    super(message, null);
    this.breaches = List.copyOf(breaches);
    this.evidence = evidence;
  }

  public List<Breach> breaches() {
    return breaches;
  }

  /** The counts, and the outputs that were published. */
  public Result evidence() {
    return evidence;
  }
}
