package io.tenon.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * What two right results have in common, however they quote and whatever files they use. It shares
 * no code with Tenon.
 *
 * @param valueSum a sum over the rows' hashes, which their order does not change
 * @param keySequence a hash over a sort's keys in the order in which they come
 * @param scatteredKeys the rows of a partitioning whose key is also in an earlier file
 */
record Digest(long rows, long valueSum, long keySequence, long scatteredKeys) {
  static Digest of(Path folder, Task task, boolean headers) throws IOException {
    if (task.writesParquet()) {
      Path parquet = folder.resolve("out.parquet");
      SqlRunner.inDuckDb(
          List.of(
              "COPY (FROM %s) TO %s"
                  .formatted(Engine.sqlText(parquet), Engine.sqlText(folder.resolve("out.csv")))));
      Files.delete(parquet);
    }
    Reading reading = new Reading(task);
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Digest::isData).sorted().toList()) {
        reading.read(file, headers);
      }
    }
    long valueSum = task instanceof Task.Describe ? 0 : reading.valueSum;
    return new Digest(reading.rows, valueSum, reading.keySequence, reading.scatteredKeys);
  }

  private static boolean isData(Path file) {
    return Files.isRegularFile(file) && !file.getFileName().toString().matches("[._].*");
  }

  private static long mix(long hash, long value) {
    long product = (hash ^ value) * 0x9E3779B97F4A7C15L;
    return product ^ product >>> 29;
  }

  private static final class Reading {
    private final boolean[] isSortKey = new boolean[Exports.WIDE_COLUMNS];
    private final boolean partitioned;
    private final char delimiter;
    private byte[] fileOfKey = new byte[0];
    private byte fileNumber;
    private long rows;
    private long valueSum;
    private long keySequence;
    private long scatteredKeys;
    private boolean inHeader;
    private int column;
    private long rowHash;
    private long firstNumber;

    Reading(Task task) {
      partitioned = task instanceof Task.Hash;
      delimiter = task.delimiter();
      for (int key : task.keyColumns()) {
        isSortKey[key] = true;
      }
    }

    void read(Path file, boolean header) throws IOException {
      fileNumber++;
      inHeader = header;
      byte[] buffer = new byte[1 << 16];
      boolean quoted = false;
      byte previous = 0;
      long field = 0;
      try (InputStream in = Files.newInputStream(file)) {
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
          for (int i = 0; i < count; i++) {
            byte b = buffer[i];
            quoted ^= b == '"';
            if (!quoted && (b == delimiter || b == '\n')) {
              endField(field, b == '\n');
              field = 0;
            } else if (b == '"' ? quoted && previous == '"' : quoted || b != '\r') {
              // In base ten for the first column of a partitioning, so that it is the key itself.
              field = partitioned && column == 0 ? field * 10 + b - '0' : field * 257 + b + 1;
            }
            previous = b;
          }
        }
      }
    }

    private void endField(long field, boolean endsRow) {
      firstNumber = column == 0 ? field : firstNumber;
      rowHash = mix(rowHash + 1, field);
      keySequence = isSortKey[column++] && !inHeader ? mix(keySequence + 1, field) : keySequence;
      if (endsRow) {
        if (!inHeader) {
          endRow();
        }
        inHeader = false;
        column = 0;
        rowHash = 0;
      }
    }

    private void endRow() {
      rows++;
      valueSum += rowHash;
      if (partitioned) {
        int key = Math.toIntExact(firstNumber);
        fileOfKey = key < fileOfKey.length ? fileOfKey : Arrays.copyOf(fileOfKey, 2 * key + 1);
        fileOfKey[key] = fileOfKey[key] == 0 ? fileNumber : fileOfKey[key];
        scatteredKeys += fileOfKey[key] == fileNumber ? 0 : 1;
      }
    }
  }
}
