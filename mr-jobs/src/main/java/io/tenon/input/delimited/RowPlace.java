package io.tenon.input.delimited;

import io.tenon.format.RecordScanner;
import io.tenon.format.TextSource;
import io.tenon.input.Chunk;
import io.tenon.input.Input;
import io.tenon.input.InputFile;
import io.tenon.input.SplitInput;
import io.tenon.input.TextFile;
import io.tenon.spec.BadInputException;
import io.tenon.spec.ReadSpec;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** A row found again by its position, for a message. */
public record RowPlace(TextFile file, long line, List<String> values) {
  /** So far, reading on is quicker than seeking. */
  private static final long NEAR_BYTES = 64 << 10;

  public static RowPlace find(SplitInput input, long position, Configuration conf)
      throws IOException {
    Chunk chunk = input.chunkAt(position);
    return new RowPlace(
        chunk.file().text(),
        lineOf(position, chunk, input.input().options(), conf),
        valuesAt(input, position, conf));
  }

  public static List<String> valuesAt(SplitInput input, long position, Configuration conf)
      throws IOException {
    List<List<String>> rows = valuesAt(input, List.of(position), Long.MAX_VALUE, conf);
    if (rows.isEmpty()) {
      throw new BadInputException(
          input.input().name(), input.input().name() + " changed while it was being read");
    }
    return rows.get(0);
  }

  /**
   * The values of the rows at these ascending positions. Where a file cannot seek, it gives up on
   * the rows that lie behind more than {@code maxPassedBytes} of other text in all.
   */
  public static List<List<String>> valuesAt(
      SplitInput input, Collection<Long> positions, long maxPassedBytes, Configuration conf)
      throws IOException {
    List<List<String>> rows = new ArrayList<>();
    Deque<Long> wanted = new ArrayDeque<>(positions);
    for (long budget = maxPassedBytes; !wanted.isEmpty(); ) {
      Chunk chunk = input.chunkAt(wanted.element());
      boolean seeks = chunk.file().text().isPlain();
      long passed = addNear(chunk, input.input(), wanted, seeks ? NEAR_BYTES : budget, rows, conf);
      budget -= seeks ? 0 : passed;
    }
    return rows;
  }

  /**
   * Takes the first wanted position, and those of its chunk that lie within reach of one stream.
   * Returns how much text it has read.
   */
  private static long addNear(
      Chunk chunk,
      Input input,
      Deque<Long> wanted,
      long reachBytes,
      List<List<String>> rows,
      Configuration conf)
      throws IOException {
    InputFile file = chunk.file();
    long first = wanted.element();
    long offset = first - chunk.position(0);
    long sought = file.text().isPlain() ? offset : 0;
    if (offset - sought > reachBytes) {
      wanted.remove();
      return 0;
    }
    RowShape shape = new RowShape(input, file);
    try (InputStream in =
        file.text().source(conf).open(chunk.startOffset() + sought, TextSource.END)) {
      in.skipNBytes(offset - sought);
      RecordScanner scanner =
          new RecordScanner(in, file.layout().dialect(), input.options().maxRecordBytes(), 4 << 10);
      do {
        long position = wanted.remove();
        boolean found = scanner.next();
        while (found && first + scanner.recordOffset() < position) {
          found = scanner.next();
        }
        if (found && shape.accepts(scanner.row())) {
          rows.add(scanner.row().values());
        }
      } while (!wanted.isEmpty()
          && Chunk.ordinalOf(wanted.element()) == chunk.ordinal()
          && wanted.element() - chunk.position(sought) <= reachBytes);
      return offset - sought + scanner.nextOffset();
    }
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
