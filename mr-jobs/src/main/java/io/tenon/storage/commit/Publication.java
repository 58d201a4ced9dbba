package io.tenon.storage.commit;

import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Requests;
import io.tenon.storage.Workspace;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.commons.io.function.IORunnable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Renames finished outputs into place: all of them or none, whenever the process may die. */
public final class Publication {

  private final Workspace workspace;
  private final Steps steps;
  private final Consumer<String> notices;

  private final Staging staging;
  private final Deque<Path> madeFolders = new ArrayDeque<>();

  public Publication(Workspace workspace, Configuration conf, Consumer<String> notices) {
    this(workspace, new Steps(conf), notices);
  }

  Publication(Workspace workspace, Steps steps, Consumer<String> notices) {
    this.workspace = workspace;
    this.steps = steps;
    this.notices = notices;
    staging = new Staging(workspace, steps);
  }

  public Staging staging() {
    return staging;
  }

  /**
   * {@code confirmation} is the last look at the outputs' places, while no other run can change
   * them. {@code published} runs at the commit, under the workspace's lock, which an interrupt
   * takes too.
   */
  public void publish(IORunnable confirmation, Runnable published) throws IOException {
    if (staging.locks.isEmpty()) {
      synchronized (workspace) {
        refuseIfInterrupted();
        published.run();
      }
      return;
    }
    Path first = staging.locks.iterator().next().getParent();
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
    for (Path lock : staging.locks) {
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
      steps.sync(folder.getParent());
    }
  }

  private void publishUnder(Journal journal, IORunnable confirmation, Runnable published)
      throws IOException {
    try {
      Set<Path> claims = new LinkedHashSet<>(staging.locks);
      claims.addAll(staging.workspaces);
      journal.recordClaims(claims);
      // Syncing may take long, so it comes before the locks and before the last look at the inputs.
      staging.sync();
      Locks locks = new Locks(steps, notices);
      for (Path lock : staging.locks) {
        locks.take(lock, journal);
      }
      Requests.forEach(staging.overlappingLocks(), locks::release);
      confirmation.run();
      commit(journal, staging.changes(journal, notices), published);
    } catch (IOException | RuntimeException e) {
      undo(journal, e);
      throw e;
    }
    try {
      journal.clear(List.of(), false);
    } catch (IOException e) {
      notices.accept(
          "the outputs are published, but "
              + journal.home().toUri().getPath()
              + " is left: "
              + ErrorMessages.describe(e));
    }
  }

  private void commit(Journal journal, List<Change> changes, Runnable published)
      throws IOException {
    // A power cut cannot split one rename of a new file, so its record need not reach the disk.
    boolean durable = changes.size() != 1 || changes.get(0).backup() != null;
    synchronized (workspace) {
      refuseIfInterrupted();
      journal.recordChanges(changes, durable);
      for (Path lock : durable ? staging.locks : Set.<Path>of()) {
        steps.sync(lock);
        steps.sync(lock.getParent());
      }
      journal.apply(changes, staging.stagedByTarget);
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
