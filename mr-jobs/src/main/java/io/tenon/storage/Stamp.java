package io.tenon.storage;

import java.io.IOException;
import java.io.Serializable;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * What changes when a file is written to or replaced.
 *
 * @param identity the same for all names of one local file; empty elsewhere
 */
public record Stamp(long length, long modifiedNanos, String identity) implements Serializable {
  /** Null if nothing is there. */
  public static @Nullable Stamp of(Path path, Configuration conf) throws IOException {
    FileStatus status = Locations.statusOrNull(path, conf);
    return status == null ? null : of(status);
  }

  public static Stamp of(FileStatus status) {
    if (status instanceof LocalDisk.Status local) {
      return local.stamp;
    }
    // An object's time is finer in a listing than when it is asked for alone.
    long millis = status.getModificationTime();
    boolean object = StoreKind.of(status.getPath()) == StoreKind.OBJECTS;
    return new Stamp(
        status.getLen(),
        TimeUnit.MILLISECONDS.toNanos(object ? millis - millis % 1000 : millis),
        "");
  }

  /** Written out, since the JVM takes milliseconds to generate a record's own. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Stamp that
        && length == that.length
        && modifiedNanos == that.modifiedNanos
        && identity.equals(that.identity);
  }

  @Override
  public int hashCode() {
    return Objects.hash(length, modifiedNanos, identity);
  }
}
