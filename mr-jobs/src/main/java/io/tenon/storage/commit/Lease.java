package io.tenon.storage.commit;

import io.tenon.storage.Locations;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Set;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.ipc.RemoteException;
import org.jspecify.annotations.Nullable;

/** The right to work on a {@link Journal}. The system takes it from a process that dies. */
record Lease(String id, Closeable hold) implements Closeable {
  /** Where the system cannot tell whether a holder lives, it is taken to be dead after this. */
  private static final long UNWATCHED_MILLIS = 10 * 60_000;

  /**
   * On an object store, a holder writes its file anew this often, and is dead once it is seen to
   * have stopped.
   */
  private static final long RENEWAL_MILLIS = 10_000;

  private static final long SILENCE_MILLIS = 60_000;

  /**
   * When a file's time was first seen, by this process's clock, which may differ from the store's.
   */
  private record Sighting(long modified, long sinceNanos) {}

  private static final Map<String, Sighting> SIGHTINGS = new ConcurrentHashMap<>();

  /** A process loses its lock when it closes any channel to the file, so it must not open two. */
  private static final Set<String> HELD = ConcurrentHashMap.newKeySet();

  static Lease create(Path file, Steps steps) throws IOException {
    steps.beforeStep();
    FileSystem fs = steps.fs(file);
    if (!Locations.isLocal(file) && hasWritersLeases(fs, fs.getFileStatus(file.getParent()))) {
      return held(file, fs.create(file));
    }
    fs.create(file).close();
    Closeable hold = Locations.isLocal(file) ? lockOrNull(file, () -> {}) : renewed(file, fs);
    return held(file, hold != null ? hold : () -> {});
  }

  private static boolean hasWritersLeases(FileSystem fs, FileStatus place) {
    return fs.getUri().getScheme().equals("hdfs") && !place.isErasureCoded();
  }

  private static Closeable renewed(Path file, FileSystem fs) {
    Timer timer = new Timer("tenon-lease", true);
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            try {
              if (fs.exists(file)) {
                fs.create(file).close();
              }
            } catch (IOException e) {
              // The next renewal may succeed.
            }
          }
        },
        RENEWAL_MILLIS,
        RENEWAL_MILLIS);
    return timer::cancel;
  }

  private static boolean hasGoneSilent(FileStatus file) {
    Sighting first =
        SIGHTINGS.merge(
            idOf(file.getPath()),
            new Sighting(file.getModificationTime(), System.nanoTime()),
            (known, now) -> known.modified() == now.modified() ? known : now);
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - first.sinceNanos()) > SILENCE_MILLIS;
  }

  private static Lease held(Path file, Closeable hold) {
    HELD.add(idOf(file));
    return new Lease(idOf(file), hold);
  }

  private static String idOf(Path file) {
    return file.getParent().getName();
  }

  /** Null while someone else holds the lease, or if its file has gone. */
  static @Nullable Lease takeOver(Path file, Steps steps) throws IOException {
    if (!HELD.add(idOf(file))) {
      return null;
    }
    Closeable hold = null;
    try {
      hold = hold(file, steps.fs(file));
    } catch (FileNotFoundException | NoSuchFileException finishedMeanwhile) {
      // The caller looks again.
    } finally {
      if (hold == null) {
        HELD.remove(idOf(file));
      }
    }
    return hold == null ? null : new Lease(idOf(file), hold);
  }

  private static @Nullable Closeable hold(Path file, FileSystem fs) throws IOException {
    FileStatus status = fs.getFileStatus(file);
    Closeable byAge =
        System.currentTimeMillis() - status.getModificationTime() > UNWATCHED_MILLIS
            ? () -> {}
            : null;
    if (Locations.isLocal(file)) {
      return lockOrNull(file, byAge);
    }
    if (!hasWritersLeases(fs, status)) {
      if (byAge == null && !hasGoneSilent(status)) {
        return null;
      }
      fs.create(file).close();
      return renewed(file, fs);
    }
    try {
      return fs.append(file);
    } catch (RemoteException writerHoldsItsLease) {
      return null;
    }
  }

  /** {@code withoutLocks} is the result on a disk that has none. */
  private static @Nullable Closeable lockOrNull(Path file, @Nullable Closeable withoutLocks)
      throws IOException {
    FileChannel channel = FileChannel.open(Locations.onDisk(file), StandardOpenOption.WRITE);
    Closeable result = null;
    try {
      if (channel.tryLock() != null) {
        return channel;
      }
    } catch (IOException e) {
      result = withoutLocks;
    }
    channel.close();
    return result;
  }

  @Override
  public void close() {
    try {
      hold.close();
    } catch (IOException fileIsGone) {
      // HDFS cannot close a file that was removed with its journal.
    }
    HELD.remove(id);
  }
}
