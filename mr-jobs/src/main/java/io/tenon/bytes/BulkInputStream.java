package io.tenon.bytes;

import java.io.IOException;
import java.io.InputStream;

/** A stream that is made from another, and is meant to be read by the array. */
public abstract class BulkInputStream extends InputStream {
  protected InputStream in;

  protected BulkInputStream(InputStream in) {
    this.in = in;
  }

  /** For a stream that has other sources, and closes them itself. */
  protected BulkInputStream() {
    this(nullInputStream());
  }

  @Override
  public abstract int read(byte[] into, int offset, int length) throws IOException;

  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return readNBytes(one, 0, 1) == 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
