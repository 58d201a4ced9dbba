package io.tenon.format;

import io.tenon.bytes.BulkInputStream;
import java.io.IOException;

/**
 * The text of one stretch of a file, followed by all that comes after it, since the stretch's last
 * record may run on. Under compression, where the stretch ends is known only once it has been read.
 */
public final class SplitStream extends BulkInputStream {
  private final TextSource source;
  private final long endOffset;
  private long delivered;
  private long boundary = Long.MAX_VALUE;

  public SplitStream(TextSource source, long startOffset, long endOffset) throws IOException {
    super(source.open(startOffset, endOffset));
    this.source = source;
    this.endOffset = endOffset;
  }

  /** The length of the stretch's text; {@code Long.MAX_VALUE} until reading has gone past it. */
  public long boundary() {
    return boundary;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = in.read(into, offset, length);
    if (count < 0 && boundary == Long.MAX_VALUE) {
      boundary = delivered;
      in.close();
      in = source.open(endOffset, TextSource.END);
      count = in.read(into, offset, length);
    }
    delivered += Math.max(count, 0);
    return count;
  }
}
