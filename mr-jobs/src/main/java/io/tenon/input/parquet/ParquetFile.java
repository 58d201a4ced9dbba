package io.tenon.input.parquet;

import io.tenon.format.Dialect;
import io.tenon.format.OutputDialect;
import io.tenon.input.Chunk;
import io.tenon.input.SourceFile;
import io.tenon.parquet.FileRanges;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * One file of a {@link ParquetTable}.
 *
 * @param columns in the table's order
 * @param constants the values of its {@code key=value} folders, which its reader puts in each row
 * @param groups its row groups that have rows, and then one more that marks their end
 * @param textRatio roughly how many bytes of text a stored one makes
 */
record ParquetFile(
    StoredFile stored,
    List<FileColumn> columns,
    List<String> constants,
    List<Group> groups,
    long textRatio)
    implements SourceFile {
  /**
   * Where a row group starts.
   *
   * @param offset the bytes of those before it, which is near enough for placing a task
   * @param row the rows of those before it
   */
  record Group(long offset, long row) implements Serializable {}

  static FileRanges open(StoredFile stored, Configuration conf) throws IOException {
    return new FileRanges(stored.open(conf), stored.name(), stored.length());
  }

  /** The first row group that starts at this offset or later, or the end. */
  int groupFrom(long offset) {
    int found =
        Collections.binarySearch(
            groups, new Group(offset, 0), Comparator.comparingLong(Group::offset));
    return Math.min(found >= 0 ? found : -found - 1, groups.size() - 1);
  }

  long rowsBefore(long offset) {
    return groups.get(groupFrom(offset)).row();
  }

  long rowsIn(Chunk chunk) {
    return rowsBefore(chunk.endOffset()) - rowsBefore(chunk.startOffset());
  }

  /** The number by which a message names a row. */
  long numberOf(Chunk chunk, long position) {
    return rowsBefore(chunk.startOffset()) + position - chunk.position(0) + 1;
  }

  @Override
  public long cutAfter(long start, long storedBytes) {
    int next = groupFrom(start + storedBytes);
    return next == groups.size() - 1 ? stored.length() : groups.get(next).offset();
  }

  ParquetFile withTextRatio(long ratio) {
    return new ParquetFile(stored, columns, constants, groups, ratio);
  }

  @Override
  public long textBytes(long storedBytes) {
    return storedBytes * textRatio;
  }

  @Override
  public List<String> folderValues() {
    return List.of();
  }

  @Override
  public Dialect dialect() {
    return Dialect.CSV;
  }

  @Override
  public boolean storesTypes() {
    return true;
  }

  @Override
  public String lineUnit() {
    return "row";
  }

  @Override
  public @Nullable String lossIfReplaced() {
    return ParquetSignature.isNamedSo(stored) ? null : "its format, which is Parquet";
  }

  @Override
  public String preamble(OutputDialect output, Configuration conf) {
    return "";
  }

  @Override
  public List<String> changesIfReplaced(String encoding) {
    return List.of();
  }
}
