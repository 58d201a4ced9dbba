package io.tenon.storage;

import io.tenon.spec.UsageException;
import java.util.List;
import org.apache.hadoop.util.VersionInfo;

/** The jars that Hadoop needs for a file system, besides its own. */
final class Connectors {
  private Connectors() {}

  static UsageException missing(String scheme) {
    String version = VersionInfo.getVersion();
    String jars =
        switch (scheme) {
          case "s3a" ->
              "hadoop-aws-%s.jar and the AWS SDK jars that it depends on, from Hadoop's share/hadoop/tools/lib"
                  .formatted(version);
          case "abfs", "abfss", "wasb", "wasbs" ->
              "hadoop-azure-%s.jar and the jars that it depends on, from Hadoop's share/hadoop/tools/lib"
                  .formatted(version);
          case "gs" -> "Google's gcs-connector jar";
          case "hdfs", "webhdfs", "swebhdfs" -> "hadoop-hdfs-client-%s.jar".formatted(version);
          default -> "the jars of its connector";
        };
    return new UsageException(
        List.of("s3", "s3n").contains(scheme)
            ? "Hadoop has no file system for " + scheme + "://; write s3a://"
            : "Hadoop has no file system for %s://; put %s on HADOOP_CLASSPATH"
                .formatted(scheme, jars));
  }
}
