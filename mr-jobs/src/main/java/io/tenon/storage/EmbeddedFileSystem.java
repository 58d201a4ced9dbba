package io.tenon.storage;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * The local disk as embedded jobs see it. Hadoop's own keeps a checksum file beside each file and,
 * without its native library, starts a process for each permission that it reads or sets. Here
 * permissions follow the umask, and a run's scratch folder is private as a whole.
 */
public final class EmbeddedFileSystem extends LocalFileSystem {
  public EmbeddedFileSystem() {
    super(new Raw());
    setVerifyChecksum(false);
    setWriteChecksum(false);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    return getRaw().open(path, bufferSize);
  }

  private static final class Raw extends RawLocalFileSystem {
    @Override
    public void setPermission(Path path, FsPermission permission) {}

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      BasicFileAttributes file;
      try {
        file = Files.readAttributes(pathToFile(path).toPath(), BasicFileAttributes.class);
      } catch (AccessDeniedException e) {
        throw e;
      } catch (FileSystemException e) {
        throw new FileNotFoundException("File " + path + " does not exist");
      }
      // The owner and permission are those that Hadoop requires of its staging folders.
      return new FileStatus(
          file.size(),
          file.isDirectory(),
          1,
          getDefaultBlockSize(path),
          file.lastModifiedTime().toMillis(),
          0,
          FsPermission.createImmutable((short) (file.isDirectory() ? 0700 : 0600)),
          UserGroupInformation.getCurrentUser().getShortUserName(),
          "",
          makeQualified(path));
    }
  }
}
