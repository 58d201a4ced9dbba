package io.tenon.storage;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * A local file that is only appended to. It has no name once open, so even a killed process leaves
 * none.
 */
public final class ScratchFile implements Closeable {
  /** Java copies through a native buffer as large as the request, and keeps that buffer. */
  private static final int MAX_TRANSFER_BYTES = 256 << 10;

  private static final String FOLDER = "tenon.spill.folder";

  private final java.nio.file.Path folder;
  private final FileChannel channel;
  private long length;

  /** This machine's folder for scratch files. A container has a temporary folder of its own. */
  public static java.nio.file.Path folder(Configuration conf) {
    String given = conf.get(FOLDER);
    return Locations.onDisk(given == null ? Locations.systemTemp() : new Path(URI.create(given)));
  }

  public static void setFolder(Configuration conf, Path folder) {
    conf.set(FOLDER, folder.toUri().toASCIIString());
  }

  public ScratchFile(java.nio.file.Path folder) throws IOException {
    this.folder = folder;
    channel =
        FileChannel.open(
            folder.resolve("scratch-" + Long.toHexString(ThreadLocalRandom.current().nextLong())),
            StandardOpenOption.CREATE_NEW,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
  }

  public long length() {
    return length;
  }

  /** One thread at a time may append. Returns where the bytes begin. */
  public long append(byte[] bytes, int from, int count) throws IOException {
    long start = length;
    try {
      for (int done = 0; done < count; ) {
        done +=
            channel.write(
                ByteBuffer.wrap(bytes, from + done, Math.min(count - done, MAX_TRANSFER_BYTES)),
                start + done);
      }
    } catch (IOException e) {
      throw ErrorMessages.naming(folder, e);
    }
    length += count;
    return start;
  }

  public void read(long offset, byte[] into, int at, int count) throws IOException {
    for (int done = 0; done < count; ) {
      int got =
          channel.read(
              ByteBuffer.wrap(into, at + done, Math.min(count - done, MAX_TRANSFER_BYTES)),
              offset + done);
      if (got < 0) {
        throw new EOFException("a scratch file is shorter than what was written to it");
      }
      done += got;
    }
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
