package io.tenon.storage;

import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.fs.CreateFlag;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LeaseRecoverable;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.UnsupportedFileSystemException;
import org.apache.hadoop.fs.permission.FsCreateModes;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.fs.viewfs.NotInMountpointException;
import org.jspecify.annotations.Nullable;

/**
 * From the paths that users type to Hadoop's, and back. All other methods take paths that have a
 * scheme.
 */
public final class Locations {
  private static final int MAX_LINKS = 40;

  private Locations() {}

  /** Takes everything but a leading {@code scheme:/} literally, colons and brackets included. */
  public static Path parse(String text, Configuration conf) throws IOException {
    if (text.isEmpty() || text.contains("\0")) {
      throw new UsageException(Messages.quote(text) + " is no usable path");
    }
    try {
      Path path = hasScheme(text) ? new Path(text) : new Path(null, null, text);
      Path qualified = fileSystem(path, conf).makeQualified(path);
      if (isLocal(qualified) && text.contains("..")) {
        // Hadoop drops "link/.." as text, which is wrong after a symbolic link.
        return of(
            new File(text.replaceFirst("^file:(//[^/]*)?(?=/)", "")).getCanonicalFile().toPath());
      }
      return qualified;
    } catch (IllegalArgumentException e) {
      throw new UsageException(Messages.quote(text) + " is no usable path: " + e.getMessage());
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
    URI uri = path.toUri().getScheme() == null ? defaultUri(conf) : path.toUri();
    if ("file".equals(uri.getScheme())) {
      return LocalDisk.INSTANCE;
    }
    Login.ensure();
    try {
      return path.getFileSystem(conf);
    } catch (UnsupportedFileSystemException | NoClassDefFoundError e) {
      throw Connectors.missing(uri.getScheme());
    } catch (RuntimeException e) {
      throw e.getCause() instanceof ClassNotFoundException
          ? Connectors.missing(uri.getScheme())
          : e;
    }
  }

  /**
   * For the launcher, a cluster's own files say what {@code hdfs:///} is, but a plain path stays
   * local.
   */
  private static URI defaultUri(Configuration conf) {
    String[] sources = conf.getPropertySources(CommonConfigurationKeysPublic.FS_DEFAULT_NAME_KEY);
    return ConfFiles.isLaunched()
            && sources != null
            && sources[sources.length - 1].equals("core-site.xml")
        ? LocalDisk.INSTANCE.getUri()
        : FileSystem.getDefaultUri(conf);
  }

  /** Opens a file for a caller that reads it in large pieces. */
  public static FSDataInputStream open(Path path, Configuration conf) throws IOException {
    return isLocal(path) ? LocalDisk.INSTANCE.open(path, 0) : fileSystem(path, conf).open(path);
  }

  public static boolean isLocal(Path path) {
    return StoreKind.of(path) == StoreKind.DISK;
  }

  public static boolean shareFileSystem(Path one, Path other, Configuration conf)
      throws IOException {
    return fileSystem(one, conf).getUri().equals(fileSystem(other, conf).getUri());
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

  /**
   * Whether Hadoop can use the folder for its own files. Anything but these characters means
   * something to it.
   */
  public static boolean isPlain(Path folder) {
    return folder
        .toUri()
        .getPath()
        .chars()
        .allMatch(c -> c < 0x80 && (Character.isLetterOrDigit(c) || "/._-".indexOf(c) >= 0));
  }

  /** The system's temporary folder if that {@link #isPlain}, and else {@code /tmp}. */
  public static Path plainTemp() {
    return isPlain(systemTemp()) ? systemTemp() : of(java.nio.file.Path.of("/tmp"));
  }

  public static java.nio.file.Path onDisk(Path local) {
    return java.nio.file.Path.of(local.toUri().getPath());
  }

  /** The path, followed by each path that its chain of symbolic links leads to. */
  static List<java.nio.file.Path> linkChain(Path local) throws IOException {
    java.nio.file.Path next = onDisk(local);
    List<java.nio.file.Path> chain = new ArrayList<>(List.of(next));
    while (Files.isSymbolicLink(next) && chain.size() < MAX_LINKS) {
      next = next.resolveSibling(Files.readSymbolicLink(next));
      chain.add(next);
    }
    return chain;
  }

  /** Whether this is a pipe, terminal or other device, which can be used only as a stream. */
  public static boolean isDevice(Path path) {
    if (!isLocal(path)) {
      return false;
    }
    java.nio.file.Path file = onDisk(path);
    return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
  }

  /** Follows symbolic links and mount points, so that two names of one file are equal. */
  public static Path real(Path path, Configuration conf) throws IOException {
    if (path.toUri().getScheme().equals("viewfs")) {
      return behindMount(fileSystem(path, conf), path);
    }
    return isLocal(path) ? behindLinks(path) : path;
  }

  /** A link to nothing still says where the file is to be, or was. */
  static Path behindLinks(Path local) throws IOException {
    List<java.nio.file.Path> chain = linkChain(local);
    return of(chain.get(chain.size() - 1).toFile().getCanonicalFile().toPath());
  }

  private static Path behindMount(FileSystem view, Path path) throws IOException {
    try {
      return view.resolvePath(path);
    } catch (FileNotFoundException missing) {
      return child(behindMount(view, path.getParent()), path.getName());
    } catch (NotInMountpointException aboveAllMounts) {
      return path;
    }
  }

  public static FileStatus status(Path path, Configuration conf) throws IOException {
    return fileSystem(path, conf).getFileStatus(path);
  }

  public static @Nullable FileStatus statusOrNull(Path path, Configuration conf)
      throws IOException {
    try {
      return status(path, conf);
    } catch (FileNotFoundException e) {
      return null;
    }
  }

  /** The path itself if it exists, and else the nearest folder above it that does. */
  public static Path nearestExisting(Path path, Configuration conf) throws IOException {
    return path.isRoot() || statusOrNull(path, conf) != null
        ? path
        : nearestExisting(path.getParent(), conf);
  }

  /**
   * With {@code durable}, HDFS puts each block on disk. A local file is synced when it is
   * published.
   */
  public static OutputStream create(Path path, boolean durable, Configuration conf)
      throws IOException {
    if (isLocal(path)) {
      return new BufferedOutputStream(new LocalOutput(onDisk(path), durable));
    }
    FileSystem fs = fileSystem(path, conf);
    if (!durable) {
      return fs.create(path);
    }
    return fs.create(
        path,
        FsCreateModes.applyUMask(FsPermission.getFileDefault(), FsPermission.getUMask(conf)),
        EnumSet.of(CreateFlag.CREATE, CreateFlag.OVERWRITE, CreateFlag.SYNC_BLOCK),
        conf.getInt(
            CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_KEY,
            CommonConfigurationKeysPublic.IO_FILE_BUFFER_SIZE_DEFAULT),
        fs.getDefaultReplication(path),
        fs.getDefaultBlockSize(path),
        null);
  }

  /** Whether another program is writing it, where the file system can tell. */
  public static boolean isOpenForWriting(Path path, Configuration conf) throws IOException {
    Path mounted = isLocal(path) ? path : real(path, conf);
    return fileSystem(mounted, conf) instanceof LeaseRecoverable leases
        && !leases.isFileClosed(mounted);
  }

  /** A folder that only its owner can enter. */
  public static void createPrivateFolder(Path folder, Configuration conf) throws IOException {
    if (isLocal(folder)) {
      Files.createDirectory(
          onDisk(folder),
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } else if (!fileSystem(folder, conf).mkdirs(folder, new FsPermission((short) 0700))) {
      throw new IOException("cannot make " + folder);
    }
  }

  /** A rename that says when it fails. */
  public static void rename(Path from, Path to, Configuration conf) throws IOException {
    if (isLocal(from)) {
      Files.move(onDisk(from), onDisk(to));
    } else if (!fileSystem(from, conf).rename(from, to)) {
      throw new IOException("cannot rename " + from + " to " + to);
    }
  }
}
