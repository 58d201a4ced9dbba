package io.tenon.input.text;

import io.tenon.format.RecordBoundary;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import io.tenon.format.TextSource;
import io.tenon.spec.ReadSpec;
import java.io.IOException;
import java.util.OptionalLong;

/** Finds where the records start that {@code --footer} leaves out. */
final class Footer {
  private static final int FIRST_TAIL_BYTES = 16 << 10;

  private Footer() {}

  /** The footer's offset in the file's text. A file that cannot be split is read through once. */
  static long offset(LaidOutFile file, TextSource source) throws IOException {
    if (file.options().footerRecords() == 0) {
      return TextSource.END;
    }
    long dataOffset = file.layout().dataOffset();
    if (file.isSplittable()) {
      RecordBoundary boundary = file.boundary(source, Long.MAX_VALUE);
      long length = file.text().stored().length();
      for (long tail = FIRST_TAIL_BYTES; length - tail > dataOffset; tail *= 16) {
        OptionalLong skipped = boundary.bytesBeforeFirstRecord(length - tail);
        if (skipped.isEmpty()) {
          return TextSource.END;
        }
        OptionalLong found = find(file, source, length - tail, skipped.getAsLong());
        if (found.isPresent()) {
          return found.getAsLong();
        }
      }
    }
    return find(file, source, 0, dataOffset).orElse(dataOffset);
  }

  private static OptionalLong find(LaidOutFile file, TextSource source, long start, long skipped)
      throws IOException {
    ReadSpec options = file.options();
    long[] lastOffsets = new long[options.footerRecords()];
    long count = 0;
    boolean severalColumns = false;
    try (RecordScanner scanner = file.scan(source.openFrom(start, skipped), 64 << 10)) {
      while (scanner.next()) {
        Row row = scanner.row();
        if (row.defect().endsScan()) {
          // A broken record must be reported, not swallowed as a footer.
          return OptionalLong.of(TextSource.END);
        }
        severalColumns |= row.size() > 1;
        // Among wider rows, a line with no value is no footer, however it is quoted.
        boolean blank = row.firstFilled() < 0 || (severalColumns && hasNoValue(row));
        if (!blank || (!row.isComment() && options.countsBlankRow(row.isEmptyLine()))) {
          lastOffsets[(int) (count++ % lastOffsets.length)] =
              start + skipped + scanner.recordOffset();
        }
      }
    }
    return count < lastOffsets.length
        ? OptionalLong.empty()
        : OptionalLong.of(lastOffsets[(int) (count % lastOffsets.length)]);
  }

  private static boolean hasNoValue(Row row) {
    for (int field = 0; field < row.size(); field++) {
      if (!row.isBlank(field) && !row.isQuotedBlank(field)) {
        return false;
      }
    }
    return true;
  }
}
