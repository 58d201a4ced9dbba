package io.tenon.join.rules;

import io.tenon.bytes.ByteSink;
import io.tenon.output.delimited.OutputRole;
import java.io.IOException;

/** Where a {@link Joiner} puts its rows. */
public interface JoinOutput {
  /** The kinds of row that a join writes. */
  enum Lane {
    JOINED(OutputRole.OUTPUT),
    RIGHT_ONLY(OutputRole.OUTPUT),
    REJECTS(OutputRole.REJECTS),
    RIGHT_REJECTS(OutputRole.RIGHT_REJECTS);

    public final OutputRole role;

    Lane(OutputRole role) {
      this.role = role;
    }
  }

  /** The position of the side that a row lacks. */
  long ABSENT = Long.MAX_VALUE;

  /** Where the next row's text is to be appended. */
  ByteSink begin(Lane lane);

  void end(Lane lane, long leftPosition, long rightPosition) throws IOException;

  void finish() throws IOException;
}
