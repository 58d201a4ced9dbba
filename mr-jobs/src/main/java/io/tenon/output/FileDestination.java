package io.tenon.output;

import io.tenon.format.UsageException;
import io.tenon.storage.Compression;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One file or workbook, or the numbered ones of a partitioning.
 *
 * @param stale the parts of an earlier partitioning beyond those that are written now
 * @param sheet null unless it is a workbook
 */
record FileDestination(
    String name,
    List<Path> targets,
    List<Path> stale,
    boolean numbered,
    Compression compression,
    @Nullable String sheet)
    implements Destination {

  private static final List<String> OTHER_FORMATS =
      List.of(".xls", ".ods", ".parquet", ".orc", ".avro", ".zip", ".xz", ".7z");

  static FileDestination of(String name, Path path, int parts, OutputSpec spec, Configuration conf)
      throws IOException {
    String extension = Compression.extension(path.getName()).toLowerCase(Locale.ROOT);
    if (OTHER_FORMATS.contains(extension)) {
      throw new UsageException(
          name + ": Tenon does not write " + extension + "; use .csv, .csv.gz, .csv.bz2 or .xlsx");
    }
    Compression compression = Compression.byExtension(path.getName(), conf);
    compression.requireUsable(name, conf);
    String sheet = extension.equals(".xlsx") ? Workbook.sheetName(spec.sheet()) : null;
    FileSystem fs = Locations.fileSystem(path, conf);
    List<Path> targets = new ArrayList<>();
    for (int part = 0; part < Math.max(parts, 1); part++) {
      targets.add(parts == 0 ? path : sibling(path, "" + part, compression));
    }
    // Only an unbroken run of numbers is an earlier partitioning: sales_2021.csv is someone's file.
    List<Path> stale = new ArrayList<>();
    while (parts > 0 && fs.exists(sibling(path, "" + (parts + stale.size()), compression))) {
      stale.add(sibling(path, "" + (parts + stale.size()), compression));
    }
    String folder = name.substring(0, name.lastIndexOf('/') + 1);
    for (Path claimed : Stream.concat(targets.stream(), stale.stream()).toList()) {
      FileStatus status = Locations.statusOrNull(fs, claimed);
      if (status != null && status.isDirectory()) {
        throw new UsageException(
            folder + claimed.getName() + " is a folder, where a file is to be written");
      }
      if (status != null && !spec.overwrite()) {
        throw stale.contains(claimed)
            ? new UsageException(
                folder
                    + claimed.getName()
                    + " looks like a part of an earlier partitioning; --overwrite removes it")
            : Destination.exists(folder + claimed.getName());
      }
    }
    String shown = parts == 0 ? name : folder + targets.get(0).getName();
    if (parts > 1) {
      shown += " to " + targets.get(parts - 1).getName();
    }
    // Writing to a symbolic link replaces the file behind it.
    for (int i = 0; i < targets.size(); i++) {
      targets.set(i, Locations.real(fs, targets.get(i)));
    }
    return new FileDestination(shown, targets, stale, parts > 0, compression, sheet);
  }

  /** {@code c_3.csv.gz} for {@code c.csv.gz}. */
  private static Path sibling(Path path, String number, Compression compression) {
    String name = path.getName();
    int stem = name.length() - Compression.extension(name).length();
    if (!compression.isNone()) {
      stem -= Compression.extension(name.substring(0, stem)).length();
    }
    return Locations.child(
        path.getParent(), name.substring(0, stem) + "_" + number + name.substring(stem));
  }

  @Override
  public List<Path> claims() {
    return Stream.concat(targets.stream(), stale.stream()).toList();
  }

  @Override
  public boolean isConverted() {
    return sheet != null;
  }

  @Override
  public int numbersPerFile() {
    return numbered ? Segment.NUMBERS_PER_PART : Integer.MAX_VALUE;
  }

  @Override
  public void stage(Content content, Publication publication) throws IOException {
    List<Content> files = numbered ? Destination.byPart(content, targets.size()) : List.of(content);
    for (int i = 0; i < files.size(); i++) {
      Path staged = publication.stage(targets.get(i));
      if (sheet == null) {
        files.get(i).moveTo(staged);
      } else {
        try (OutputStream out = Locations.fileSystem(staged, content.conf()).create(staged)) {
          Workbook.write(files.get(i), sheet, name, out);
        }
      }
    }
    stale.forEach(publication::remove);
  }
}
