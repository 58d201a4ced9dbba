package io.tenon.storage.commit;

import io.tenon.storage.Locations;
import io.tenon.storage.Stamp;
import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * One output's way into place, or out of it, by atomic renames.
 *
 * @param length the new output's length; {@link #REMOVAL} if there is none
 * @param modifiedNanos when the new output was last written
 */
record Swap(Path target, @Nullable Path backup, long length, long modifiedNanos) implements Change {

  /** {@code staged} is the new output. */
  void apply(@Nullable Path staged, Steps steps) throws IOException {
    if (backup != null && staged != null && steps.link(target, backup)) {
      steps.renameOver(staged, target);
      return;
    }
    if (backup != null) {
      steps.rename(target, backup);
    }
    if (staged != null) {
      steps.rename(staged, target);
    }
  }

  @Override
  public boolean isApplied(Steps steps) throws IOException {
    if (backup == null) {
      return isNew(steps);
    }
    return steps.exists(backup)
        && (length == REMOVAL || (steps.exists(target) && !isBackedUp(backup, steps)));
  }

  private boolean isNew(Steps steps) throws IOException {
    Stamp now = Stamp.of(target, steps.conf);
    return now != null && now.length() == length && now.modifiedNanos() == modifiedNanos;
  }

  private boolean isBackedUp(Path copy, Steps steps) throws IOException {
    return Locations.isLocal(target)
        && Objects.equals(Stamp.of(copy, steps.conf), Stamp.of(target, steps.conf));
  }

  /**
   * Puts back what was there, moving the new output to {@code withdrawn}. Returns false, and does
   * nothing, if someone has put something else in its place.
   */
  boolean undo(Path withdrawn, Steps steps) throws IOException {
    if (backup == null) {
      if (isNew(steps)) {
        steps.rename(target, withdrawn);
      }
      return true;
    }
    if (!steps.exists(backup) || isBackedUp(backup, steps)) {
      return true;
    }
    if (steps.exists(target)) {
      if (!isNew(steps)) {
        return false;
      }
      if (Locations.isLocal(target) && steps.fs(target).getFileStatus(target).isFile()) {
        steps.renameOver(backup, target);
        return true;
      }
      steps.rename(target, withdrawn);
    }
    steps.rename(backup, target);
    return true;
  }
}
