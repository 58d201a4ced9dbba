package io.tenon.storage.commit;

import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Stamp;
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
import java.util.stream.Stream;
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

  private final Workspace workspace;
  private final Steps steps;
  private final Consumer<String> notices;
  private final Map<Path, Path> stagedByTarget = new LinkedHashMap<>();
  private final List<Path> removals = new ArrayList<>();
  private final Map<Path, Path> outputByTarget = new HashMap<>();

  /** In one order for all runs, so that none waits for another that waits for it. */
  private final Set<Path> locks = new TreeSet<>();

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
    Path staged = new Path(workspace.folderNear(target), "staged-" + stagedByTarget.size());
    stagedByTarget.put(target, staged);
    claim(target);
    return staged;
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
      stagedByTarget.values().forEach(staged -> claims.add(staged.getParent()));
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
      replaces = replaces || steps.exists(target);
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
    Set<Path> old = new LinkedHashSet<>(removals);
    for (Path target : stagedByTarget.keySet()) {
      if (steps.exists(target)) {
        old.add(target);
      }
    }
    Access.keep(stagedByTarget, old, outputByTarget, steps, notices);
    List<Change> changes = new ArrayList<>();
    for (Path target :
        Stream.concat(stagedByTarget.keySet().stream(), removals.stream()).toList()) {
      Path backup =
          old.contains(target)
              ? new Path(journal.vaultBeside(target), "old-" + changes.size())
              : null;
      Path staged = stagedByTarget.get(target);
      Stamp stamp = staged == null ? null : Stamp.of(steps.fs(staged).getFileStatus(staged));
      changes.add(
          stamp == null
              ? new Change(target, backup, Change.REMOVAL, 0)
              : new Change(target, backup, stamp.length(), stamp.modifiedNanos()));
    }
    return changes;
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
      for (Change change : changes) {
        change.apply(stagedByTarget.get(change.target()), steps);
      }
      journal.syncFolders(changes);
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
