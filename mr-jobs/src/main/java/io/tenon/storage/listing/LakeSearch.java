package io.tenon.storage.listing;

import io.tenon.storage.FolderEntry;
import io.tenon.storage.Locations;
import io.tenon.storage.Requests;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.jspecify.annotations.Nullable;

/**
 * Refuses an input whose files lie in a table of a {@link LakeFormat}. It looks at each folder once
 * for all of an input's arguments, and needs no further call for one that a walk has listed.
 */
final class LakeSearch {
  /**
   * A folder that no walk has listed.
   *
   * @param inside what messages call the folder of files that has led to it
   * @param isMatch whether it is on a glob's way. There can be many such, so each gets one listing
   */
  private record Unlisted(Path folder, String inside, boolean isMatch) {}

  private final Configuration conf;
  private final Set<Path> listed = new HashSet<>();
  private final Set<Path> climbed = new HashSet<>();

  LakeSearch(Configuration conf) {
    this.conf = conf;
  }

  /** Throws if a folder that a walk has listed is a table. */
  void refuseListed(Path folder, String name, Collection<String> subfolders) throws IOException {
    LakeFormat format = listed.add(folder) ? formatOf(folder, subfolders) : null;
    if (format != null) {
      throw ManagedTables.refusal(name, format.description);
    }
  }

  /** Throws if any folder above these files is a table. */
  void refuseAbove(List<FolderWalk.Found> files) throws IOException {
    List<Unlisted> unlisted = new ArrayList<>();
    Set<Path> folders = new HashSet<>();
    for (FolderWalk.Found file : files) {
      Path folder = file.status().getPath().getParent();
      if (folders.add(folder)) {
        climb(folder, file.folderName(), file.names().size(), unlisted);
        if (Locations.isLocal(folder)) {
          climb(Locations.real(folder, conf), file.folderName(), 0, unlisted);
        }
      }
    }
    Map<Path, LakeFormat> tables = tablesAmong(unlisted);
    for (Unlisted each : unlisted) {
      LakeFormat format = tables.get(each.folder);
      if (format != null) {
        throw ManagedTables.refusalInside(
            each.inside, each.folder.toUri().getPath(), format.description);
      }
    }
  }

  /** The first {@code matches} folders on the way up belong to the input as it was named. */
  private void climb(Path start, String name, int matches, List<Unlisted> unlisted) {
    int steps = 0;
    for (Path folder = start; folder != null && climbed.add(folder); folder = folder.getParent()) {
      if (!listed.contains(folder)) {
        unlisted.add(new Unlisted(folder, name, steps < matches));
      }
      steps++;
    }
  }

  private Map<Path, LakeFormat> tablesAmong(List<Unlisted> unlisted) throws IOException {
    Map<Path, LakeFormat> tables = new ConcurrentHashMap<>();
    IOConsumer<Unlisted> examine =
        each -> {
          LakeFormat format = formatOf(each.folder, subfoldersOf(each));
          if (format != null) {
            tables.put(each.folder, format);
          }
        };
    if (unlisted.isEmpty() || Locations.isLocal(unlisted.get(0).folder)) {
      IOConsumer.forEach(unlisted, examine);
    } else {
      Requests.forEach(unlisted, examine);
    }
    return tables;
  }

  /** A parent may be huge or closed to listing, so it is asked only for the names that matter. */
  private List<String> subfoldersOf(Unlisted each) throws IOException {
    if (each.isMatch && !Locations.isLocal(each.folder)) {
      try {
        return FolderWalk.subfoldersAmong(FolderEntry.listIn(each.folder, conf));
      } catch (IOException e) {
        throwIfInterrupted(e);
      }
    }
    List<String> subfolders = new ArrayList<>();
    for (LakeFormat format : LakeFormat.values()) {
      if (isFolder(Locations.child(each.folder, format.subfolder))) {
        subfolders.add(format.subfolder);
      }
    }
    return subfolders;
  }

  private boolean isFolder(Path path) throws IOException {
    if (Locations.isLocal(path)) {
      return Locations.onDisk(path).toFile().isDirectory();
    }
    try {
      return Locations.status(path, conf).isDirectory();
    } catch (IOException e) {
      throwIfInterrupted(e);
      return false;
    }
  }

  private @Nullable LakeFormat formatOf(Path folder, Collection<String> subfolders)
      throws IOException {
    for (LakeFormat format : LakeFormat.values()) {
      if (subfolders.contains(format.subfolder)
          && (!format.needsProof()
              || holdsProof(Locations.child(folder, format.subfolder), format))) {
        return format;
      }
    }
    return null;
  }

  /** Stops at the first file that proves a table, since the subfolder can have very many. */
  private boolean holdsProof(Path subfolder, LakeFormat format) throws IOException {
    try {
      if (Locations.isLocal(subfolder)) {
        try (DirectoryStream<java.nio.file.Path> proofs =
            Files.newDirectoryStream(
                Locations.onDisk(subfolder),
                file -> format.isProvenBy(file.getFileName().toString()))) {
          return proofs.iterator().hasNext();
        } catch (DirectoryIteratorException e) {
          throw e.getCause();
        }
      }
      RemoteIterator<FileStatus> files =
          Locations.fileSystem(subfolder, conf).listStatusIterator(subfolder);
      while (files.hasNext()) {
        if (format.isProvenBy(files.next().getPath().getName())) {
          return true;
        }
      }
    } catch (IOException e) {
      throwIfInterrupted(e);
    }
    return false;
  }

  /**
   * A user often has no right to look above an input. Each store says so with an exception of its
   * own, so any other failure counts as that.
   */
  private static void throwIfInterrupted(IOException failure) throws InterruptedIOException {
    if (failure instanceof InterruptedIOException interrupted) {
      throw interrupted;
    }
  }
}
