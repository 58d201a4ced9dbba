package io.tenon.storage.commit;

import io.tenon.storage.Locations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** A folder whose files are replaced by {@link Move}s. */
record Refill(Path target) implements Change {

  @Override
  public boolean isApplied(Steps steps) {
    return true;
  }

  /** Its files, at any depth. */
  List<Path> files(Steps steps) throws IOException {
    List<Path> files = new ArrayList<>();
    for (FileStatus entry : entries(steps)) {
      Path path = Locations.child(target, entry.getPath().getName());
      if (!Staging.outlastsRefill(path.getName())) {
        files.addAll(entry.isDirectory() ? new Refill(path).files(steps) : List.of(path));
      }
    }
    return files;
  }

  private List<FileStatus> entries(Steps steps) throws IOException {
    return steps.exists(target) ? List.of(steps.fs(target).listStatus(target)) : List.of();
  }

  /** Removes the folders that the moves have left empty, and returns whether this is one. */
  boolean prune(Steps steps) throws IOException {
    boolean empty = true;
    for (FileStatus entry : entries(steps)) {
      String name = entry.getPath().getName();
      empty &=
          entry.isDirectory()
              && !Staging.outlastsRefill(name)
              && new Refill(Locations.child(target, name)).prune(steps);
    }
    if (empty) {
      steps.delete(target);
    }
    return empty;
  }
}
