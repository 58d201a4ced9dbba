package io.tenon.input;

import io.tenon.format.Columns;
import io.tenon.format.OutputDialect;
import io.tenon.format.Row;
import io.tenon.key.codec.Nulls;
import io.tenon.spec.ReadSpec;
import io.tenon.value.ValueType;
import java.io.IOException;
import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * The files of one input as rows, in one format. It travels to the tasks. A format gives only the
 * columns that its files hold; those of {@code key=value} folders are added above it.
 */
public interface TableSource extends Serializable {
  /** Receives a sampled row. It may throw {@link BadValueException} to pass the row over. */
  @FunctionalInterface
  interface Visitor {
    void visit(Row row, long position);
  }

  /**
   * What a format makes of its readers' evidence.
   *
   * @param usedWidth how many columns have a value, if the first rows hid some; else 0
   */
  record Verdict(int usedWidth, List<String> remarks) {}

  /** What messages call it. */
  String name();

  ReadSpec options();

  /** The files' own columns, and then those of their folders. */
  Columns columns();

  List<? extends SourceFile> files();

  /** A copy without the list of files, for a task whose chunks bring their own. */
  TableSource withoutFiles();

  ChunkReader open(Chunk chunk, ChunkReader.Request request, Configuration conf) throws IOException;

  /**
   * The first well-formed rows, with their folders' values. The job reports what is wrong with
   * others.
   */
  List<List<String>> firstRows(int count, Configuration conf) throws IOException;

  /**
   * Visits about so many rows, spread evenly over the chunks, and the same ones each time. Other
   * columns than the wanted ones may be empty.
   */
  void sample(
      List<Chunk> chunks, int rows, IntPredicate isWanted, Configuration conf, Visitor visitor)
      throws IOException;

  /**
   * The rows at these ascending positions, with their folders' values. Where a file cannot seek, it
   * gives up on those that lie behind more than {@code maxPassedBytes} of other rows.
   */
  List<List<String>> rowsAt(
      List<Chunk> chunks, Collection<Long> positions, long maxPassedBytes, Configuration conf)
      throws IOException;

  /** The number by which a message names the row at this position. */
  long lineOf(Chunk chunk, long position, Configuration conf) throws IOException;

  /** How many lines a chunk adds to its file, once it has been read. */
  long linesIn(Chunk chunk, ChunkEvidence evidence, Configuration conf) throws IOException;

  /** Throws unless the readers of all chunks have read each file whole, and left no doubt. */
  Verdict verify(List<Chunk> chunks, List<ChunkEvidence> evidence, Configuration conf)
      throws IOException;

  /** For {@code --explain}: how its files are read. */
  List<String> describe();

  /** The options that, added to the given ones, would leave nothing about its layout to a guess. */
  List<String> pins();

  /** Whether a value of this column has that type in its file. */
  default boolean stores(InputFile.StoredType type, int column) {
    return files().stream().anyMatch(file -> file.stores(type, column));
  }

  /** The type that all its files store a column with; null if they hold only its text. */
  default @Nullable ValueType storedTypeOf(int column) {
    return null;
  }

  /**
   * The stored type, or null if an option gives the column another. A column that keeps its type
   * needs no check.
   */
  default @Nullable ValueType keptTypeOf(int column) {
    return null;
  }

  default Nulls nulls() {
    return Nulls.inText(options().nulls());
  }

  /** Whether a reader must count a file's earlier lines to name one of its own. */
  default boolean countsLines() {
    return true;
  }

  /** The delimiter that a text output takes over; null if the files suggest none. */
  default @Nullable String delimiter() {
    return null;
  }

  /** Whether a text output goes without quotes, as this input does. */
  default boolean isUnquoted() {
    return false;
  }

  /**
   * The columns' names as the header has them, quotes included, if an output in this dialect can
   * copy that.
   */
  default Map<String, String> rawNames(OutputDialect output) {
    return Map.of();
  }
}
