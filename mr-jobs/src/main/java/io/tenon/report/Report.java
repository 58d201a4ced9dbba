package io.tenon.report;

import java.util.List;
import java.util.Map;

/** What a command has found in its rows. The statistics have its components under its name. */
public sealed interface Report permits Description, Differences, Multiplication, Reconciliation {
  /** As the summary says it. */
  List<String> lines();

  /** The figures that Oozie captures, by their names there. */
  default Map<String, Long> counts() {
    return Map.of();
  }
}
