package io.tenon.storage.listing;

import io.tenon.spec.BadInputException;
import java.util.Collection;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Knows the folders in which a program keeps stale files beside the live ones. */
final class ManagedTables {
  private static final String SPARK_LOG = "_spark_metadata";

  private ManagedTables() {}

  /** Throws if these subfolders make the folder one of Spark's or Hive's. */
  static void refuse(String folder, Collection<String> subfolders) {
    if (subfolders.contains(SPARK_LOG)) {
      throw refusal(
          folder, "the sink of a Spark stream, whose " + SPARK_LOG + " says which files count");
    }
    if (isTransactional(subfolders)) {
      throw refusal(
          folder,
          "a transactional Hive table, in which a base_N folder supersedes earlier delta_N_N");
    }
  }

  /**
   * Throws if a member of an archive marks a table of a {@link LakeFormat} above or below the
   * folder that is read. That folder is empty or ends in a slash.
   */
  static void refuseInArchive(String archive, String folder, List<String> members) {
    for (LakeFormat format : LakeFormat.values()) {
      String marker = "/" + format.subfolder + "/";
      for (String member : members) {
        int end = ("/" + member).lastIndexOf(marker);
        if (end < 0) {
          continue;
        }
        String table = member.substring(0, end);
        String below = member.substring(end + marker.length() - 1);
        if (!format.isProvenBy(StringUtils.substringBefore(below, "/"))) {
          continue;
        }
        if (table.startsWith(folder)) {
          throw refusal(archive + "#" + table, format.description);
        }
        if (folder.startsWith(table)) {
          throw refusalInside(archive + "#" + folder, archive + "#" + table, format.description);
        }
      }
    }
  }

  static BadInputException refusalInside(String folder, String table, String kind) {
    return refusal(folder, "in " + table + ", " + kind);
  }

  static BadInputException refusal(String folder, String kind) {
    return BadInputException.about(
        folder.isEmpty() ? "." : folder,
        "is %s, so its files may hold stale rows; export the table with that program, or name the live files one by one"
            .formatted(kind));
  }

  /**
   * A single base is all live. Hive pads its numbers to seven digits; with fewer, it takes both
   * kinds of folder to rule out ordinary names such as {@code delta_2024_01}.
   */
  private static boolean isTransactional(Collection<String> subfolders) {
    int bases = 0;
    int deltas = 0;
    boolean padded = false;
    for (String name : subfolders) {
      if (StringUtils.startsWithAny(name, "base_", "delta_", "delete_delta_")
          && name.matches("(base|(delete_)?delta_\\d+)_\\d+(_\\d+)?(_v\\d+)?")) {
        bases += name.startsWith("base") ? 1 : 0;
        deltas += name.startsWith("base") ? 0 : 1;
        padded |= name.matches("\\D+\\d{7}(_.*)?");
      }
    }
    return padded ? deltas > 0 || bases > 1 : deltas > 0 && bases > 0;
  }
}
