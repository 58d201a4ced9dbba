package io.tenon.storage;

import io.tenon.bytes.BulkInputStream;
import io.tenon.spec.BadInputException;
import java.io.IOException;
import java.io.InputStream;

/** Exactly so many bytes of a file. Fewer mean that it shrank while the job ran. */
public final class StoredRange extends BulkInputStream {
  private final String name;
  private long remaining;

  public StoredRange(InputStream in, String name, long length) {
    super(in);
    this.name = name;
    remaining = length;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (remaining == 0) {
      return -1;
    }
    int count = in.read(into, offset, (int) Math.min(length, remaining));
    if (count < 0) {
      throw BadInputException.about(name, "got shorter while it was being read");
    }
    remaining -= count;
    return count;
  }
}
