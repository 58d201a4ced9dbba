package io.tenon.storage.listing;

import io.tenon.spec.UsageException;
import io.tenon.storage.Descriptors;
import io.tenon.storage.Locations;
import io.tenon.storage.commit.Locks;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Finds the files of an input, in the order of its arguments. */
public record FileLister(Configuration conf, Spool spool, Consumer<String> notices) {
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

  /** The list of files is limited, since every task holds it. */
  private static final int MAX_FILES = 200_000;

  private static final int FILES_PER_MEGABYTE = 560;
  private static final int OTHER_MEGABYTES = 32;

  public List<StoredFile> list(List<String> arguments) throws IOException {
    List<StoredFile> files = new ArrayList<>();
    LakeSearch lakes = new LakeSearch(conf);
    for (String argument : arguments) {
      files.addAll(filesOf(argument, lakes));
      requireFew(files.size());
    }
    for (StoredFile file : files) {
      file.requireClosed(conf);
    }
    return files;
  }

  static void requireFew(int files) {
    if (files > MAX_FILES) {
      throw new UsageException(
          "an input may have at most "
              + Messages.count(MAX_FILES, "file")
              + "; name fewer, or merge them first");
    }
    requireMemoryFor(files);
  }

  /** Refuses so many files, of one input or several, before their list fills the heap. */
  public static void requireMemoryFor(int files) {
    long most = ((Runtime.getRuntime().maxMemory() >> 20) - OTHER_MEGABYTES) * FILES_PER_MEGABYTE;
    if (files > Math.max(most, FILES_PER_MEGABYTE)) {
      throw new UsageException(
          "there is memory to list only %s; raise --memory by 2 MB for each 1,000 more files"
              .formatted(Messages.count(most, "file")));
    }
  }

  /** A path that exists wins over one with a {@code #} part, and either over a glob. */
  private List<StoredFile> filesOf(String argument, LakeSearch lakes) throws IOException {
    List<Integer> ends = new ArrayList<>(List.of(argument.length()));
    for (int hash = argument.lastIndexOf('#', argument.length() - 2);
        hash > 0;
        hash = argument.lastIndexOf('#', hash - 1)) {
      ends.add(hash);
    }
    for (boolean asGlob : new boolean[] {false, true}) {
      for (int end : ends) {
        String place = argument.substring(0, end);
        String inside = end < argument.length() ? argument.substring(end + 1) : null;
        List<StoredFile> files = new ArrayList<>();
        for (StoredFile file : asGlob ? matching(place, lakes) : at(place, inside != null, lakes)) {
          files.addAll(ZipWalk.expand(file, inside, conf, notices));
          requireFew(files.size());
        }
        if (!files.isEmpty()) {
          return files;
        }
      }
    }
    throw new UsageException(argument + " does not exist");
  }

  /**
   * The files at a literal path. Empty if nothing is there, or if it is a folder and only a file
   * will do.
   */
  private List<StoredFile> at(String name, boolean onlyFile, LakeSearch lakes) throws IOException {
    if (name.equals("-")) {
      return saved(spool.save(null), "standard input");
    }
    Path path = Locations.parse(name, conf);
    int descriptor = Descriptors.numberOf(path);
    if (Locations.isDevice(path)
        || (descriptor >= 0 && Locations.statusOrNull(path, conf) != null)) {
      return saved(spool.save(descriptor == 0 ? null : Locations.onDisk(path)), name);
    }
    Locks locks = new Locks(conf, notices);
    locks.awaitPublication(path);
    FileStatus status = Locations.statusOrNull(path, conf);
    if (status == null || (onlyFile && !status.isFile())) {
      return List.of();
    }
    if (status.isFile()) {
      return List.of(StoredFile.of(status, name, StoredFile.Origin.NAMED, Map.of()));
    }
    FolderWalk walk = new FolderWalk(locks, lakes, conf);
    walk.add(new FolderWalk.Found(status, name, List.of(), false));
    List<StoredFile> files = walk.finish(notices);
    if (files.isEmpty()) {
      throw new UsageException(name + " holds no files");
    }
    return files;
  }

  private List<StoredFile> matching(String glob, LakeSearch lakes) throws IOException {
    FolderWalk walk = new FolderWalk(new Locks(conf, notices), lakes, conf);
    new Glob(walk, glob, conf).expand();
    return walk.finish(notices);
  }

  private List<StoredFile> saved(Path copy, String name) throws IOException {
    return List.of(
        StoredFile.of(Locations.status(copy, conf), name, StoredFile.Origin.SAVED, Map.of()));
  }
}
