package io.tenon.storage.commit;

import io.tenon.storage.Locations;
import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.ipc.RemoteException;
import org.jspecify.annotations.Nullable;

/** The right to work on a {@link Journal}. The system takes it from a process that dies. */
final class Lease implements Closeable {
  /** Where the system cannot tell whether a holder lives, it is taken to be dead after this. */
  private static final long UNWATCHED_MILLIS = 10 * 60_000;

  /** A process loses its lock when it closes any channel to the file, so it must not open two. */
  private static final Set<String> HELD = ConcurrentHashMap.newKeySet();

  private final String id;
  private final Closeable hold;

  private Lease(String id, Closeable hold) {
    this.id = id;
    this.hold = hold;
  }

  static Lease create(Path file, Steps steps) throws IOException {
    steps.beforeStep();
    FileSystem fs = steps.fs(file);
    if (fs.hasPathCapability(file, CommonPathCapabilities.FS_APPEND) && !Locations.isLocal(fs)) {
      return held(file, fs.create(file));
    }
    fs.create(file).close();
    Closeable lock = Locations.isLocal(fs) ? lockOrNull(file, () -> {}) : null;
    return held(file, lock != null ? lock : () -> {});
  }

  private static Lease held(Path file, Closeable hold) {
    HELD.add(idOf(file));
    return new Lease(idOf(file), hold);
  }

  private static String idOf(Path file) {
    return file.getParent().getName();
  }

  /** Null while someone holds it, and if its file has gone. */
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
    if (Locations.isLocal(fs)) {
      return lockOrNull(file, byAge);
    }
    if (status.isErasureCoded() || !fs.hasPathCapability(file, CommonPathCapabilities.FS_APPEND)) {
      return byAge;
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
    Closeable result;
    try {
      if (channel.tryLock() != null) {
        return channel;
      }
      result = null;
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
