package io.tenon.storage;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local disk without the costs of Hadoop's own view of it, which starts a process for each
 * permission that it reads or sets, and gathers statistics for each file that it opens. Permissions
 * follow the umask; a run's folders are private as a whole.
 */
final class LocalDisk extends RawLocalFileSystem {
  static final LocalDisk INSTANCE = new LocalDisk();

  private static final long BLOCK_BYTES = 32L << 20;

  LocalDisk() {
    try {
      initialize(getUri(), new Configuration(false));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void setPermission(Path path, FsPermission permission) {}

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    BasicFileAttributes file;
    try {
      file = Files.readAttributes(pathToFile(path).toPath(), BasicFileAttributes.class);
    } catch (FileSystemException e) {
      // Java has no exception of its own for a path that leads through a file.
      File parent = pathToFile(path).getParentFile();
      boolean missing =
          e instanceof NoSuchFileException
              || (!(e instanceof AccessDeniedException) && parent != null && !parent.isDirectory());
      throw missing ? new FileNotFoundException("File " + path + " does not exist") : e;
    }
    return new Status(file, path.toUri().getScheme() == null ? makeQualified(path) : path);
  }

  /** A folder's owner and permission are those that Hadoop requires of its staging folders. */
  static final class Status extends FileStatus {
    final Stamp stamp;
    final boolean device;

    Status(BasicFileAttributes file, Path path) throws IOException {
      super(
          file.size(),
          file.isDirectory(),
          1,
          BLOCK_BYTES,
          file.lastModifiedTime().toMillis(),
          0,
          FsPermission.createImmutable((short) (file.isDirectory() ? 0700 : 0600)),
          file.isDirectory() ? Login.userName() : "",
          "",
          path);
      stamp =
          new Stamp(
              file.size(),
              file.lastModifiedTime().to(TimeUnit.NANOSECONDS),
              Objects.toString(file.fileKey(), ""));
      device = file.isOther();
    }
  }

  /** A buffer size of 0 is for callers that read in bulk. */
  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    return bufferSize > 0
        ? super.open(path, bufferSize)
        : new FSDataInputStream(new LocalInput(pathToFile(path)));
  }
}
