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

/** From the paths that users type to Hadoop's, and back. */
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
      FileSystem fs = fileSystem(path, conf);
      if (isLocal(fs) && text.contains("..") && !hasScheme(text)) {
        // Hadoop drops "link/.." as text, which is wrong after a symbolic link.
        return of(new File(text).getCanonicalFile().toPath());
      }
      return fs.makeQualified(path);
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

  /** The name, and each that a symbolic link leads on to. */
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
  public static boolean isDevice(FileSystem fs, Path path) {
    if (!isLocal(fs)) {
      return false;
    }
    java.nio.file.Path file = onDisk(path);
    return Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file);
  }

  public static Path real(Path path, Configuration conf) throws IOException {
    return real(fileSystem(path, conf), path);
  }

  /** Follows symbolic links and mount points, so that two names of one file are equal. */
  public static Path real(FileSystem fs, Path path) throws IOException {
    if (fs.getUri().getScheme().equals("viewfs")) {
      return behindMount(fs, path);
    }
    if (!isLocal(fs)) {
      return path;
    }
    // A link to nothing still says where the file is to be.
    List<java.nio.file.Path> chain = linkChain(path);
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

  public static @Nullable FileStatus statusOrNull(FileSystem fs, Path path) throws IOException {
    try {
      return fs.getFileStatus(path);
    } catch (FileNotFoundException e) {
      return null;
    }
  }

  /**
   * With {@code durable}, HDFS puts each block on disk. A local file is synced when it is
   * published.
   */
  public static OutputStream create(FileSystem fs, Path path, boolean durable) throws IOException {
    if (isLocal(fs)) {
      return new BufferedOutputStream(new LocalOutput(onDisk(fs.makeQualified(path)), durable));
    }
    if (!durable) {
      return fs.create(path);
    }
    Configuration conf = fs.getConf();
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
  public static boolean isOpenForWriting(FileSystem fs, Path path) throws IOException {
    if (isLocal(fs)) {
      return false;
    }
    Path mounted = real(fs, path);
    return mounted.getFileSystem(fs.getConf()) instanceof LeaseRecoverable leases
        && !leases.isFileClosed(mounted);
  }

  /** A folder that only its owner can enter. */
  public static void createPrivateFolder(FileSystem fs, Path folder) throws IOException {
    if (isLocal(fs)) {
      Files.createDirectory(
          onDisk(folder),
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } else if (!fs.mkdirs(folder, new FsPermission((short) 0700))) {
      throw new IOException("cannot make " + folder);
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
