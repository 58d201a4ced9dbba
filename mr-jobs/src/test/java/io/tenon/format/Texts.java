package io.tenon.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Reads text in memory as tasks read a file. */
final class Texts {
  private Texts() {}

  static TextSource source(byte[] text) {
    return (start, end) -> {
      int from = (int) Math.min(start, text.length);
      return new ByteArrayInputStream(text, from, (int) Math.min(end, text.length) - from);
    };
  }

  static List<List<String>> readWhole(String text, Dialect dialect, int bufferBytes)
      throws IOException {
    RecordScanner scanner = scanner(text.getBytes(UTF_8), dialect, 1 << 20, bufferBytes);
    List<List<String>> rows = new ArrayList<>();
    while (scanner.next()) {
      rows.add(scanner.row().values());
    }
    return rows;
  }

  static RecordScanner scanner(byte[] text, Dialect dialect, int maxRecordBytes, int bufferBytes) {
    return new RecordScanner(new ByteArrayInputStream(text), dialect, maxRecordBytes, bufferBytes);
  }

  /** The records that start in a range, found with no knowledge of what other ranges found. */
  static List<List<String>> readRange(
      byte[] text, Dialect dialect, int maxRecordBytes, long start, long end) throws IOException {
    long skipped =
        new RecordBoundary(source(text), dialect, maxRecordBytes, 0, 4, Long.MAX_VALUE)
            .bytesBeforeFirstRecord(start)
            .orElseThrow();
    SplitStream stream = new SplitStream(source(text), start, end);
    stream.skipNBytes(skipped);
    RecordScanner scanner = new RecordScanner(stream, dialect, maxRecordBytes, 32);
    List<List<String>> rows = new ArrayList<>();
    while (scanner.next() && skipped + scanner.recordOffset() < stream.boundary()) {
      rows.add(scanner.row().values());
    }
    return rows;
  }

  static List<List<String>> readSplitAt(byte[] text, Dialect dialect, int maxRecordBytes, int cut)
      throws IOException {
    List<List<String>> rows = readRange(text, dialect, maxRecordBytes, 0, cut);
    rows.addAll(readRange(text, dialect, maxRecordBytes, cut, text.length));
    return rows;
  }

  static String random(Random random, int maxPieces, String... pieces) {
    StringBuilder text = new StringBuilder();
    for (int count = random.nextInt(maxPieces + 1); count > 0; count--) {
      text.append(pieces[random.nextInt(pieces.length)]);
    }
    return text.toString();
  }
}
