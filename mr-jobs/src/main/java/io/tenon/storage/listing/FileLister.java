package io.tenon.storage.listing;

import io.tenon.spec.UsageException;
import io.tenon.storage.Descriptors;
import io.tenon.storage.Locations;
import io.tenon.storage.commit.Locks;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Finds the files of an input, in the order of its arguments. */
public final class FileLister {
  /** Saves a stream, which can be read only once, where tasks can read it. */
  @FunctionalInterface
  public interface Spool {
    /** Null stands for standard input. */
    Path save(java.nio.file.@Nullable Path device) throws IOException;
  }

  /** For callers that have nowhere to save a stream. */
  public static final Spool NO_STREAMS =
      device -> {
        throw new UsageException(
            "a pipe or standard input cannot be read here; save it to a file first");
      };

  /** Every task holds the list of files. */
  private static final int MAX_FILES = 200_000;

  private FileLister() {}

  public static List<StoredFile> list(
      List<String> arguments, Configuration conf, Spool spool, Consumer<String> notices)
      throws IOException {
    List<StoredFile> files = new ArrayList<>();
    for (String argument : arguments) {
      files.addAll(filesOf(argument, conf, spool, notices));
      requireFew(files.size());
    }
    for (StoredFile file : files) {
      file.requireClosed(conf);
    }
    return files;
  }

  static void requireFew(int files) {
    if (files > MAX_FILES) {
      throw new UsageException("an input may have at most " + Messages.count(MAX_FILES, "file"));
    }
  }

  private static List<StoredFile> filesOf(
      String argument, Configuration conf, Spool spool, Consumer<String> notices)
      throws IOException {
    if (argument.equals("-")) {
      return saved(spool.save(null), "standard input", conf);
    }
    Path path = Locations.parse(argument, conf);
    FileSystem fs = Locations.fileSystem(path, conf);
    int descriptor = Descriptors.numberOf(fs, path);
    if (Locations.isDevice(fs, path) || (descriptor >= 0 && fs.exists(path))) {
      return saved(spool.save(descriptor == 0 ? null : Locations.onDisk(path)), argument, conf);
    }
    Locks locks = new Locks(conf, notices);
    locks.settle(path);
    FileStatus status = Locations.statusOrNull(fs, path);
    if (status != null && status.isFile()) {
      return List.of(StoredFile.of(status, argument, StoredFile.Origin.NAMED));
    }
    FolderWalk walk = new FolderWalk(fs, locks);
    if (status != null) {
      walk.addFolder(status, argument);
    } else {
      new Glob(walk, fs, argument).expand(path);
    }
    List<StoredFile> files = walk.finish(notices);
    if (files.isEmpty()) {
      throw new UsageException(argument + (status == null ? " does not exist" : " holds no files"));
    }
    return files;
  }

  private static List<StoredFile> saved(Path copy, String name, Configuration conf)
      throws IOException {
    return List.of(
        StoredFile.of(
            Locations.fileSystem(copy, conf).getFileStatus(copy), name, StoredFile.Origin.SAVED));
  }
}
