package io.tenon.job;

import io.tenon.format.OutputDialect;
import io.tenon.input.delimited.BadRowHandler;
import io.tenon.input.delimited.RowReader;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.RowBuffer;
import io.tenon.output.delimited.Segment;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes a task's bad rows, whole, as {@code file,line,reason,record}. */
final class BadRowLog implements BadRowHandler {

  private final RowBatch.Sink sink;
  private @Nullable RowBuffer out;

  BadRowLog(RowBatch.Sink sink) {
    this.sink = sink;
  }

  @Override
  public void handle(RowReader reader, String reason) throws IOException {
    if (out == null) {
      // A task reads consecutive chunks, so any of their ranks puts its segment in input order.
      out =
          new RowBuffer(
              new Segment(OutputId.BAD_ROWS, reader.chunk().rank()), OutputDialect.CSV, sink);
    }
    reader.describeBadRow(reason, out.text());
    out.endRow();
  }

  void finish() throws IOException {
    if (out != null) {
      out.finish();
    }
  }
}
