package io.tenon.storage;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.util.CleanerUtil;
import org.jspecify.annotations.Nullable;

/**
 * A local file, with no buffer. Once it is plainly being read through, it is mapped a window at a
 * time, since the system copies it at a third of the speed that Java does.
 */
final class LocalInput extends FSInputStream {
  private static final long BYTES_BEFORE_MAPPING = 1 << 20;
  private static final long WINDOW_BYTES = 8 << 20;

  private final File path;
  private final RandomAccessFile file;
  private @Nullable MappedByteBuffer window;
  private boolean canBeMapped = CleanerUtil.UNMAP_SUPPORTED;
  private long position;
  private long bytesSinceSeek;

  LocalInput(File path) throws IOException {
    this.path = path;
    file = new RandomAccessFile(path, "r");
  }

  @Override
  public synchronized void seek(long offset) throws IOException {
    unmap();
    file.seek(offset);
    position = offset;
    bytesSinceSeek = 0;
  }

  @Override
  public synchronized long getPos() {
    return position;
  }

  @Override
  public boolean seekToNewSource(long offset) {
    return false;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public synchronized int read(byte[] into, int offset, int length) throws IOException {
    if (canBeMapped
        && bytesSinceSeek >= BYTES_BEFORE_MAPPING
        && (window == null || !window.hasRemaining())) {
      mapNextWindow();
    }
    int count =
        window == null ? file.read(into, offset, length) : copy(window, into, offset, length);
    position += Math.max(count, 0);
    bytesSinceSeek += Math.max(count, 0);
    return count;
  }

  private void mapNextWindow() throws IOException {
    if (window != null) {
      unmap();
      file.seek(position);
    }
    try {
      long length = Math.min(file.length() - position, WINDOW_BYTES);
      window =
          length > 0
              ? file.getChannel().map(FileChannel.MapMode.READ_ONLY, position, length)
              : null;
    } catch (IOException e) {
      // Some shared folders refuse it.
      canBeMapped = false;
    }
  }

  /**
   * Java reports a page that the file has lost as an error, and only at its next call to the
   * system.
   */
  private int copy(MappedByteBuffer from, byte[] into, int offset, int length) throws IOException {
    int count = Math.min(length, from.remaining());
    try {
      from.get(into, offset, count);
      if (file.length() >= position + count) {
        return count;
      }
    } catch (InternalError e) {
      if (file.length() >= position + count) {
        throw new FileSystemException(path.toString(), null, "Input/output error");
      }
    }
    return -1;
  }

  private void unmap() throws IOException {
    if (window != null) {
      CleanerUtil.getCleaner().freeBuffer(window);
      window = null;
    }
  }

  @Override
  public synchronized void close() throws IOException {
    try (file) {
      unmap();
    }
  }
}
