package io.tenon.join.rules;

import io.tenon.bytes.ByteSink;
import io.tenon.output.delimited.OutputId;
import java.io.IOException;

/** Where a {@link Joiner} puts its rows. */
public interface JoinOutput {
  OutputId REJECTS = new OutputId("rejects", "unmatched left row");
  OutputId RIGHT_REJECTS = new OutputId("right-rejects", "unmatched right row");

  /** The kinds of row that a join writes. */
  enum Lane {
    JOINED(OutputId.MAIN),
    RIGHT_ONLY(OutputId.MAIN),
    REJECTS(JoinOutput.REJECTS),
    RIGHT_REJECTS(JoinOutput.RIGHT_REJECTS),
    DROPPED(OutputId.DROPPED);

    @SuppressWarnings("ImmutableEnumChecker") // A record of two strings.
    public final OutputId output;

    Lane(OutputId output) {
      this.output = output;
    }
  }

  /** The position of the side that a row lacks. */
  long ABSENT = Long.MAX_VALUE;

  /** Where the next row's text is to be appended. */
  ByteSink begin(Lane lane) throws IOException;

  void end(Lane lane, long leftPosition, long rightPosition) throws IOException;
}
