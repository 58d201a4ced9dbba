package io.tenon.storage;

import java.net.URI;
import org.apache.hadoop.fs.FileSystem;

/** What can be counted on in a file system. */
public enum StoreKind {
  DISK,
  HDFS,
  /** Any other. A rename may be a copy, and only that of one file appears all at once. */
  OBJECTS;

  public static StoreKind of(FileSystem fs) {
    return of(fs.getUri());
  }

  static StoreKind of(URI place) {
    return switch (String.valueOf(place.getScheme())) {
      case "file" -> DISK;
      case "hdfs", "webhdfs", "swebhdfs" -> HDFS;
      default -> OBJECTS;
    };
  }
}
