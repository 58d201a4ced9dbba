package io.tenon.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A name in a folder. Hadoop's listing of a local folder leaves out what it cannot examine; this
 * one keeps it, with the reason.
 *
 * @param status of what a link leads to; null if there is a problem
 */
public record FolderEntry(String name, @Nullable FileStatus status, boolean link, String problem) {
  public static List<FolderEntry> listIn(Path folder, Configuration conf) throws IOException {
    List<FolderEntry> entries = new ArrayList<>();
    if (!Locations.isLocal(folder)) {
      for (FileStatus status : Locations.fileSystem(folder, conf).listStatus(folder)) {
        entries.add(new FolderEntry(status.getPath().getName(), status, false, ""));
      }
      return entries;
    }
    try (DirectoryStream<java.nio.file.Path> names =
        Files.newDirectoryStream(Locations.onDisk(folder))) {
      for (java.nio.file.Path local : names) {
        String name = local.getFileName().toString();
        String encoding = System.getProperty("sun.jnu.encoding");
        FolderEntry entry =
            canBeNamed(local)
                ? of(Locations.of(local), conf)
                : unusable(name, "has a name that is not valid " + encoding + "; rename it");
        entries.add(
            entry != null
                ? entry
                : unusable(name, "was removed while its folder was being listed"));
      }
    } catch (DirectoryIteratorException e) {
      throw e.getCause();
    }
    return entries;
  }

  public boolean isFolder() {
    return status != null && status.isDirectory();
  }

  private static boolean canBeNamed(java.nio.file.Path local) {
    try {
      return java.nio.file.Path.of(local.toString()).equals(local);
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /** Null if nothing has that name. */
  public static @Nullable FolderEntry of(Path path, Configuration conf) throws IOException {
    String name = path.getName();
    boolean link = Locations.isLocal(path) && Files.isSymbolicLink(Locations.onDisk(path));
    try {
      FileStatus status = Locations.status(path, conf);
      return status instanceof LocalDisk.Status local && local.device
          ? unusable(name, "is a pipe or a device, which is read only if it is named on its own")
          : new FolderEntry(name, status, link, "");
    } catch (FileNotFoundException e) {
      return link ? unusable(name, "is a link to nothing") : null;
    } catch (FileSystemException e) {
      return unusable(name, "cannot be examined: " + ErrorMessages.describe(e));
    }
  }

  private static FolderEntry unusable(String name, String problem) {
    return new FolderEntry(name, null, false, problem);
  }
}
