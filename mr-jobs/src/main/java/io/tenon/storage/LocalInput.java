package io.tenon.storage;

import io.tenon.bytes.Swar;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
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

  private final RandomAccessFile file;
  private @Nullable ByteBuffer window;
  private boolean canBeMapped = CleanerUtil.UNMAP_SUPPORTED;
  private long position;
  private long bytesSinceSeek;

  LocalInput(File path) throws IOException {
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
              ? file.getChannel()
                  .map(FileChannel.MapMode.READ_ONLY, position, length)
                  .order(ByteOrder.LITTLE_ENDIAN)
              : null;
    } catch (IOException e) {
      // Some shared folders refuse to map a file.
      canBeMapped = false;
    }
  }

  /**
   * A file that has been cut ends early. If that happens during the copy, or the disk fails, Java
   * throws an {@link InternalError} a moment later.
   */
  private int copy(ByteBuffer from, byte[] into, int offset, int length) throws IOException {
    int count = Math.min(length, from.remaining());
    if (file.length() < position + count) {
      return -1;
    }
    copyByWords(from, into, offset, count);
    return file.length() < position + count ? -1 : count;
  }

  /** On ARM, Java dies if its bulk copy meets a page that is lost. */
  private static void copyByWords(ByteBuffer from, byte[] into, int offset, int count) {
    int start = from.position();
    int done = 0;
    for (; done < count - Long.BYTES; done += Long.BYTES) {
      Swar.putLong(into, offset + done, from.getLong(start + done));
    }
    for (; done < count; done++) {
      into[offset + done] = from.get(start + done);
    }
    from.position(start + count);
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
