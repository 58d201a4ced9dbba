package io.tenon.input;

import java.io.IOException;

/** What becomes of a bad row. The reader is on that row, and counts it. */
@FunctionalInterface
public interface BadRowHandler {
  BadRowHandler SKIP = (reader, reason) -> {};

  BadRowHandler FAIL =
      (reader, reason) -> {
        throw reader.error(reason + ". --bad-rows FILE sets such rows aside");
      };

  void handle(RowReader reader, String reason) throws IOException;
}
