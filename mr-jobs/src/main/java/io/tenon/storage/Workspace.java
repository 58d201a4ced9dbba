package io.tenon.storage;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** The hidden folders of one run. Closing it removes them, with all that is left in them. */
public final class Workspace implements Closeable {
  public static final String PREFIX = ".tenon-";

  private static final int DELETE_ATTEMPTS = 5;

  private final Configuration conf;
  private final String name = PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong());
  private final Map<Path, Path> folderByParent = new LinkedHashMap<>();

  private boolean closed;

  public Workspace(Configuration conf) {
    this.conf = conf;
  }

  /** A private folder inside {@code parent}, which is made if it is missing. */
  public synchronized Path folderIn(Path parent) throws IOException {
    if (closed) {
      throw new InterruptedIOException();
    }
    Path folder = folderByParent.get(parent);
    if (folder == null) {
      folder = new Path(parent, name);
      create(folder);
      folderByParent.put(parent, folder);
    }
    return folder;
  }

  /** A private folder inside a temporary one. A failure names {@code --temp-dir}. */
  public Path scratchIn(Path tempFolder) throws IOException {
    try {
      return folderIn(tempFolder);
    } catch (IOException e) {
      throw new IOException(
          "cannot use the temporary folder %s: %s; give another --temp-dir"
              .formatted(tempFolder.toUri().getPath(), ErrorMessages.describe(e)),
          e);
    }
  }

  private void create(Path folder) throws IOException {
    if (Locations.isLocal(folder)) {
      Files.createDirectories(Locations.onDisk(Locations.real(folder.getParent(), conf)));
    } else if (!Locations.fileSystem(folder, conf).mkdirs(folder.getParent())) {
      throw new IOException("cannot make " + folder.getParent());
    }
    Locations.createPrivateFolder(folder, conf);
  }

  /** A private folder from which a rename reaches {@code target}. No visible folder is made yet. */
  public Path folderNear(Path target) throws IOException {
    return folderIn(Locations.nearestExisting(target.getParent(), conf));
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    // A file system that has failed must not keep the folders on the others from being removed.
    IOConsumer.forAll(this::remove, folderByParent.values());
  }

  private void remove(Path folder) throws IOException {
    FileSystem fs = Locations.fileSystem(folder, conf);
    // A task that is being stopped may still add a file while the folder is emptied.
    for (int attempt = 0; attempt < DELETE_ATTEMPTS && fs.exists(folder); attempt++) {
      fs.delete(folder, true);
    }
  }
}
