package io.tenon.storage.listing;

import io.tenon.spec.BadInputException;
import io.tenon.storage.Locations;
import io.tenon.storage.Stamp;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * A file that is part of an input.
 *
 * @param name what messages call it
 * @param folderValues the {@code key=value} folders between the named input and the file
 */
public record StoredFile(
    URI uri, String name, Stamp stamp, Origin origin, Map<String, String> folderValues)
    implements Serializable {
  /** How it came to be an input. */
  public enum Origin {
    NAMED,
    /** Found in a folder, or by a glob. */
    LISTED,
    /** A copy of a stream. */
    SAVED
  }

  public static StoredFile of(FileStatus status, String name, Origin origin) {
    return new StoredFile(status.getPath().toUri(), name, Stamp.of(status), origin, Map.of());
  }

  public Path path() {
    return new Path(uri);
  }

  public long length() {
    return stamp.length();
  }

  public StoredFile at(Path copy) {
    return new StoredFile(copy.toUri(), name, stamp, origin, folderValues);
  }

  /** Throws if it is not what was listed, or is still being written. */
  public void requireUnchanged(Configuration conf) throws IOException {
    if (origin != Origin.SAVED
        && !stamp.equals(Stamp.of(Locations.fileSystem(path(), conf), path()))) {
      throw new BadInputException(
          name,
          name
              + " changed while it was being read, so nothing was published; run the command"
              + " again");
    }
    requireClosed(conf);
  }

  /** The listed length of such a file lags behind its rows. */
  void requireClosed(Configuration conf) throws IOException {
    if (Locations.isOpenForWriting(Locations.fileSystem(path(), conf), path())) {
      throw new BadInputException(
          name, name + " is open for writing; wait until its writer has closed it");
    }
  }
}
