package io.tenon.output.sink;

import io.tenon.accounts.RunReport;
import io.tenon.format.OutputDialect;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * A format of outputs. It gives tasks their sink, and makes files of their segments in the driver.
 */
public interface SinkFormat {
  /**
   * An output of this format, before any row is read.
   *
   * @param given its name as the user gave it
   * @param name what messages call it
   * @param files those that it will replace, each with what messages call it
   */
  record Placement(String given, String name, Map<Path, String> files, boolean isPartitioned) {}

  /**
   * What one file is to hold: the rows of one output or, if the format {@link #holdsSeveralTables},
   * of several.
   */
  record Tables(String name, List<Content> all, RunReport report) {
    public Content first() {
      return all.get(0);
    }

    /** A copy that has only this part of the first output's rows. */
    public Tables with(Content part) {
      return new Tables(
          name, Stream.concat(Stream.of(part), all.stream().skip(1)).toList(), report);
    }
  }

  TableSink sinkFor(OutputText text, WriteSpec options);

  void write(Tables tables, OutputStream out) throws IOException;

  /**
   * Makes the file at {@code target}, and returns that. If it {@code mayStay}, it may instead
   * return a segment that is the whole file already.
   */
  default Path assemble(Tables tables, Path target, boolean mayStay) throws IOException {
    try (OutputStream out = Locations.create(target, /* durable= */ true, tables.first().conf())) {
      write(tables, out);
    }
    return target;
  }

  /**
   * Whether the driver makes something else of the segments, which are then plain text and need not
   * last.
   */
  default boolean converts() {
    return true;
  }

  /** Whether it stores numbers and dates as such, and so needs {@link ColumnHint}s. */
  default boolean typesValues() {
    return false;
  }

  /** Whether each of its columns has one type, which must be known before the tasks start. */
  default boolean storesValues() {
    return false;
  }

  /**
   * Whether a row may have one more field, with a character for each cell in turn; see {@link
   * SegmentStyle#MARKED}.
   */
  default boolean takesMarks() {
    return false;
  }

  default boolean holdsSeveralTables() {
    return false;
  }

  /** Refuses outputs of one file that cannot share it, or that would lose what it holds now. */
  default void check(List<Placement> ofOneFile, Configuration conf) throws IOException {}

  /** What the output's name makes of the dialect that the options and an input give. */
  default OutputDialect dialect(OutputDialect usual, WriteSpec options) {
    return usual;
  }

  /** What the names of a folder's files end in. */
  default String extension() {
    return "";
  }

  /** How many rows lie whole within the first bytes that {@link #write} gives. */
  default long rowsWithin(Content content, long bytes) throws IOException {
    return 0;
  }

  /** A text that the files of one earlier partitioning share. */
  default String likenessOf(Path file, boolean hasHeader, Configuration conf) throws IOException {
    return "";
  }
}
