package io.tenon.input.delimited;

import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** A row found again by its position, for a message. */
public record RowPlace(String file, long line, List<String> values) {
  public static RowPlace find(SplitInput input, long position, Configuration conf)
      throws IOException {
    try (RowReader rows =
        new RowReader(
            input.input(),
            input.chunkAt(position),
            conf,
            RowConverter.NONE,
            BadRowHandler.SKIP,
            bytes -> {})) {
      while (rows.next()) {
        if (rows.position() == position) {
          return new RowPlace(rows.chunk().file().name(), rows.line(), rows.row().values());
        }
      }
    }
    throw new BadInputException(
        input.input().name(), input.input().name() + " changed while it was being read");
  }

  /** The line of any record of a chunk. */
  public static long lineOf(long position, Chunk chunk, ReadSpec options, Configuration conf)
      throws IOException {
    try (ChunkText text = new ChunkText(chunk, options, conf, bytes -> {})) {
      return text.lineOf(position);
    }
  }

  public BadInputException error(String cause) {
    return new BadInputException(file, line, cause);
  }
}
