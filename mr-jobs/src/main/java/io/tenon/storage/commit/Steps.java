package io.tenon.storage.commit;

import io.tenon.storage.FolderEntry;
import io.tenon.storage.Locations;
import io.tenon.storage.Requests;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Every change that publishing makes to a file system. A test stops it before each. */
class Steps {
  private static final int MAX_READ_ATTEMPTS = 10;

  final Configuration conf;

  Steps(Configuration conf) {
    this.conf = conf;
  }

  void beforeStep() throws IOException {}

  final FileSystem fs(Path path) throws IOException {
    return Locations.fileSystem(path, conf);
  }

  final @Nullable FileStatus statusOrNull(Path path) throws IOException {
    return Locations.statusOrNull(path, conf);
  }

  /** True for a link to nothing too. */
  final boolean exists(Path path) throws IOException {
    return FolderEntry.of(path, conf) != null;
  }

  final void makeFolder(Path folder) throws IOException {
    beforeStep();
    if (!fs(folder).mkdirs(folder)) {
      throw new IOException("cannot make the folder " + folder);
    }
  }

  final void makePrivateFolder(Path folder) throws IOException {
    beforeStep();
    Locations.createPrivateFolder(folder, conf);
  }

  /** The file appears whole or not at all. */
  final void write(Path file, byte[] content, boolean durable) throws IOException {
    Path draft = file.suffix(".draft");
    beforeStep();
    try (OutputStream out = Locations.create(draft, durable, conf)) {
      out.write(content);
    }
    if (durable) {
      sync(draft);
    }
    rename(draft, file);
  }

  final byte @Nullable [] readOrNull(Path file) throws IOException {
    for (int attempt = 1; ; attempt++) {
      try (InputStream in = Locations.open(file, conf)) {
        return in.readAllBytes();
      } catch (FileNotFoundException e) {
        // Java says the same of a file that may not be read, and of a lock between two holders.
        if (!exists(file)) {
          return null;
        }
        if (attempt == MAX_READ_ATTEMPTS) {
          throw e;
        }
      }
    }
  }

  final void rename(Path from, Path to) throws IOException {
    beforeStep();
    Locations.rename(from, to, conf);
  }

  /** For local files: at no moment is the name missing. */
  final void renameOver(Path from, Path to) throws IOException {
    beforeStep();
    Files.move(Locations.onDisk(from), Locations.onDisk(to), StandardCopyOption.ATOMIC_MOVE);
  }

  /**
   * Gives a file a second name. False for a folder, if the name is taken, and where there are no
   * hard links.
   */
  final boolean link(Path existing, Path name) throws IOException {
    if (!Locations.isLocal(existing)) {
      return false;
    }
    beforeStep();
    try {
      Files.createLink(Locations.onDisk(name), Locations.onDisk(existing));
      return true;
    } catch (FileSystemException e) {
      return false;
    }
  }

  final void delete(Path path) throws IOException {
    delete(List.of(path));
  }

  /** Deletes the paths in any order. */
  final void delete(List<Path> paths) throws IOException {
    beforeStep();
    Requests.forEach(paths, this::remove);
  }

  private void remove(Path path) throws IOException {
    if (!fs(path).delete(path, true) && exists(path)) {
      throw new IOException("cannot remove " + path);
    }
  }

  /** Puts a local file's bytes, or a local folder's names, on disk. */
  final void sync(Path path) throws IOException {
    if (Locations.isLocal(path)) {
      beforeStep();
      force(path);
    }
  }

  /** Syncs local paths in any order. A disk takes many such requests at once. */
  final void sync(List<Path> paths) throws IOException {
    beforeStep();
    Requests.forEach(paths, this::force);
  }

  void force(Path path) throws IOException {
    try (FileChannel channel = FileChannel.open(Locations.onDisk(path))) {
      channel.force(true);
    } catch (IOException e) {
      // Some file systems cannot sync a folder, and a write-only folder cannot be opened.
      if (!Files.isDirectory(Locations.onDisk(path)) || Thread.currentThread().isInterrupted()) {
        throw e;
      }
    }
  }
}
