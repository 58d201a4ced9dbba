package io.tenon.storage.commit;

import io.tenon.storage.Locations;
import io.tenon.storage.Stamp;
import io.tenon.storage.StoreKind;
import io.tenon.storage.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;

/**
 * The new outputs that wait out of sight for a {@link Publication}, and the old ones that are to
 * go.
 */
public final class Staging {
  /** The file that says that a folder is whole. */
  public static final String MARKER = "_SUCCESS";

  private final Workspace workspace;
  private final Steps steps;
  final Map<Path, Path> stagedByTarget = new LinkedHashMap<>();
  private final List<Path> removals = new ArrayList<>();
  private final Map<Path, Path> outputByTarget = new HashMap<>();

  /** All runs take locks in one order, so that none waits for another that waits for it. */
  final Set<Path> locks = new TreeSet<>();

  private final List<Path> claimed = new ArrayList<>();
  final Set<Path> workspaces = new LinkedHashSet<>();
  private final Map<Path, Path> anchorByRefilled = new LinkedHashMap<>();

  Staging(Workspace workspace, Steps steps) {
    this.workspace = workspace;
    this.steps = steps;
  }

  /** Whether an entry of a refilled folder is left alone. */
  public static boolean outlastsRefill(String name) {
    return name.startsWith(".tenon") || name.equals(".Trash");
  }

  /**
   * The hidden path at which to write what will become {@code target}.
   *
   * @param output the same for all the parts of one output
   */
  public Path stage(Path target, Path output) throws IOException {
    outputByTarget.put(target, output);
    Path anchor = anchorOf(target);
    Path folder = workspace.folderNear(anchor);
    Path staged = new Path(folder, "staged-" + stagedByTarget.size());
    workspaces.add(folder);
    stagedByTarget.put(target, staged);
    claim(anchor);
    return staged;
  }

  /** Publishes this file of the same workspace in place of the path that {@link #stage} gave. */
  public void substitute(Path target, Path file) {
    stagedByTarget.put(target, file);
  }

  /**
   * The files that are then staged for this output take the place of all that it has, one by one.
   *
   * @param anchor beside which the hidden folders go: the folder itself, or a name in it
   */
  public void refill(Path folder, Path anchor) {
    anchorByRefilled.put(folder, anchor);
    claim(folder);
  }

  private Path anchorOf(Path target) {
    return anchorByRefilled.getOrDefault(outputByTarget.get(target), target);
  }

  /** Keeps other runs from this output. A stem stands for all names that go on with {@code _}. */
  public void claim(Path output) {
    claimed.add(output);
    if (Collections.disjoint(locks, Locks.covering(output))) {
      locks.add(Locks.of(output));
    }
  }

  /** The other locks under which a run could publish one of these outputs. */
  List<Path> overlappingLocks() {
    Set<Path> others = new LinkedHashSet<>();
    claimed.forEach(output -> others.addAll(Locks.covering(output)));
    others.removeAll(locks);
    return List.copyOf(others);
  }

  /** Has an old part removed. The confirmation calls it, for a path that has been claimed. */
  public void remove(Path part, Path output) {
    outputByTarget.put(part, output);
    removals.add(part);
  }

  /** New data is on disk before it gets its name. */
  void sync() throws IOException {
    List<Path> paths = new ArrayList<>();
    for (Path staged : stagedByTarget.values()) {
      if (Locations.isLocal(staged)) {
        try (Stream<java.nio.file.Path> tree = Files.walk(Locations.onDisk(staged))) {
          tree.map(Locations::of).forEach(paths::add);
        }
      }
    }
    steps.sync(paths);
  }

  /** Lists the changes to make, and gives each new output the access rights of the old. */
  List<Change> changes(Journal journal, Consumer<String> notices) throws IOException {
    List<Change> changes = new ArrayList<>();
    Set<Path> old = new LinkedHashSet<>(removals);
    for (Path folder : anchorByRefilled.keySet()) {
      Refill refill = new Refill(folder);
      changes.add(refill);
      for (Path file : refill.files(steps)) {
        old.add(file);
        outputByTarget.put(file, folder);
      }
    }
    for (Path target : stagedByTarget.keySet()) {
      if (!isRefilled(target) && steps.exists(target)) {
        old.add(target);
      }
    }
    Access.keep(stagedByTarget, old, outputByTarget, steps, notices);
    Set<Path> targets = new LinkedHashSet<>(stagedByTarget.keySet());
    targets.addAll(old);
    for (Path target : targets) {
      String name = Journal.BACKUP_PREFIX + changes.size();
      Path backup =
          old.contains(target) ? new Path(journal.vaultBeside(anchorOf(target)), name) : null;
      Path staged = stagedByTarget.get(target);
      Stamp stamp =
          staged == null
              ? new Stamp(Change.REMOVAL, 0, "")
              : Stamp.of(steps.fs(staged).getFileStatus(staged));
      changes.add(
          isRefilled(target) || StoreKind.of(target) == StoreKind.OBJECTS
              ? new Move(target, backup, stamp.length())
              : new Swap(target, backup, stamp.length(), stamp.modifiedNanos()));
    }
    return changes;
  }

  private boolean isRefilled(Path target) {
    return anchorByRefilled.containsKey(outputByTarget.get(target));
  }
}
