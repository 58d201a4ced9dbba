package io.tenon.storage;

import io.tenon.format.Phrases;
import io.tenon.format.UsageException;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.jspecify.annotations.Nullable;

/** From the paths that users type to Hadoop's, and back. */
public final class Locations {
  private Locations() {}

  /** Takes everything but a leading {@code scheme:/} literally, colons and brackets included. */
  public static Path parse(String text, Configuration conf) throws IOException {
    try {
      Path path = hasScheme(text) ? new Path(text) : new Path(null, null, text);
      FileSystem fs = fileSystem(path, conf);
      if (isLocal(fs) && text.contains("..") && !hasScheme(text)) {
        // Hadoop drops "link/.." as text, which is wrong after a symbolic link.
        return of(new File(text).getCanonicalFile().toPath());
      }
      return fs.makeQualified(path);
    } catch (IllegalArgumentException | UnsupportedFileSystemException e) {
      throw new UsageException(Phrases.quote(text) + " is no usable path: " + e.getMessage());
    }
  }

  public static boolean hasScheme(String text) {
    int colon = text.indexOf("://");
    return text.startsWith("file:/")
        || text.startsWith("hdfs:/")
        || (colon > 0 && text.indexOf('/') > colon);
  }

  /**
   * Never the checksummed view of the local disk, which leaves .crc files and trusts stale ones.
   */
  public static FileSystem fileSystem(Path path, Configuration conf) throws IOException {
    URI uri = path.toUri().getScheme() == null ? FileSystem.getDefaultUri(conf) : path.toUri();
    return "file".equals(uri.getScheme()) ? LocalDisk.INSTANCE : path.getFileSystem(conf);
  }

  /** For reading in large pieces. */
  public static FSDataInputStream openUnbuffered(FileSystem fs, Path path) throws IOException {
    return fs instanceof LocalDisk ? fs.open(path, 0) : fs.open(path);
  }

  public static boolean isLocal(FileSystem fs) {
    return "file".equals(fs.getUri().getScheme());
  }

  public static Path child(Path folder, String name) {
    return new Path(folder, new Path(null, null, name));
  }

  public static Path of(java.nio.file.Path local) {
    return new Path("file", null, local.toAbsolutePath().toString());
  }

  public static Path systemTemp() {
    return of(java.nio.file.Path.of(System.getProperty("java.io.tmpdir")));
  }

  public static java.nio.file.Path onDisk(Path local) {
    return java.nio.file.Path.of(local.toUri().getPath());
  }

  /** Whether this is a pipe, terminal or other device, which can be used only as a stream. */
  public static boolean isDevice(FileSystem fs, Path path) {
    if (!isLocal(fs)) {
      return false;
    }
    java.nio.file.Path file = onDisk(path);
    return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
  }

  /** Follows symbolic links, so that two names of one local file are equal. */
  public static Path real(FileSystem fs, Path path) throws IOException {
    return isLocal(fs) ? of(onDisk(path).toFile().getCanonicalFile().toPath()) : path;
  }

  public static @Nullable FileStatus statusOrNull(FileSystem fs, Path path) throws IOException {
    try {
      return fs.getFileStatus(path);
    } catch (FileNotFoundException e) {
      return null;
    }
  }

  /** A rename that says when it fails. */
  public static void rename(FileSystem fs, Path from, Path to) throws IOException {
    if (isLocal(fs)) {
      Files.move(onDisk(from), onDisk(to));
    } else if (!fs.rename(from, to)) {
      throw new IOException("cannot rename " + from + " to " + to);
    }
  }
}
