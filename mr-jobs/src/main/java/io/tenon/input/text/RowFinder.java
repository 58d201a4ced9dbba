package io.tenon.input.text;

import io.tenon.format.RecordScanner;
import io.tenon.input.Chunk;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Finds rows again by their positions, for messages. It uses the {@code wanted} ones up. */
record RowFinder(TextTable table, Deque<Long> wanted, Configuration conf) {
  /** Up to this distance, reading on is quicker than seeking. */
  private static final long NEAR_BYTES = 64 << 10;

  /** See {@link TableSource#rowsAt}. */
  List<List<String>> rowsIn(List<Chunk> chunks, long maxPassedBytes) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (long budget = maxPassedBytes; !wanted.isEmpty(); ) {
      Chunk chunk = chunks.get(Chunk.ordinalOf(wanted.element()));
      boolean seeks = LaidOutFile.of(chunk).text().isPlain();
      long passed = addNear(chunk, seeks ? NEAR_BYTES : budget, rows);
      budget -= seeks ? 0 : passed;
    }
    return rows;
  }

  /**
   * Takes the first wanted position, and those of its chunk that lie within reach of one stream.
   * Returns how much text it has read.
   */
  private long addNear(Chunk chunk, long reachBytes, List<List<String>> rows) throws IOException {
    LaidOutFile file = LaidOutFile.of(chunk);
    long first = wanted.element();
    long offset = first - chunk.position(0);
    long sought = file.text().isPlain() ? offset : 0;
    if (offset - sought > reachBytes) {
      wanted.remove();
      return 0;
    }
    RowFitter fitter = new RowFitter(table, file);
    InputStream in =
        file.text().source(conf).openFrom(chunk.startOffset() + sought, offset - sought);
    try (RecordScanner scanner = file.scan(in, 4 << 10)) {
      do {
        long position = wanted.remove();
        boolean found = scanner.next();
        while (found && first + scanner.recordOffset() < position) {
          found = scanner.next();
        }
        if (found && fitter.accepts(scanner.row())) {
          rows.add(file.withFolderValues(scanner.row().values()));
        }
      } while (!wanted.isEmpty()
          && Chunk.ordinalOf(wanted.element()) == chunk.ordinal()
          && wanted.element() - chunk.position(sought) <= reachBytes);
      return offset - sought + scanner.nextOffset();
    }
  }
}
