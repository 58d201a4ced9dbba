package io.tenon.output;

import io.tenon.output.sink.Content;
import io.tenon.output.sink.Segment;
import io.tenon.output.sink.SinkFormat;
import io.tenon.spec.UsageException;
import io.tenon.storage.Locations;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.commit.Staging;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One file, or those of a partitioning.
 *
 * @param folder how messages spell the folder that they are in
 * @param path the one file, or the pattern of the parts' names
 * @param files the paths by which users know them
 * @param targets the same after any symbolic link, since writing to one replaces the file behind it
 * @param parts null unless it is a partitioning
 */
record FileDestination(
    String name,
    String folder,
    Path path,
    List<Path> files,
    List<Path> targets,
    @Nullable Parts parts,
    SinkFormat format)
    implements Destination {
  static FileDestination of(
      String name, Path path, @Nullable Parts parts, SinkFormat format, Configuration conf)
      throws IOException {
    String behind = Locations.real(path, conf).getName();
    if (parts == null
        && Compression.byExtension(behind) != Compression.byExtension(path.getName())
        && !Compression.byExtension(behind).isNone()) {
      throw new UsageException(
          name
              + " is a link to "
              + behind
              + ", whose name promises another format; write to that name");
    }
    Path place =
        parts == null
            ? Locations.real(path, conf)
            : Locations.child(Locations.real(path.getParent(), conf), path.getName());
    List<Path> files = parts == null ? List.of(path) : new PartFiles(place).paths(parts);
    String folder = name.substring(0, name.lastIndexOf('/') + 1);
    String shown = parts == null ? name : rangeOf(files, folder);
    Set<Path> targets = new LinkedHashSet<>();
    for (Path file : files) {
      if (!targets.add(Locations.real(file, conf))) {
        throw new UsageException("two of " + shown + " are links to one file");
      }
    }
    return new FileDestination(shown, folder, place, files, List.copyOf(targets), parts, format);
  }

  private static String rangeOf(List<Path> files, String folder) {
    String last = files.size() > 1 ? " to " + files.get(files.size() - 1).getName() : "";
    return files.isEmpty() ? "no file" : folder + files.get(0).getName() + last;
  }

  @Override
  public void requireFree(boolean overwrite, Configuration conf) throws IOException {
    for (int i = 0; i < targets.size(); i++) {
      Path target = targets.get(i);
      FileStatus status = Locations.statusOrNull(target, conf);
      if (status == null) {
        continue;
      }
      if (status.isDirectory()) {
        throw new UsageException(nameOf(i) + " is a folder, where a file is to be written");
      }
      if (Locations.isDevice(target)) {
        throw new UsageException(
            nameOf(i) + " is a pipe or a device, where a file is to be written");
      }
      if (!overwrite) {
        throw Destination.exists(nameOf(i));
      }
    }
  }

  /** What messages call one of its files. */
  private String nameOf(int file) {
    return parts == null ? SinkFormats.fileOf(name) : folder + files.get(file).getName();
  }

  @Override
  public Path anchor() {
    return path;
  }

  @Override
  public List<Path> claims() {
    return targets;
  }

  @Override
  public int numbersPerFile() {
    return parts != null ? Segment.NUMBERS_PER_PART : Integer.MAX_VALUE;
  }

  SinkFormat.Placement placement(String given) {
    Map<Path, String> names = new LinkedHashMap<>();
    targets.forEach(target -> names.put(target, nameOf(names.size())));
    return new SinkFormat.Placement(given, name, names, parts != null);
  }

  @Override
  public long stage(SinkFormat.Tables tables, Staging staging) throws IOException {
    List<Content> contents =
        parts != null
            ? Destination.byPart(tables.first(), targets.size())
            : List.of(tables.first());
    if (parts != null && !files.isEmpty()) {
      staging.claim(new PartFiles(path).stemPath());
    }
    for (int i = 0; i < contents.size(); i++) {
      Path staged = staging.stage(targets.get(i), path);
      staging.substitute(
          targets.get(i), format.assemble(tables.with(contents.get(i)), staged, true));
    }
    return tables.first().rows();
  }

  @Override
  public List<String> partNames() {
    return parts == null ? List.of() : files.stream().map(Path::getName).toList();
  }
}
