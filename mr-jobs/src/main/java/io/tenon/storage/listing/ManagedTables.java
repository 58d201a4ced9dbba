package io.tenon.storage.listing;

import io.tenon.spec.BadInputException;
import java.util.Collection;
import org.apache.commons.lang3.StringUtils;

/** Knows the folders in which a program keeps stale files beside the live ones. */
final class ManagedTables {
  private static final String SPARK_LOG = "_spark_metadata";

  private ManagedTables() {}

  /** Throws if the folder is one, by these subfolders of it. */
  static void refuse(String folder, Collection<String> subfolders) {
    String kind = null;
    if (subfolders.contains(SPARK_LOG)) {
      kind = "the sink of a Spark stream, whose " + SPARK_LOG + " says which files count";
    } else if (subfolders.contains("_delta_log")) {
      kind = "a Delta Lake table, whose _delta_log says which files count";
    } else if (isTransactional(subfolders)) {
      kind = "a transactional Hive table, in which a base_N folder supersedes earlier delta_N_N";
    }
    if (kind != null) {
      String name = folder.isEmpty() ? "." : folder;
      throw BadInputException.about(
          name,
          "is %s, so its files may hold stale rows; export the table with that program, or name the live files one by one"
              .formatted(kind));
    }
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
