package io.tenon.format;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/**
 * Finds the physical line of an offset by reading the text again, so the scanner need not count.
 */
public final class LineCounter implements Closeable {
  private final InputStream in;
  private final byte[] buffer = new byte[64 << 10];
  private final boolean withinQuotes;
  private boolean quoted;
  private int position;
  private int limit;
  private long counted;
  private long line;
  private boolean afterCarriageReturn;

  /**
   * {@code withinQuotes} says whether line breaks inside quotes count too. If they do not, every
   * quote must be part of a quoted field.
   */
  public LineCounter(InputStream in, long firstLine, boolean withinQuotes) {
    this.withinQuotes = withinQuotes;
    this.in = in;
    line = firstLine;
  }

  /** Offsets must not decrease. Past the end of the text, this is the last line. */
  public long lineAt(long offset) throws IOException {
    while (counted < offset) {
      if (position == limit) {
        position = 0;
        limit = in.readNBytes(buffer, 0, buffer.length);
        if (limit == 0) {
          break;
        }
      }
      int count = (int) Math.min(limit - position, offset - counted);
      for (int end = position + count; position < end; position++) {
        byte b = buffer[position];
        quoted ^= b == '"';
        if ((b == '\r' || (b == '\n' && !afterCarriageReturn)) && (withinQuotes || !quoted)) {
          line++;
        }
        afterCarriageReturn = b == '\r';
      }
      counted += count;
    }
    return line;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
