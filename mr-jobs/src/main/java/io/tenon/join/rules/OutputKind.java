package io.tenon.join.rules;

import io.tenon.output.sink.OutputId;

/** The kinds of row that a join writes. */
public enum OutputKind {
  JOINED(OutputId.MAIN),
  RIGHT_ONLY(OutputId.MAIN),
  REJECTS(JoinOutput.REJECTS),
  RIGHT_REJECTS(JoinOutput.RIGHT_REJECTS),
  DROPPED(OutputId.DROPPED);

  @SuppressWarnings("ImmutableEnumChecker") // A record of two strings.
  public final OutputId output;

  OutputKind(OutputId output) {
    this.output = output;
  }
}
