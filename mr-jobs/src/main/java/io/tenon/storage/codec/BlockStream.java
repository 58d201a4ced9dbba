package io.tenon.storage.codec;

import io.tenon.bytes.BulkInputStream;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import org.apache.hadoop.io.compress.Decompressor;

/**
 * The text of Hadoop's snappy and lz4 files: blocks of a stated length, each in packed pieces of a
 * stated length. Hadoop's own stream takes a cut or an empty block for the end.
 */
final class BlockStream extends BulkInputStream {
  private static final int MAX_PIECE_BYTES = 64 << 20;

  private final Decompressor decompressor;
  private int missingBytes;
  private boolean inPiece;

  BlockStream(InputStream in, Decompressor decompressor) {
    super(new BufferedInputStream(in));
    this.decompressor = decompressor;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    while (length > 0) {
      int count = inPiece ? decompressor.decompress(into, offset, length) : 0;
      missingBytes -= count;
      if (missingBytes < 0) {
        throw new IOException("a block is not of its stated length");
      }
      if (count > 0) {
        return count;
      }
      inPiece = missingBytes > 0;
      if (inPiece) {
        startPiece();
      } else {
        in.mark(1);
        if (in.read() < 0) {
          return -1;
        }
        in.reset();
        missingBytes = ByteBuffer.wrap(take(Integer.BYTES)).getInt();
      }
    }
    return 0;
  }

  private void startPiece() throws IOException {
    int length = ByteBuffer.wrap(take(Integer.BYTES)).getInt();
    if (length <= 0 || length > MAX_PIECE_BYTES) {
      throw new IOException("it is not in Hadoop's block format");
    }
    decompressor.reset();
    decompressor.setInput(take(length), 0, length);
  }

  private byte[] take(int length) throws IOException {
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw new EOFException("it ends in the middle of a block");
    }
    return bytes;
  }

  @Override
  public void close() throws IOException {
    decompressor.end();
    in.close();
  }
}
