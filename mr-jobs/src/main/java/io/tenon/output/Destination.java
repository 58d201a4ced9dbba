package io.tenon.output;

import io.tenon.output.sink.Content;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.WrittenSegment;
import io.tenon.spec.UsageException;
import io.tenon.storage.commit.Staging;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Where an output ends up. */
sealed interface Destination permits StreamDestination, FileDestination, FolderDestination {
  /** What the summary calls it. */
  String name();

  /** The files or the folder that it will write; none for a stream. */
  default List<Path> claims() {
    return List.of();
  }

  /** The path near which it is staged, so that a rename can publish it; null for a stream. */
  default @Nullable Path anchor() {
    return null;
  }

  /** The names of a partitioning's files, within their folder. */
  default List<String> partNames() {
    return List.of();
  }

  SinkFormat format();

  /** See {@link SegmentStyle#numbersPerFile}. */
  int numbersPerFile();

  /** Writes what is to be published, out of sight. Returns how many rows it took. */
  long stage(SinkFormat.Tables tables, Staging staging) throws IOException;

  /**
   * Refuses to replace what it must not. Things may change while the job runs, so it is asked
   * twice.
   */
  default void requireFree(boolean overwrite, Configuration conf) throws IOException {}

  /** The contents of each of a partitioning's files. */
  static List<Content> byPart(Content whole, int parts) {
    List<List<WrittenSegment>> segments = new ArrayList<>();
    for (int part = 0; part < parts; part++) {
      segments.add(new ArrayList<>());
    }
    for (WrittenSegment segment : whole.segments()) {
      segments.get(segment.segment().number() / Segment.NUMBERS_PER_PART).add(segment);
    }
    return segments.stream().map(whole::with).toList();
  }

  static UsageException exists(String name) {
    return new UsageException(name + " already exists; give --overwrite to replace it");
  }
}
