package io.tenon.output;

import io.tenon.output.delimited.Content;
import io.tenon.output.delimited.Segment;
import io.tenon.output.delimited.SinkFormat;
import io.tenon.spec.UsageException;
import io.tenon.storage.FolderEntry;
import io.tenon.storage.Locations;
import io.tenon.storage.commit.Publication;
import io.tenon.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A folder of {@code part-NNNNN} files.
 *
 * @param parts how many a partitioning has; 0 for one from each task
 */
record FolderDestination(String name, Path path, int parts, OutputName format)
    implements Destination {
  private static final String SUCCESS = "_SUCCESS";
  private static final String JOB_OUTPUT =
      "\\.?(part-([mr]-)?\\d{5,}(\\.[a-z0-9]+)?|_SUCCESS)(\\.crc)?";

  static FolderDestination of(String name, Path path, int parts, Configuration conf)
      throws IOException {
    return new FolderDestination(
        name,
        Locations.real(Locations.fileSystem(path, conf), path),
        parts,
        OutputName.of(path.getName(), true, name, conf));
  }

  @Override
  public void requireFree(boolean overwrite, Configuration conf) throws IOException {
    FileSystem fs = Locations.fileSystem(path, conf);
    FileStatus status = Locations.statusOrNull(fs, path);
    if (status == null) {
      return;
    }
    if (!status.isDirectory()) {
      throw new UsageException(name + " is a file, where a folder is to be written");
    }
    if (!overwrite) {
      throw Destination.exists(name);
    }
    if (Locations.isLocal(fs) && !Files.isWritable(Locations.onDisk(path))) {
      throw new UsageException(name + " is read-only, so it cannot be replaced");
    }
    for (FolderEntry entry : FolderEntry.listIn(fs, path)) {
      FileStatus child = entry.status();
      if (child == null || !child.isFile() || entry.link() || !entry.name().matches(JOB_OUTPUT)) {
        throw new UsageException(
            "%s holds %s, which is no job output, so --overwrite will not remove it; choose another folder"
                .formatted(name, Messages.quote(entry.name())));
      }
    }
  }

  @Override
  public List<Path> claims() {
    return List.of(path);
  }

  @Override
  public @Nullable SinkFormat sink() {
    return null;
  }

  @Override
  public int numbersPerFile() {
    return parts > 0 ? Segment.NUMBERS_PER_PART : 1;
  }

  @Override
  public long stage(Content content, Publication publication) throws IOException {
    FileSystem fs = Locations.fileSystem(path, content.conf());

    Path staged = publication.stage(path);
    fs.create(new Path(staged, SUCCESS)).close();
    List<Content> files = parts > 0 ? Destination.byPart(content, parts) : bySegment(content);
    for (int i = 0; i < files.size(); i++) {
      files
          .get(i)
          .moveTo(
              new Path(
                  staged,
                  "part-"
                      + Integer.toString(100_000 + i).substring(1)
                      + format.compression().extension));
    }
    return content.rows();
  }

  private static List<Content> bySegment(Content content) {
    return content.segments().isEmpty()
        ? List.of(content)
        : content.segments().stream().map(segment -> content.with(List.of(segment))).toList();
  }
}
