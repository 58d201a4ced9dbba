package io.tenon.report;

import java.util.List;

/** What a command has found in its rows. */
public sealed interface Report permits Differences, Multiplication {
  /** As the summary says it. */
  List<String> lines();
}
