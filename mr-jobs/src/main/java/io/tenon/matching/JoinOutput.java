package io.tenon.matching;

import io.tenon.bytes.ByteSink;
import io.tenon.output.sink.OutputId;
import java.io.IOException;

/** Where a task puts the rows of two inputs that it has tried to match. */
public interface JoinOutput {
  OutputId REJECTS = new OutputId("rejects", "unmatched left row");
  OutputId RIGHT_REJECTS = new OutputId("right-rejects", "unmatched right row");

  /** The position of the side that a row lacks. */
  long ABSENT = Long.MAX_VALUE;

  /** Where the next row's text is to be appended. */
  ByteSink begin(OutputId output, long leftPosition, long rightPosition) throws IOException;

  void end() throws IOException;
}
