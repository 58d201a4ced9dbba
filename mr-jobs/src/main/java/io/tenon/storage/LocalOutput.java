package io.tenon.storage;

import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * A new local file. If it is to last, its bytes go to the disk while more are being written, so
 * that little is left to wait for when it is published.
 */
final class LocalOutput extends OutputStream {
  private static final long SYNC_BYTES = 16 << 20;

  private final java.nio.file.Path file;
  private final FileOutputStream out;
  private final boolean durable;
  private @Nullable FutureTask<@Nullable Void> sync;
  private long unsyncedBytes;

  LocalOutput(java.nio.file.Path file, boolean durable) throws IOException {
    this.file = file;
    this.durable = durable;
    out = FileUtils.openOutputStream(file.toFile());
  }

  @Override
  public void write(int oneByte) throws IOException {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) throws IOException {
    try {
      out.write(bytes, from, length);
    } catch (IOException e) {
      throw ErrorMessages.naming(file, e);
    }
    unsyncedBytes += length;
    if (durable && unsyncedBytes >= SYNC_BYTES && (sync == null || sync.isDone())) {
      awaitSync();
      unsyncedBytes = 0;
      sync = new FutureTask<>(this::force);
      new Thread(sync, "tenon-sync").start();
    }
  }

  private @Nullable Void force() throws IOException {
    out.getChannel().force(false);
    return null;
  }

  /** The system reports a failed write only once, so no failure of a sync may be lost. */
  private void awaitSync() throws IOException {
    try {
      if (sync != null) {
        sync.get();
      }
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    } catch (ExecutionException e) {
      throw new FileSystemException(
          file.toString(), null, requireNonNull(e.getCause()).getMessage());
    }
  }

  @Override
  public void close() throws IOException {
    try (out) {
      awaitSync();
    }
  }
}
