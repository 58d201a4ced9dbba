package io.tenon.storage.commit;

import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Stamp;
import io.tenon.storage.StoreKind;
import io.tenon.storage.Workspace;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** Renames finished outputs into place: all of them or none, whenever the process may die. */
public final class Publication {
  /** The last look at the outputs' places, while no other run can change them. */
  @FunctionalInterface
  public interface Confirmation {
    void confirm() throws IOException;
  }

  /** The file that says that a folder is whole. */
  public static final String MARKER = "_SUCCESS";

  private final Workspace workspace;
  private final Steps steps;
  private final Consumer<String> notices;
  private final Map<Path, Path> stagedByTarget = new LinkedHashMap<>();
  private final List<Path> removals = new ArrayList<>();
  private final Map<Path, Path> outputByTarget = new HashMap<>();

  /** In one order for all runs, so that none waits for another that waits for it. */
  private final Set<Path> locks = new TreeSet<>();

  private final Set<Path> workspaces = new LinkedHashSet<>();
  private final Map<Path, Path> anchorByRefilled = new LinkedHashMap<>();
  private final Deque<Path> madeFolders = new ArrayDeque<>();

  public Publication(Workspace workspace, Configuration conf, Consumer<String> notices) {
    this(workspace, new Steps(conf), notices);
  }

  Publication(Workspace workspace, Steps steps, Consumer<String> notices) {
    this.workspace = workspace;
    this.steps = steps;
    this.notices = notices;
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

  /** What has been staged is this file of the same workspace. */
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

  /** Whether an entry of a refilled folder is left alone. */
  public static boolean outlastsRefill(String name) {
    return name.startsWith(".tenon") || name.equals(".Trash");
  }

  private Path anchorOf(Path target) {
    return anchorByRefilled.getOrDefault(outputByTarget.get(target), target);
  }

  /** Keeps other runs from this output, and from the other parts of its partitioning. */
  public void claim(Path output) {
    locks.add(Locks.of(output));
  }

  /** For the confirmation. The path must have been claimed. */
  public void remove(Path part, Path output) {
    outputByTarget.put(part, output);
    removals.add(part);
  }

  /**
   * {@code published} runs at the commit, under the workspace's lock, which an interrupt takes too.
   */
  public void publish(Confirmation confirmation, Runnable published) throws IOException {
    if (locks.isEmpty()) {
      synchronized (workspace) {
        refuseIfInterrupted();
        published.run();
      }
      return;
    }
    Path first = locks.iterator().next().getParent();
    Journal journal = new Journal(new Path(first, Journal.VAULT_PREFIX + UUID.randomUUID()), steps);
    try {
      makeVaults(journal);
      try (Lease unused = Lease.create(journal.lease(), steps)) {
        publishUnder(journal, confirmation, published);
      }
    } catch (IOException | RuntimeException e) {
      removeEmptyFolders();
      throw e;
    }
  }

  private void makeVaults(Journal journal) throws IOException {
    for (Path lock : locks) {
      makeFolder(lock.getParent());
      if (!steps.exists(journal.vaultBeside(lock))) {
        steps.makePrivateFolder(journal.vaultBeside(lock));
        madeFolders.push(journal.vaultBeside(lock));
      }
    }
  }

  private void makeFolder(Path folder) throws IOException {
    if (!steps.exists(folder)) {
      makeFolder(folder.getParent());
      steps.makeFolder(folder);
      madeFolders.push(folder);
    }
  }

  private void publishUnder(Journal journal, Confirmation confirmation, Runnable published)
      throws IOException {
    try {
      Set<Path> claims = new LinkedHashSet<>(locks);
      claims.addAll(workspaces);
      journal.recordClaims(claims);
      // This may take long, so it comes before the locks and before the last look at the inputs.
      boolean synced = syncIfReplacing();
      for (Path lock : locks) {
        new Locks(steps, notices).take(lock, journal);
      }
      if (!synced) {
        syncIfReplacing();
      }
      confirmation.confirm();
      commit(journal, changes(journal), published);
    } catch (IOException | RuntimeException e) {
      undo(journal, e);
      throw e;
    }
    try {
      journal.clear(List.of(), false);
    } catch (IOException e) {
      notices.accept(
          "the outputs are published, but "
              + journal.home.toUri().getPath()
              + " is left: "
              + ErrorMessages.describe(e));
    }
  }

  /** New data is on disk before it replaces old data. A first write needs no sync. */
  private boolean syncIfReplacing() throws IOException {
    boolean replaces = false;
    for (Path target : stagedByTarget.keySet()) {
      replaces = replaces || (steps.isLocal(target) && steps.exists(target));
    }
    for (Path staged : replaces ? stagedByTarget.values() : List.<Path>of()) {
      sync(staged);
    }
    return replaces;
  }

  private void sync(Path staged) throws IOException {
    if (steps.isLocal(staged) && steps.fs(staged).getFileStatus(staged).isDirectory()) {
      for (FileStatus part : steps.fs(staged).listStatus(staged)) {
        sync(part.getPath());
      }
    }
    steps.sync(staged);
  }

  private List<Change> changes(Journal journal) throws IOException {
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
      Path backup =
          old.contains(target)
              ? new Path(journal.vaultBeside(anchorOf(target)), "old-" + changes.size())
              : null;
      Path staged = stagedByTarget.get(target);
      Stamp stamp =
          staged == null
              ? new Stamp(Change.REMOVAL, 0, "")
              : Stamp.of(steps.fs(staged).getFileStatus(staged));
      changes.add(
          isRefilled(target) || StoreKind.of(steps.fs(target)) == StoreKind.OBJECTS
              ? new Move(target, backup, stamp.length())
              : new Swap(target, backup, stamp.length(), stamp.modifiedNanos()));
    }
    return changes;
  }

  private boolean isRefilled(Path target) {
    return anchorByRefilled.containsKey(outputByTarget.get(target));
  }

  private void commit(Journal journal, List<Change> changes, Runnable published)
      throws IOException {
    boolean replaces = changes.stream().anyMatch(change -> change.backup() != null);
    synchronized (workspace) {
      refuseIfInterrupted();
      journal.recordChanges(changes, replaces);
      for (Path lock : replaces ? locks : Set.<Path>of()) {
        steps.sync(lock);
        steps.sync(lock.getParent());
      }
      journal.apply(changes, stagedByTarget);
      journal.close();
      published.run();
    }
  }

  private static void refuseIfInterrupted() throws InterruptedIOException {
    if (Thread.interrupted()) {
      throw new InterruptedIOException();
    }
  }

  private void undo(Journal journal, Exception cause) throws IOException {
    // An interrupt would fail the very calls that put things right.
    Thread.interrupted();
    try {
      List<Path> stranded = journal.undo();
      journal.close();
      journal.clear(stranded, false);
      stranded.forEach(
          backup ->
              notices.accept(
                  "an output was changed meanwhile; the earlier one is "
                      + backup.toUri().getPath()));
    } catch (IOException e) {
      throw new IOException(
          ErrorMessages.describe(cause)
              + "; and undoing the publication failed too ("
              + ErrorMessages.describe(e)
              + "). The next command on these outputs tries again",
          e);
    }
  }

  private void removeEmptyFolders() {
    for (Path folder : madeFolders) {
      try {
        if (steps.fs(folder).listStatus(folder).length == 0) {
          steps.fs(folder).delete(folder, false);
        }
      } catch (IOException goneOrInUse) {
        // Either way, it is not this run's to remove.
      }
    }
  }
}
