package io.tenon.join.replicated;

import io.tenon.input.Chunk;
import io.tenon.input.Input;
import io.tenon.storage.Locations;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Job;

/**
 * Has the distributed cache bring the replicated side to each node once, rather than to each task.
 */
final class CachedFiles {
  /**
   * Each file is fetched and linked on its own, so beyond this it is cheaper to read them in place.
   */
  private static final int MAX_FILES = 200;

  private static final String LINK_PREFIX = "tenon-table-";
  private static final String IN_USE = "tenon.table.cached";

  private CachedFiles() {}

  static void add(Job job, Input input) {
    // The cache keeps its files in a list that is split at commas, and takes * for a wildcard.
    boolean plainNames =
        input.files().stream()
            .allMatch(file -> file.text().stored().uri().getPath().matches("[\\w/.=+-]*"));
    if (input.files().size() <= MAX_FILES && plainNames) {
      for (int i = 0; i < input.files().size(); i++) {
        job.addCacheFile(
            URI.create(input.files().get(i).text().stored().uri() + "#" + LINK_PREFIX + i));
      }
      job.getConfiguration().setBoolean(IN_USE, true);
    }
  }

  /** The same chunk, to be read from the task's local copy if there is one. */
  static Chunk local(Chunk chunk, Input input, Configuration conf) {
    if (!conf.getBoolean(IN_USE, false)) {
      return chunk;
    }
    return chunk.at(
        Locations.of(java.nio.file.Path.of(LINK_PREFIX + input.files().indexOf(chunk.file()))));
  }
}
