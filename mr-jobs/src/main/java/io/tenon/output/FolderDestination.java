package io.tenon.output;

import io.tenon.output.sink.Content;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SinkFormat;
import io.tenon.spec.UsageException;
import io.tenon.storage.FolderEntry;
import io.tenon.storage.Locations;
import io.tenon.storage.StoreKind;
import io.tenon.storage.commit.Staging;
import io.tenon.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A folder of {@code part-NNNNN} files or, by value, of Hive's {@code key=value} folders with one
 * each.
 *
 * @param parts null for a file from each task
 * @param refilled whether its files are replaced one by one, since the folder cannot be renamed
 *     into place
 */
record FolderDestination(
    String name, Path path, @Nullable Parts parts, SinkFormat format, Path anchor, boolean refilled)
    implements Destination {
  private static final String JOB_OUTPUT =
      "\\.?(part-([mr]-)?\\d{5,}(\\.[a-z0-9]+)?|_SUCCESS)(\\.crc)?";

  static FolderDestination of(String name, Path path, @Nullable Parts parts, Configuration conf)
      throws IOException {
    Path real = Locations.real(path, conf);
    if (real.isRoot()) {
      throw new UsageException(name + " cannot be an output");
    }
    boolean stays = StoreKind.of(real) == StoreKind.HDFS && mustStay(real, conf);
    SinkFormat format = SinkFormats.ofFolder(path.getName(), name, conf);
    Path anchor = stays ? new Path(real, Staging.MARKER) : real;
    boolean refilled = stays || StoreKind.of(real) == StoreKind.OBJECTS;
    return new FolderDestination(name, real, parts, format, anchor, refilled);
  }

  /**
   * Whether a folder made beside this one would lack its key, policy or snapshots. The root of an
   * encryption zone is recognised by having a trash of its own.
   */
  private static boolean mustStay(Path folder, Configuration conf) throws IOException {
    FileSystem fs = Locations.fileSystem(folder, conf);
    FileStatus status = Locations.statusOrNull(folder, conf);
    return status != null
        && status.isDirectory()
        && (status.isSnapshotEnabled()
            || status.isErasureCoded()
            || fs.getFileStatus(folder.getParent()).isErasureCoded()
            || (status.isEncrypted()
                && !fs.getTrashRoot(folder)
                    .equals(fs.getTrashRoot(new Path(folder, Staging.MARKER)))));
  }

  @Override
  public void requireFree(boolean overwrite, Configuration conf) throws IOException {
    FileStatus status = Locations.statusOrNull(path, conf);
    if (status == null) {
      return;
    }
    if (!status.isDirectory()) {
      throw new UsageException(name + " is a file, where a folder is to be written");
    }
    if (!overwrite) {
      throw Destination.exists(name);
    }
    if (Locations.isLocal(path) && !Files.isWritable(Locations.onDisk(path))) {
      throw new UsageException(name + " is read-only, so it cannot be replaced");
    }
    requireJobOutput(
        path, "", parts instanceof Parts.Valued valued ? valued.columns() : List.of(), conf);
  }

  /**
   * Refuses a folder that holds anything but a job's output. A subfolder passes only if it is named
   * for these columns, and is not the output of another run.
   */
  private void requireJobOutput(
      Path folder, String prefix, List<String> columns, Configuration conf) throws IOException {
    for (FolderEntry entry : FolderEntry.listIn(folder, conf)) {
      if (refilled && Staging.outlastsRefill(entry.name())) {
        continue;
      }
      FileStatus child = entry.link() ? null : entry.status();
      if (child != null
          && child.isDirectory()
          && !columns.isEmpty()
          && entry.name().startsWith(ValueNames.keyOf(columns.get(0)))) {
        requireJobOutput(
            child.getPath(), prefix + entry.name() + "/", columns.subList(1, columns.size()), conf);
      } else if (child == null
          || !child.isFile()
          || !entry.name().matches(JOB_OUTPUT)
          || (!prefix.isEmpty() && entry.name().equals(Staging.MARKER))) {
        throw new UsageException(
            "%s holds %s, which this command would not have written, so --overwrite will not remove it; choose another folder"
                .formatted(name, Messages.quote(prefix + entry.name())));
      }
    }
  }

  @Override
  public List<Path> claims() {
    return List.of(path);
  }

  @Override
  public int numbersPerFile() {
    return parts != null ? Segment.NUMBERS_PER_PART : 1;
  }

  @Override
  public long stage(SinkFormat.Tables tables, Staging staging) throws IOException {
    Content content = tables.first();
    // A partitioning without any part still gets one file, which keeps the header.
    int count = parts == null ? 0 : parts.count();
    boolean inParts = count > 0;
    List<Content> contents = inParts ? Destination.byPart(content, count) : bySegment(content);
    List<String> names =
        inParts
            ? partNames()
            : IntStream.range(0, contents.size()).mapToObj(this::fileName).toList();
    FileSystem fs = Locations.fileSystem(path, content.conf());
    if (refilled) {
      staging.refill(path, anchor);
      for (int i = 0; i < names.size(); i++) {
        Path target = Locations.child(path, names.get(i));
        staging.substitute(
            target,
            format.assemble(tables.with(contents.get(i)), staging.stage(target, path), true));
      }
      fs.create(staging.stage(new Path(path, Staging.MARKER), path)).close();
    } else {
      Path staged = staging.stage(path, path);
      for (int i = 0; i < names.size(); i++) {
        Path file = Locations.child(staged, names.get(i));
        fs.mkdirs(file.getParent());
        format.assemble(tables.with(contents.get(i)), file, false);
      }
      fs.create(new Path(staged, Staging.MARKER)).close();
    }
    return content.rows();
  }

  @Override
  public List<String> partNames() {
    return parts instanceof Parts.Valued valued
        ? ValueNames.folders(valued).stream()
            .map(folders -> String.join("/", folders) + "/" + fileName(0))
            .toList()
        : IntStream.range(0, parts == null ? 0 : parts.count()).mapToObj(this::fileName).toList();
  }

  private String fileName(int number) {
    return "part-" + Integer.toString(100_000 + number).substring(1) + format.extension();
  }

  private static List<Content> bySegment(Content content) {
    return content.segments().isEmpty()
        ? List.of(content)
        : content.segments().stream().map(segment -> content.with(List.of(segment))).toList();
  }
}
