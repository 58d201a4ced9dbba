package io.tenon.format;

import java.io.IOException;
import java.io.InputStream;

/** A file as UTF-8 text, whatever its compression and encoding. */
@FunctionalInterface
public interface TextSource {
  long END = Long.MAX_VALUE;

  /**
   * The text that belongs to a range of the stored bytes. Adjacent ranges give adjacent text, with
   * nothing lost or repeated.
   */
  InputStream open(long startOffset, long endOffset) throws IOException;

  /** The text from a stored offset on, without so many of its first bytes. */
  default InputStream openFrom(long startOffset, long skippedBytes) throws IOException {
    InputStream in = open(startOffset, END);
    in.skipNBytes(skippedBytes);
    return in;
  }
}
