package io.tenon.input.delimited;

import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.input.TextFile;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import org.apache.hadoop.conf.Configuration;

/** A row found again by its position, for a message. */
public record RowPlace(TextFile file, long line, List<String> values) {
  public static RowPlace find(SplitInput input, long position, Configuration conf)
      throws IOException {
    try (RowReader rows = open(input, position, conf)) {
      while (rows.next()) {
        if (rows.position() == position) {
          return new RowPlace(rows.chunk().file().text(), rows.line(), rows.row().values());
        }
      }
    }
    throw new BadInputException(
        input.input().name(), input.input().name() + " changed while it was being read");
  }

  /** The values of the rows at these positions, as far as they share the first one's chunk. */
  public static List<List<String>> valuesInFirstChunk(
      SplitInput input, NavigableSet<Long> positions, Configuration conf) throws IOException {
    List<List<String>> values = new ArrayList<>();
    if (!positions.isEmpty()) {
      try (RowReader rows = open(input, positions.first(), conf)) {
        while (values.size() < positions.size() && rows.next()) {
          if (positions.contains(rows.position())) {
            values.add(rows.row().values());
          }
        }
      }
    }
    return values;
  }

  private static RowReader open(SplitInput input, long position, Configuration conf)
      throws IOException {
    return new RowReader(
        input.input(),
        input.chunkAt(position),
        conf,
        RowConverter.NONE,
        BadRowHandler.SKIP,
        bytes -> {});
  }

  /** The line of any record of a chunk. */
  public static long lineOf(long position, Chunk chunk, ReadSpec options, Configuration conf)
      throws IOException {
    try (ChunkText text = new ChunkText(chunk, options, conf, bytes -> {})) {
      return text.lineOf(position);
    }
  }

  public BadInputException error(String cause) {
    return file.errorAt(line, cause);
  }
}
