package io.tenon.output;

import io.tenon.storage.Locations;
import io.tenon.storage.Workspace;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Renames finished outputs into place: all of them or, by undoing the renames, none. */
final class Publication {
  /** {@code staged} is null when the target is only to be removed. */
  private record Change(@Nullable Path staged, Path target) {}

  @FunctionalInterface
  private interface Undo {
    void run() throws IOException;
  }

  private final Workspace workspace;
  private final Configuration conf;
  private final boolean overwrite;
  private final List<Change> changes = new ArrayList<>();
  private final Deque<Undo> undos = new ArrayDeque<>();

  Publication(Workspace workspace, boolean overwrite, Configuration conf) {
    this.workspace = workspace;
    this.overwrite = overwrite;
    this.conf = conf;
  }

  /** The hidden path at which to write what will become {@code target}. */
  Path stage(Path target) throws IOException {
    Path staged = new Path(workspace.folderNear(target), "staged-" + changes.size());
    changes.add(new Change(staged, target));
    return staged;
  }

  void remove(Path target) {
    changes.add(new Change(null, target));
  }

  /**
   * Holds the workspace's lock, so that an interrupt comes before all the renames or after them.
   */
  void publish() throws IOException {
    synchronized (workspace) {
      if (Thread.interrupted()) {
        throw new InterruptedIOException();
      }
      try {
        for (int i = 0; i < changes.size(); i++) {
          apply(changes.get(i), "replaced-" + i);
        }
      } catch (IOException | RuntimeException e) {
        undoAll(e);
        throw e;
      }
    }
  }

  private void apply(Change change, String backupName) throws IOException {
    Path target = change.target();
    Path staged = change.staged();
    FileSystem fs = Locations.fileSystem(target, conf);
    if (fs.exists(target)) {
      if (!overwrite) {
        throw Destination.exists(target.getName());
      }
      Path backup = new Path(workspace.folderNear(target), backupName);
      if (staged != null) {
        copyPermissions(fs, target, staged);
      }
      if (staged != null && Locations.isLocal(fs) && link(backup, target)) {
        // At no moment is the name missing, which matters when the output is also the input.
        undos.push(() -> restore(fs, backup, target));
        Files.move(
            Locations.onDisk(staged), Locations.onDisk(target), StandardCopyOption.ATOMIC_MOVE);
        return;
      }
      Locations.rename(fs, target, backup);
      undos.push(() -> restore(fs, backup, target));
    }
    if (staged != null) {
      makeFolder(fs, target.getParent());
      Locations.rename(fs, staged, target);
      undos.push(() -> Locations.rename(fs, target, staged));
    }
  }

  /** What was private stays private. */
  private static void copyPermissions(FileSystem fs, Path from, Path to) throws IOException {
    if (Locations.isLocal(fs)) {
      Set<PosixFilePermission> earlier = Files.getPosixFilePermissions(Locations.onDisk(from));
      // A disk that has no permissions, such as a memory stick, may refuse to set them.
      if (!earlier.equals(Files.getPosixFilePermissions(Locations.onDisk(to)))) {
        Files.setPosixFilePermissions(Locations.onDisk(to), earlier);
      }
    } else {
      fs.setPermission(to, fs.getFileStatus(from).getPermission());
    }
  }

  /** False for a folder, and on a disk that has no hard links. */
  private static boolean link(Path link, Path existing) {
    try {
      Files.createLink(Locations.onDisk(link), Locations.onDisk(existing));
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  private void makeFolder(FileSystem fs, Path folder) throws IOException {
    if (!fs.exists(folder)) {
      makeFolder(fs, folder.getParent());
      if (!fs.mkdirs(folder)) {
        throw new IOException("cannot make the folder " + folder);
      }
      undos.push(() -> fs.delete(folder, false));
    }
  }

  private void restore(FileSystem fs, Path backup, Path target) throws IOException {
    try {
      if (Locations.isLocal(fs)) {
        Files.move(
            Locations.onDisk(backup), Locations.onDisk(target), StandardCopyOption.ATOMIC_MOVE);
      } else {
        Locations.rename(fs, backup, target);
      }
    } catch (IOException e) {
      workspace.keep(backup);
      throw new IOException(
          "the earlier " + target + " could not be put back, and is now " + backup, e);
    }
  }

  private void undoAll(Exception cause) throws IOException {
    IOException worse = null;
    for (Undo undo : undos) {
      try {
        undo.run();
      } catch (IOException e) {
        e.addSuppressed(cause);
        worse = e;
      }
    }
    if (worse != null) {
      throw worse;
    }
  }
}
