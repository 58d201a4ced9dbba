package io.tenon.output.delimited;

import io.tenon.bytes.Slice;
import java.io.IOException;

/**
 * Whole rows for a segment, with their separators.
 *
 * @param last whether the segment is complete after these
 */
public record RowBatch(Slice text, int rows, boolean last) {
  /** Takes a batch, which is valid only during the call. */
  @FunctionalInterface
  public interface Sink {
    void write(Segment segment, RowBatch batch) throws IOException;
  }
}
