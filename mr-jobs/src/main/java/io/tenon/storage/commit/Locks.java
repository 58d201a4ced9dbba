package io.tenon.storage.commit;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.spec.UsageException;
import io.tenon.storage.Locations;
import io.tenon.storage.Login;
import io.tenon.storage.Workspace;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A hidden file beside each output that is being published. It keeps other runs out and, after a
 * crash, leads them to the {@link Journal}, whose publication they complete or undo.
 */
public record Locks(Steps steps, Consumer<String> notices) {
  static final String PREFIX = ".tenon.lock.";

  /** HDFS ends a dead writer's lease after a minute. */
  private static final long MAX_WAIT_MILLIS = 90_000;

  private static final long QUIET_WAIT_MILLIS = 2_000;
  private static final long LAST_STEP_MILLIS = 500;
  private static final long POLL_MILLIS = 10;

  public Locks(Configuration conf, Consumer<String> notices) {
    this(new Steps(conf), notices);
  }

  public static boolean isLock(String name) {
    return name.startsWith(PREFIX);
  }

  /** The lock of one output. The parts of a partitioning share that of their stem. */
  static Path of(Path output) {
    return of(output.getParent(), output.getName());
  }

  private static Path of(Path folder, String name) {
    return new Path(folder, PREFIX + Integer.toHexString(name.toLowerCase(Locale.ROOT).hashCode()));
  }

  /** An output's own lock, and that of each partitioning that it could be a part of. */
  public static List<Path> covering(Path output) {
    List<Path> locks = new ArrayList<>(List.of(of(output)));
    String name = output.getName();
    for (int end = name.indexOf('_'); end >= 0; end = name.indexOf('_', end + 1)) {
      locks.add(of(output.getParent(), name.substring(0, end)));
    }
    return locks;
  }

  /**
   * Returns once nobody is publishing this file or folder, or the folder that it is in, and says
   * whether anyone was.
   */
  public boolean awaitPublication(Path path) throws IOException {
    boolean locked = false;
    Path real = Locations.real(path, steps.conf);
    for (Path output : new LinkedHashSet<>(Arrays.asList(path, real, real.getParent()))) {
      for (Path lock : output == null || output.isRoot() ? List.<Path>of() : covering(output)) {
        if (ownerOf(lock) != null) {
          locked = true;
          release(lock);
        }
      }
    }
    return locked;
  }

  void take(Path lock, Journal journal) throws IOException {
    Path own = new Path(journal.vaultBeside(lock), lock.getName());
    steps.write(own, Journal.relative(lock.getParent(), journal.home()).getBytes(UTF_8), false);
    // Where hard links are missing, a rename must do, though it could overtake another.
    boolean hasLinks = steps.link(own, own.suffix(".trial"));
    while (!steps.link(own, lock)) {
      if (!hasLinks && !steps.exists(lock)) {
        try {
          steps.rename(own, lock);
          return;
        } catch (IOException e) {
          if (!steps.exists(lock)) {
            throw e;
          }
        }
      }
      release(lock);
    }
  }

  /** Null if there is no such lock. */
  static @Nullable Path journalOf(Path lock, Steps steps) throws IOException {
    byte[] text = steps.readOrNull(lock);
    return text == null
        ? null
        : Journal.resolve(
            lock.getParent(),
            text.length == 0 ? "./" + Journal.VAULT_PREFIX : new String(text, UTF_8));
  }

  /** Whether the file exists and belongs to this user. */
  public boolean isOwn(Path lock) throws IOException {
    return isSelf(ownerOf(lock), lock);
  }

  /**
   * Returns once the lock is gone. It waits for a live holder, and finishes the work of a dead one.
   */
  public void release(Path lock) throws IOException {
    long start = System.currentTimeMillis();
    for (String owner = ownerOf(lock); owner != null; owner = ownerOf(lock)) {
      // Another user's journal could make this process move any file.
      boolean own = isSelf(owner, lock);
      if (own && recover(lock)) {
        continue;
      }
      long waited = System.currentTimeMillis() - start;
      String folder = lock.getParent().toUri().getPath();
      if (waited > MAX_WAIT_MILLIS) {
        String run = own ? "another run" : "another run of the user " + owner;
        String remedy =
            own
                ? "try again later"
                : "try again later, or have that user run any Tenon command on those files";
        throw new IOException(
            run + " is publishing in " + folder + ", or was killed doing so; " + remedy);
      }
      if (waited > QUIET_WAIT_MILLIS) {
        notices.accept("waiting for another run that is publishing in " + folder);
      }
      pause(Math.min(POLL_MILLIS + waited / 4, 1000));
    }
  }

