package io.tenon.storage.codec;

import io.tenon.bytes.BulkInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.io.compress.Decompressor;

/** The text of gzip members or zlib streams that stand end to end. Zeros may pad the last. */
final class MemberStream extends BulkInputStream {
  private final Decompressor decompressor;
  private final byte[] buffer = new byte[32 << 10];
  private int position;
  private int limit;
  private boolean inMember;

  MemberStream(InputStream in, Decompressor decompressor) {
    super(in);
    this.decompressor = decompressor;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    while (inMember || startMember()) {
      int count = decompressor.decompress(into, offset, length);
      if (count > 0 || length == 0) {
        return count;
      }
      if (decompressor.finished()) {
        position = limit - decompressor.getRemaining();
        inMember = false;
      } else if (decompressor.needsDictionary()) {
        throw new IOException("it needs a preset dictionary");
      } else if (decompressor.needsInput()) {
        if (!fill()) {
          throw new EOFException("it ends in the middle of its data");
        }
        decompressor.setInput(buffer, 0, limit);
      }
    }
    return -1;
  }

  private boolean startMember() throws IOException {
    boolean padded = false;
    while (position < limit || fill()) {
      if (buffer[position] != 0) {
        if (padded) {
          throw new IOException("data follows its padding");
        }
        decompressor.reset();
        decompressor.setInput(buffer, position, limit - position);
        inMember = true;
        return true;
      }
      padded = true;
      position++;
    }
    return false;
  }

  private boolean fill() throws IOException {
    position = 0;
    limit = in.readNBytes(buffer, 0, buffer.length);
    return limit > 0;
  }

  @Override
  public void close() throws IOException {
    decompressor.end();
    in.close();
  }
}
