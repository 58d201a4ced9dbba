package io.tenon.output;

import io.tenon.format.UsageException;
import io.tenon.storage.Compression;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** Where an output ends up. */
sealed interface Destination permits StreamDestination, FileDestination, FolderDestination {
  /** What the summary calls it. */
  String name();

  /** The files and folders that it will write or remove; none for a stream. */
  List<Path> claims();

  /** Whether the driver reads the rows back to write them in another form. */
  boolean isConverted();

  Compression compression();

  /** See {@link SegmentStyle#numbersPerFile}. */
  int numbersPerFile();

  /** Writes what is to be published, out of sight. */
  void stage(Content content, Publication publication) throws IOException;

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
