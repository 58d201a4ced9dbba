package io.tenon.storage;

import org.apache.hadoop.fs.Path;

/** What can be counted on in a file system. */
public enum StoreKind {
  DISK,
  HDFS,
  /** Any other. A rename may be a copy, and only that of one file appears all at once. */
  OBJECTS;

  public static StoreKind of(Path path) {
    return switch (path.toUri().getScheme()) {
      case "file" -> DISK;
      case "hdfs", "webhdfs", "swebhdfs" -> HDFS;
      default -> OBJECTS;
    };
  }
}
