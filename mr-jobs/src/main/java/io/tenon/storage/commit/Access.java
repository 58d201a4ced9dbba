package io.tenon.storage.commit;

import io.tenon.storage.Locations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Gives new outputs the owner, group, mode and ACL of those that they replace. Access never widens.
 */
abstract sealed class Access permits LocalAccess, HadoopAccess {
  /** {@code shown} is where the new one will be. */
  record Pair(Path old, Path staged, Path shown) {}

  private final Map<String, Path> lost = new LinkedHashMap<>();

  /** The permission bits. */
  abstract int modeOf(Path path) throws IOException;

  abstract void copy(List<Pair> pairs) throws IOException;

  final void lose(String what, Pair pair) {
    lost.putIfAbsent(what, pair.shown());
  }

  static void keep(
      Map<Path, Path> stagedByTarget, Set<Path> old, Steps steps, Consumer<String> notices)
      throws IOException {
    // The parts of a partitioning share a lock.
    Map<Path, List<Path>> oldByLock = new LinkedHashMap<>();
    old.forEach(
        path -> oldByLock.computeIfAbsent(Locks.of(path), unused -> new ArrayList<>()).add(path));
    for (Map.Entry<Path, List<Path>> group : oldByLock.entrySet()) {
      FileSystem fs = steps.fs(group.getKey());
      Access access = Locations.isLocal(fs) ? new LocalAccess() : new HadoopAccess(fs);
      Map<Path, Path> staged = new LinkedHashMap<>(stagedByTarget);
      staged.keySet().removeIf(target -> !Locks.of(target).equals(group.getKey()));
      steps.beforeStep();
      access.copy(access.pair(staged, group.getValue(), fs));
      access.lost.forEach(
          (what, path) -> notices.accept(path.toUri().getPath() + " could not keep its " + what));
    }
  }

  /**
   * A file that is new among others takes after the most private of the old. A folder follows its
   * parts.
   */
  private List<Pair> pair(Map<Path, Path> stagedByTarget, List<Path> old, FileSystem fs)
      throws IOException {
    Path model = null;
    int fewestRights = Integer.MAX_VALUE;
    for (Path path : old) {
      FileStatus status = Locations.statusOrNull(fs, path);
      int rights =
          status == null || !status.isFile()
              ? Integer.MAX_VALUE
              : Integer.bitCount(modeOf(path) & 077);
      if (rights < fewestRights) {
        fewestRights = rights;
        model = path;
      }
    }
    Set<Path> replaced = new HashSet<>(old);
    List<Pair> pairs = new ArrayList<>();
    for (Map.Entry<Path, Path> output : stagedByTarget.entrySet()) {
      Path target = output.getKey();
      boolean folder = fs.getFileStatus(output.getValue()).isDirectory();
      if (folder && replaced.contains(target)) {
        Map<Path, Path> parts = new LinkedHashMap<>();
        for (FileStatus part : fs.listStatus(output.getValue())) {
          parts.put(Locations.child(target, part.getPath().getName()), part.getPath());
        }
        pairs.addAll(
            pair(
                parts,
                Stream.of(fs.listStatus(target))
                    .map(part -> Locations.child(target, part.getPath().getName()))
                    .toList(),
                fs));
      }
      Path from = replaced.contains(target) ? target : folder ? null : model;
      if (from != null) {
        pairs.add(new Pair(from, output.getValue(), target));
      }
    }
    return pairs;
  }

  /**
   * For a file that changes its group: nobody gets more than either the old group or the others
   * had.
   */
  static int withoutGroup(int mode) {
    int shared = mode & mode >> 3 & 07;
    return (mode & 0700) | shared << 3 | shared;
  }
}
