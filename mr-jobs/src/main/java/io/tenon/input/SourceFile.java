package io.tenon.input;

import io.tenon.format.Dialect;
import io.tenon.format.OutputDialect;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** One file of a {@link TableSource}. */
public interface SourceFile extends InputFile {

  /** Its values for the input's last columns, which its rows lack. */
  List<String> folderValues();

  /**
   * The dialect of the fields in its {@link Row}s. An output in the same one copies them as they
   * are.
   */
  Dialect dialect();

  /** Whether its values can have a {@link StoredType}. */
  boolean storesTypes();

  /**
   * Where a chunk can end that starts here and has about so many stored bytes. It may lie past the
   * file's end, as it must if the file cannot be split.
   */
  long cutAfter(long start, long storedBytes);

  /** What stands above its header, as an output in this dialect starts with it. */
  String preamble(OutputDialect output, Configuration conf) throws IOException;

  /** How its form changes if an output in this encoding replaces it. */
  List<String> changesIfReplaced(String encoding);

  default List<String> withFolderValues(List<String> row) {
    return folderValues().isEmpty()
        ? row
        : Stream.concat(row.stream(), folderValues().stream()).toList();
  }
}
