package io.tenon.storage.commit;

import io.tenon.storage.Locations;
import io.tenon.storage.StoreKind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Gives new outputs the owner, group, mode and ACL of those that they replace. Access never widens.
 */
abstract sealed class Access permits LocalAccess, HadoopAccess {
  /**
   * An old output and its staged successor. {@code shown} is that one's final path, for messages.
   */
  record Pair(Path old, Path staged, Path shown) {}

  private final Map<String, Path> lost = new LinkedHashMap<>();

  /** The permission bits. */
  abstract int modeOf(Path path) throws IOException;

  abstract void copy(List<Pair> pairs) throws IOException;

  final void lose(String what, Pair pair) {
    lost.putIfAbsent(what, pair.shown());
  }

  static void keep(
      Map<Path, Path> stagedByTarget,
      Set<Path> old,
      Map<Path, Path> outputByTarget,
      Steps steps,
      Consumer<String> notices)
      throws IOException {
    Map<Path, List<Path>> oldByOutput = new LinkedHashMap<>();
    for (Path path : old) {
      oldByOutput.computeIfAbsent(outputByTarget.get(path), unused -> new ArrayList<>()).add(path);
    }
    for (Map.Entry<Path, List<Path>> output : oldByOutput.entrySet()) {
      FileSystem fs = steps.fs(output.getKey());
      if (StoreKind.of(output.getKey()) == StoreKind.OBJECTS
          && !fs.hasPathCapability(output.getKey(), CommonPathCapabilities.FS_PERMISSIONS)) {
        continue;
      }
      Access access = Locations.isLocal(output.getKey()) ? new LocalAccess() : new HadoopAccess(fs);
      Map<Path, FileStatus> staged = new LinkedHashMap<>();
      for (Map.Entry<Path, Path> entry : stagedByTarget.entrySet()) {
        if (output.getKey().equals(outputByTarget.get(entry.getKey()))) {
          addTree(entry.getKey(), fs.getFileStatus(entry.getValue()), fs, staged);
        }
      }
      Map<Path, FileStatus> replaced = new LinkedHashMap<>();
      for (Path path : output.getValue()) {
        FileStatus status = steps.statusOrNull(path);
        if (status != null) {
          addTree(path, status, fs, replaced);
        }
      }
      steps.beforeStep();
      access.copy(access.pair(staged, replaced));
      access.lost.forEach(
          (what, path) -> notices.accept(path.toUri().getPath() + " could not keep its " + what));
    }
  }

  /** Adds a tree under the paths that it is to have. A folder follows what is in it. */
  private static void addTree(
      Path target, FileStatus status, FileSystem fs, Map<Path, FileStatus> tree)
      throws IOException {
    for (FileStatus child :
        status.isDirectory() ? fs.listStatus(status.getPath()) : new FileStatus[0]) {
      addTree(Locations.child(target, child.getPath().getName()), child, fs, tree);
    }
    tree.put(target, status);
  }

  /** A file or folder that is new among others takes after the most private of the old. */
  private List<Pair> pair(Map<Path, FileStatus> staged, Map<Path, FileStatus> old)
      throws IOException {
    Path file = mostPrivate(old, FileStatus::isFile);
    Path folder = mostPrivate(old, FileStatus::isDirectory);
    List<Pair> pairs = new ArrayList<>();
    staged.forEach(
        (target, status) -> {
          Path from = old.containsKey(target) ? target : status.isDirectory() ? folder : file;
          if (from != null) {
            pairs.add(new Pair(from, status.getPath(), target));
          }
        });
    return pairs;
  }

  private @Nullable Path mostPrivate(Map<Path, FileStatus> old, Predicate<FileStatus> kind)
      throws IOException {
    Path model = null;
    int fewestRights = Integer.MAX_VALUE;
    for (Map.Entry<Path, FileStatus> entry : old.entrySet()) {
      int rights =
          kind.test(entry.getValue())
              ? Integer.bitCount(modeOf(entry.getKey()) & 077)
              : Integer.MAX_VALUE;
      if (rights < fewestRights) {
        fewestRights = rights;
        model = entry.getKey();
      }
    }
    return model;
  }

  /**
   * The mode of a file that cannot keep its group: nobody gets more than either the old group or
   * the others had.
   */
  final int loseGroup(Pair pair, int mode) {
    lose("group, so the group's rights are cut", pair);
    int shared = mode & mode >> 3 & 07;
    return (mode & 0700) | shared << 3 | shared;
  }
}
