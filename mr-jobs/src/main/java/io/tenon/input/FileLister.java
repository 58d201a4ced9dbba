package io.tenon.input;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Phrases;
import io.tenon.format.UsageException;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Finds the files of an input: in argument order, then by name. */
public final class FileLister {
  /** Saves a stream, which can be read only once, where tasks can read it. */
  @FunctionalInterface
  public interface Spool {
    /** Null stands for standard input. */
    Path save(java.nio.file.@Nullable Path device) throws IOException;
  }

  /** Every task holds the list of files. */
  static final int MAX_FILES = 200_000;

  private final Configuration conf;
  private final Spool spool;
  private final List<StoredFile> files = new ArrayList<>();

  private FileLister(Configuration conf, Spool spool) {
    this.conf = conf;
    this.spool = spool;
  }

  public static List<StoredFile> list(List<String> arguments, Configuration conf, Spool spool)
      throws IOException {
    FileLister lister = new FileLister(conf, spool);
    for (String argument : arguments) {
      lister.add(argument);
    }
    return lister.files;
  }

  private void add(String argument) throws IOException {
    if (argument.equals("-")) {
      addSpooled(spool.save(null), "standard input");
      return;
    }
    Path path = Locations.parse(argument, conf);
    FileSystem fs = Locations.fileSystem(path, conf);
    if (Locations.isDevice(fs, path)) {
      addSpooled(spool.save(Locations.onDisk(path)), argument);
      return;
    }
    int before = files.size();
    FileStatus status = Locations.statusOrNull(fs, path);
    if (status == null) {
      addGlob(fs, path, argument);
    } else {
      addTree(fs, status, argument, false);
    }
    if (files.size() == before) {
      throw new UsageException(argument + (status == null ? " does not exist" : " holds no files"));
    }
  }

  private void addSpooled(Path copy, String name) throws IOException {
    long length = Locations.fileSystem(copy, conf).getFileStatus(copy).getLen();
    files.add(new StoredFile(copy.toUri(), name, length, false));
  }

  private void addGlob(FileSystem fs, Path path, String argument) throws IOException {
    // The working folder's own name is no part of the pattern.
    String folder = fs.getWorkingDirectory().toUri().getPath() + "/";
    String full = path.toUri().getPath();
    boolean relative = !argument.contains(folder) && full.startsWith(folder);
    String literal = relative ? folder.replaceAll("[\\\\*?\\[\\]{}]", "\\\\$0") : "";
    String pattern = literal + full.substring(relative ? folder.length() : 0);
    FileStatus[] matches;
    try {
      matches =
          fs.globStatus(new Path(path.toUri().getScheme(), path.toUri().getAuthority(), pattern));
    } catch (IOException | IllegalArgumentException e) {
      throw new UsageException(
          argument + " does not exist, and is no usable glob: " + e.getMessage());
    }
    boolean wantsHidden = isHidden(path.getName());
    for (FileStatus match : byName(requireNonNullElse(matches, new FileStatus[0]))) {
      String name = match.getPath().toUri().getPath();
      if (wantsHidden || !isHidden(match.getPath().getName())) {
        addTree(fs, match, relative ? name.substring(folder.length()) : name, true);
      }
    }
  }

  private void addTree(FileSystem fs, FileStatus status, String name, boolean listed)
      throws IOException {
    if (status.isFile()) {
      if (files.size() == MAX_FILES) {
        throw new UsageException("an input may have at most " + Phrases.count(MAX_FILES, "file"));
      }
      files.add(new StoredFile(status.getPath().toUri(), name, status.getLen(), listed));
      return;
    }
    for (FileStatus child : byName(fs.listStatus(status.getPath()))) {
      String childName = child.getPath().getName();
      if (!isHidden(childName)) {
        addTree(fs, child, name + (name.endsWith("/") ? "" : "/") + childName, true);
      }
    }
  }

  private static List<FileStatus> byName(FileStatus[] statuses) {
    List<FileStatus> sorted = new ArrayList<>(List.of(statuses));
    sorted.sort(Comparator.comparing(status -> status.getPath().toUri().getPath()));
    return sorted;
  }

  /** Hadoop's markers and work in progress, dot files, and the lock files of spreadsheets. */
  private static boolean isHidden(String name) {
    return name.startsWith(".") || name.startsWith("_") || name.startsWith("~$");
  }
}
