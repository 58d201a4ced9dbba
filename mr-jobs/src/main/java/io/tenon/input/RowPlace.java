package io.tenon.input;

import io.tenon.spec.BadInputException;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** A row found again by its position, for a message. */
public record RowPlace(SourceFile file, long line, List<String> values) {
  public static RowPlace find(SplitInput input, long position, Configuration conf)
      throws IOException {
    Chunk chunk = input.chunkAt(position);
    return new RowPlace(
        chunk.file(),
        input.input().source().lineOf(chunk, position, conf),
        input.rowAt(position, conf));
  }

  public BadInputException error(String cause) {
    return file.errorAt(line, cause);
  }
}
