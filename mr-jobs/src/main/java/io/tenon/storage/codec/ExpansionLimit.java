package io.tenon.storage.codec;

import io.tenon.bytes.BulkInputStream;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InputStream;

/** Refuses a small file that would unpack into enough to fill a disk. */
public record ExpansionLimit(String name, long storedBytes) {
  private static final long FREE_BYTES = 256 << 20;
  private static final int MAX_RATIO = 250;

  void require(long unpackedBytes) {
    if (unpackedBytes < 0 || unpackedBytes > Math.max(FREE_BYTES, MAX_RATIO * storedBytes)) {
      throw BadInputException.about(
          name,
          "expands to more than %s and %d times its size, which is the limit; if it is sound, unpack it or save it as CSV"
              .formatted(Messages.size(FREE_BYTES), MAX_RATIO));
    }
  }

  public InputStream guard(InputStream unpacked) {
    return new BulkInputStream(unpacked) {
      private long bytes;

      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        bytes += Math.max(count, 0);
        require(bytes);
        return count;
      }
    };
  }
}
