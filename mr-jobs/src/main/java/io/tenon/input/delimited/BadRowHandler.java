package io.tenon.input.delimited;

import java.io.IOException;

/** What becomes of a bad row. The reader is on that row, and counts it. */
@FunctionalInterface
public interface BadRowHandler {
  BadRowHandler SKIP = (reader, reason) -> {};

  void handle(RowReader reader, String reason) throws IOException;
}
