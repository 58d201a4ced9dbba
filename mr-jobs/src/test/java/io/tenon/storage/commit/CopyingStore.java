package io.tenon.storage.commit;

import io.tenon.storage.Login;
import java.io.IOException;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local disk as {@code store:}, with an object store's ways: a rename is a copy and a deletion,
 * and a concatenation keeps its sources.
 */
public class CopyingStore extends RawLocalFileSystem {
  /** As on Azure, a file belongs to a principal's id, and only an administrator may change that. */
  public static final class WithPrincipals extends CopyingStore {
    @Override
    String ownerOf(Path path) {
      return path.getName().equals("a.csv") ? "another-principal" : "own-principal";
    }

    @Override
    public boolean hasPathCapability(Path path, String capability) {
      return capability.equals(CommonPathCapabilities.FS_PERMISSIONS);
    }

    @Override
    public void setOwner(Path path, String user, String group) throws IOException {
      throw new AccessDeniedException(path.toString());
    }
  }

  /** Hears of each file that has been copied, while its source is still there. */
  static volatile Consumer<Path> onCopy = target -> {};

  static Configuration configuration() {
    Configuration conf = new Configuration();
    conf.set("fs.store.impl", CopyingStore.class.getName());
    return conf;
  }

  String ownerOf(Path path) throws IOException {
    return Login.userName();
  }

  @Override
  public URI getUri() {
    return URI.create("store:///");
  }

  @Override
  public String getScheme() {
    return "store";
  }

  @Override
  public void setPermission(Path path, FsPermission permission) {}

  @Override
  public boolean hasPathCapability(Path path, String capability) {
    return capability.equals(CommonPathCapabilities.FS_CONCAT);
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus file = super.getFileStatus(path);
    return new FileStatus(
        file.getLen(),
        file.isDirectory(),
        1,
        1 << 20,
        file.getModificationTime(),
        0,
        null,
        ownerOf(path),
        "",
        makeQualified(path));
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    if (exists(to) || !exists(to.getParent())) {
      return false;
    }
    if (getFileStatus(from).isDirectory()) {
      throw new AssertionError("a folder's files would arrive one by one: " + to);
    }
    Files.copy(pathToFile(from).toPath(), pathToFile(to).toPath());
    onCopy.accept(to);
    return delete(from, false);
  }

  @Override
  public void concat(Path target, Path[] sources) throws IOException {
    for (Path source : sources) {
      Files.write(
          pathToFile(target).toPath(),
          Files.readAllBytes(pathToFile(source).toPath()),
          StandardOpenOption.APPEND);
    }
  }
}
