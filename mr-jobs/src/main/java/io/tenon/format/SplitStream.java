package io.tenon.format;

import io.tenon.bytes.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;

/**
 * The text of one stretch of a file, followed by all that comes after it, since the stretch's last
 * record may run on. Under compression, where the stretch ends is known only once it has been read.
 */
public final class SplitStream extends BulkInputStream {
  private final TextSource source;
  private final long endOffset;
  private InputStream current;
  private long delivered;
  private long boundary = Long.MAX_VALUE;

  public SplitStream(TextSource source, long startOffset, long endOffset) throws IOException {
    this.source = source;
    this.endOffset = endOffset;
    current = source.open(startOffset, endOffset);
  }

  /** The length of the stretch's text; {@code Long.MAX_VALUE} until reading has gone past it. */
  public long boundary() {
    return boundary;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = current.read(into, offset, length);
    if (count < 0 && boundary == Long.MAX_VALUE) {
      boundary = delivered;
      current.close();
      current = source.open(endOffset, TextSource.END);
      count = current.read(into, offset, length);
    }
    delivered += Math.max(count, 0);
    return count;
  }

  @Override
  public void close() throws IOException {
    current.close();
  }
}