  private @Nullable String ownerOf(Path path) throws IOException {
    try {
      FileStatus status = steps.fs(path).getFileStatus(path);
      return Locations.isLocal(path)
          ? Files.getOwner(Locations.onDisk(path), LinkOption.NOFOLLOW_LINKS).getName()
          : status.getOwner();
    } catch (FileNotFoundException
        | NoSuchFileException
        | AccessDeniedException
        | org.apache.hadoop.security.AccessControlException none) {
      return null;
    }
  }

  /** Whether this user's files have that owner, in the folder of this path. */
  private boolean isSelf(@Nullable String owner, Path path) throws IOException {
    if (owner == null) {
      return false;
    }
    if (Locations.isLocal(path)) {
      java.nio.file.Path process = java.nio.file.Path.of("/proc/self");
      return owner.equals(
          Files.exists(process)
              ? Files.getOwner(process).getName()
              : System.getProperty("user.name"));
    }
    return owner.equals(Login.userName()) || owner.equals(ownerOfNewFile(path.getParent()));
  }

  /**
   * The owner that this user's new files get, which on Azure is the id of a principal. Null if the
   * user may not write in the folder.
   */
  private @Nullable String ownerOfNewFile(Path folder) throws IOException {
    Path trial = new Path(folder, Workspace.PREFIX + UUID.randomUUID());
    try {
      steps.fs(trial).create(trial, false).close();
    } catch (AccessDeniedException | org.apache.hadoop.security.AccessControlException e) {
      return null;
    }
    try {
      return ownerOf(trial);
    } finally {
      steps.fs(trial).delete(trial, false);
    }
  }

  /** Finishes the work of a dead holder. Returns false if the lock's holder is alive. */
  private boolean recover(Path lock) throws IOException {
    Path home = journalOf(lock, steps);
    if (home == null) {
      return true;
    }
    Journal journal = new Journal(home, steps);
    boolean isVault = home.getName().startsWith(Journal.VAULT_PREFIX);
    if (!isVault || !isOwn(journal.lease())) {
      // A lock outlives its journal after a late kill or a power cut, or if someone deletes that.
      if (outlasts(lock, home)) {
        if (isVault && isOwn(home) && journal.outputsAtHome().isEmpty()) {
          steps.delete(home);
        }
        removeIfItLeadsTo(home, lock);
      }
      return true;
    }
    try (Lease lease = Lease.takeOver(journal.lease(), steps)) {
      if (lease == null) {
        return false;
      }
      finish(journal);
      removeIfItLeadsTo(home, lock);
      return true;
    } catch (UsageException unreachable) {
      throw new IOException(
          "a run was killed while it published in %s and on another file system; run it again, or any command that names a path on each"
              .formatted(lock.getParent().toUri().getPath()),
          unreachable);
    }
  }

  private void removeIfItLeadsTo(Path home, Path lock) throws IOException {
    if (home.equals(journalOf(lock, steps))) {
      steps.delete(lock);
    }
  }

  /**
   * Whether the lock is still there after a short wait. A live run removes its locks just after its
   * journal, and nobody else may do so meanwhile.
   */
  private boolean outlasts(Path lock, Path home) throws IOException {
    for (long waited = 0; home.equals(journalOf(lock, steps)); waited += POLL_MILLIS) {
      if (waited >= LAST_STEP_MILLIS) {
        return true;
      }
      pause(POLL_MILLIS);
    }
    return false;
  }

  private static void pause(long millis) throws InterruptedIOException {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }

  private void finish(Journal journal) throws IOException {
    List<Change> changes = journal.changes();
    boolean complete = journal.isApplied(changes);
    List<Path> stranded = complete ? List.of() : journal.undo();
    journal.close();
    journal.clear(stranded, true);
    if (!changes.isEmpty()) {
      String first = changes.get(0).target().toUri().getPath();
      String state =
          complete
              ? "its outputs were all in place, and stay"
              : "what it replaced has been put back";
      notices.accept("a run was killed while it published " + first + "; " + state);
    }
    for (Path backup : stranded) {
      notices.accept(
          "an output has been changed since that run, and stays; its earlier version is "
              + backup.toUri().getPath());
    }
  }
}
