package io.tenon.storage.codec;

import io.tenon.bytes.BulkInputStream;
import io.tenon.spec.BadInputException;
import java.io.IOException;
import java.io.InputStream;

/**
 * Unpacks a stream, and tells a damaged archive, which is bad input, from a failure of the file
 * system, which another attempt may not meet.
 */
public final class ArchiveStream extends BulkInputStream {
  @FunctionalInterface
  public interface Unpacker {
    InputStream unpack(InputStream packed) throws IOException;
  }

  private final String name;
  private final InputStream unpacked;
  private boolean storageFailed;

  public ArchiveStream(String name, InputStream packed, Unpacker unpacker) throws IOException {
    this.name = name;
    unpacked =
        unpacker.unpack(
            new BulkInputStream() {
              @Override
              public int read(byte[] into, int offset, int length) throws IOException {
                storageFailed = true;
                int count = packed.read(into, offset, length);
                storageFailed = false;
                return count;
              }

              @Override
              public void close() throws IOException {
                packed.close();
              }
            });
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    try {
      return unpacked.read(into, offset, length);
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      if (storageFailed) {
        throw e;
      }
      throw new BadInputException(name, name + " is truncated or damaged: " + e.getMessage());
    }
  }

  @Override
  public void close() throws IOException {
    unpacked.close();
  }
}
