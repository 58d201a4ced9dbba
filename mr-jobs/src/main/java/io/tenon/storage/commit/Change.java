package io.tenon.storage.commit;

import java.io.IOException;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One step of a publication. What has been done shows in the files themselves, so undoing can be
 * repeated after any crash.
 */
sealed interface Change permits Swap, Move, Refill {
  /** The length of a new output where there is none. */
  long REMOVAL = -1;

  Path target();

  /** Where the old output waits; null if there was none. */
  default @Nullable Path backup() {
    return null;
  }

  /** Whether it was made, whatever has been done to the output since. */
  boolean isApplied(Steps steps) throws IOException;
}
