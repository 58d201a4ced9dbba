package io.tenon.input;

import io.tenon.format.Dialect;
import io.tenon.format.OutputDialect;
import io.tenon.spec.BadInputException;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** One file of a {@link TableSource}. */
public interface SourceFile extends Serializable {
  /**
   * A type that values have in the file itself, so that their notation is Tenon's own and no matter
   * for a guess.
   */
  enum StoredType {
    /** They are read as ISO 8601. */
    DATE,
    /** They are read with a decimal point. */
    FRACTION
  }

  StoredFile stored();

  String name();

  /** Its values for the input's last columns, which its rows lack. */
  List<String> folderValues();

  /**
   * The dialect of the fields in its {@link Row}s. An output in the same one copies them as they
   * are.
   */
  Dialect dialect();

  /** Whether its values can have a {@link StoredType}. */
  boolean storesTypes();

  /** Whether a value in this column has that type. */
  boolean stores(StoredType type, int column);

  /** Roughly how much text the rows in so many stored bytes make. */
  long textBytes(long storedBytes);

  /**
   * Where a chunk can end that starts here and has about so many stored bytes. It may lie past the
   * file's end, as it must if the file cannot be split.
   */
  long cutAfter(long start, long storedBytes);

  /** What messages call its lines, such as {@code row}. */
  String lineUnit();

  /** What stands above its header, as an output in this dialect starts with it. */
  String preamble(OutputDialect output, Configuration conf) throws IOException;

  /** What it holds besides rows, and so would lose if an output replaced it; null if nothing. */
  @Nullable String lossIfReplaced();

  /** How its form changes if an output in this encoding replaces it. */
  List<String> changesIfReplaced(String encoding);

  default BadInputException errorAt(long line, String cause) {
    return new BadInputException(name(), lineUnit(), line, cause);
  }

  default List<String> withFolderValues(List<String> row) {
    return folderValues().isEmpty()
        ? row
        : Stream.concat(row.stream(), folderValues().stream()).toList();
  }
}
