package io.tenon.storage;

import java.io.IOException;
import java.net.URI;
import java.util.Objects;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One NameNode has many addresses: with and without its port, by number, by its name service, or
 * through WebHDFS.
 */
public final class Aliases {
  private static final String RAW_VIEW = "/.reserved/raw/";

  private Aliases() {}

  /**
   * The name that a file has below this folder, though it is spelled otherwise; or null. It is
   * known by its path, length and time.
   */
  public static @Nullable Path within(Path folder, Path file, Configuration conf)
      throws IOException {
    URI place = folder.toUri();
    URI own = file.toUri();
    boolean mayBeOne =
        StoreKind.of(folder) == StoreKind.of(file)
            && switch (StoreKind.of(file)) {
              case DISK -> false;
              case HDFS -> true;
              case OBJECTS -> Objects.equals(place.getAuthority(), own.getAuthority());
            };
    String path =
        own.getPath().startsWith(RAW_VIEW)
            ? own.getPath().substring(RAW_VIEW.length() - 1)
            : own.getPath();
    if (!mayBeOne || !path.startsWith(place.getPath())) {
      return null;
    }
    Path alias = new Path(place.getScheme(), place.getAuthority(), path);
    boolean same =
        alias.equals(file) || Objects.equals(Stamp.of(alias, conf), Stamp.of(file, conf));
    return same ? alias : null;
  }
}
