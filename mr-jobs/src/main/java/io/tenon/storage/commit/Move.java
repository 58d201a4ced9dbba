package io.tenon.storage.commit;

import java.io.IOException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One file's way into place or out of it, where a rename may be a copy and then a deletion. All old
 * files are cleared away before the first new one is placed.
 *
 * @param length the new file's, by which alone it is known, since a copy has another time
 */
record Move(Path target, @Nullable Path backup, long length) implements Change {
  /** Readers take a folder with a marker for whole, so the marker goes first and comes last. */
  boolean isMarker() {
    return target.getName().equals(Staging.MARKER);
  }

  void clear(Steps steps) throws IOException {
    if (backup != null) {
      steps.rename(target, backup);
    }
  }

  void place(@Nullable Path file, Steps steps) throws IOException {
    if (file != null) {
      steps.makeFolder(target.getParent());
      steps.rename(file, target);
    }
  }

  /** The result is right only once all moves have cleared their places. */
  @Override
  public boolean isApplied(Steps steps) throws IOException {
    return length == REMOVAL || steps.exists(target);
  }

  /**
   * Removes the new file, or a second copy of the old. Returns false if someone has put something
   * else in the old one's place.
   */
  boolean withdraw(Steps steps) throws IOException {
    FileStatus now = steps.statusOrNull(target);
    FileStatus old = backup == null ? null : steps.statusOrNull(backup);
    if (now == null || (backup != null && old == null)) {
      return true;
    }
    boolean known =
        now.isFile() && (now.getLen() == length || (old != null && now.getLen() == old.getLen()));
    if (known) {
      steps.delete(target);
    }
    return known || backup == null;
  }

  /** Puts back what was there. Returns false as {@link #withdraw} does. */
  boolean undo(Steps steps) throws IOException {
    boolean free = withdraw(steps);
    if (free && backup != null && steps.exists(backup)) {
      place(backup, steps);
    }
    return free;
  }
}
