package io.tenon.storage.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.BulkInputStream;
import io.tenon.bytes.ByteSink;
import io.tenon.format.TextSource;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.math.BigInteger;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;

/**
 * The text of the bzip2 blocks that start within a range of a file. Each block is lifted out bit by
 * bit and decoded as an archive of its own, so ranges meet exactly and every checksum is verified.
 * Hadoop's splitting stream is made for lines, and takes a cut-off archive for a whole one.
 *
 * <p>The bits of a mark also occur by chance inside blocks. Only decoding tells such a one apart.
 */
public final class Bzip2Blocks extends BulkInputStream {
  private static final long BLOCK_MARK = 0x314159265359L;
  private static final long END_MARK = 0x177245385090L;
  private static final int MARK_BITS = 48;
  private static final int CHECKSUM_BITS = 32;
  private static final int STREAM_HEADER_BITS = 32;
  private static final int MAX_BLOCK_BYTES = 4 << 20;
  private static final long NONE = -1;

  private final long rangeBytes;

  /** What has been read from the current mark's byte on. */
  private final ByteSink recent = new ByteSink(1 << 16);

  private long bytesRead;
  private long window;
  private long markBit;
  private boolean markStartsBlock;
  private InputStream block = InputStream.nullInputStream();
  private boolean started;
  private final long startOffset;
  private final TextSource file;

  /** Whether the current mark is known to be a real one. */
  private boolean anchored;

  /** The checksum of the stream's blocks so far; {@link #NONE} if it began before the range. */
  private long streamChecksum;

  /** {@code in} is at {@code startOffset} of the {@code file}. */
  public Bzip2Blocks(InputStream in, long startOffset, long endOffset, TextSource file) {
    super(new BufferedInputStream(in, 1 << 16));
    this.startOffset = startOffset;
    this.file = file;
    rangeBytes = endOffset - startOffset;
    anchored = startOffset == 0;
    streamChecksum = anchored ? 0 : NONE;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = block.read(into, offset, length);
    while (count < 0 && nextBlock()) {
      count = block.read(into, offset, length);
    }
    return count;
  }

  private boolean nextBlock() throws IOException {
    if (!started) {
      started = true;
      findMark();
      require(startOffset > 0 || markBit == STREAM_HEADER_BITS);
    }
    while (markBit != NONE && markBit / 8 < rangeBytes) {
      long start = markBit;
      boolean startsBlock = markStartsBlock;
      forgetBytesBefore(start / 8);
      findMark();
      boolean whole = startsBlock ? decodes(start) : endsStream(start);
      if (!whole && !anchored && isInsideEarlierBlock(start)) {
        continue;
      }
      anchored = true;
      while (!whole) {
        require(markBit != NONE);
        findMark();
        whole = startsBlock ? decodes(start) : endsStream(start);
      }
      followChecksum((int) (start % 8), startsBlock);
      if (startsBlock) {
        return true;
      }
    }
    return false;
  }

  /** Only the stream's own checksum shows that a whole block is missing. */
  private void followChecksum(int firstBit, boolean ofBlock) throws IOException {
    int bytes = (firstBit + MARK_BITS + CHECKSUM_BITS + 7) / 8;
    int stored =
        new BigInteger(1, recent.bytes(), 0, bytes)
            .shiftRight(bytes * 8 - firstBit - MARK_BITS - CHECKSUM_BITS)
            .intValue();
    if (!ofBlock) {
      require(streamChecksum == NONE || (int) streamChecksum == stored);
      streamChecksum = 0;
    } else if (streamChecksum != NONE) {
      streamChecksum = Integer.toUnsignedLong(Integer.rotateLeft((int) streamChecksum, 1) ^ stored);
    }
  }

  /** Whether the bits up to the current mark are a block, which is then the current one. */
  private boolean decodes(long start) {
    if (markBit == NONE) {
      return false;
    }
    try {
      InputStream text =
          new BZip2CompressorInputStream(asArchive((int) (start % 8), (int) (markBit - start)));
      // Nearly every block fits, so its checksum is verified before any of it is used.
      byte[] first = text.readNBytes(MAX_BLOCK_BYTES);
      block = new SequenceInputStream(new ByteArrayInputStream(first), text);
      return first.length > 0;
    } catch (IOException | RuntimeException e) {
      return false;
    }
  }

  /** After the end of a stream comes the end of the file, or another stream. */
  private boolean endsStream(long start) {
    long streamEnd = (start + MARK_BITS + CHECKSUM_BITS + 7) / 8;
    return markBit == NONE ? bytesRead == streamEnd : markBit == streamEnd * 8 + STREAM_HEADER_BITS;
  }

  /** The blocks before the range show where its first real mark is. */
  private boolean isInsideEarlierBlock(long mark) throws IOException {
    long earlier = Math.max(startOffset - MAX_BLOCK_BYTES, 0);
    try (Bzip2Blocks before =
        new Bzip2Blocks(file.open(earlier, TextSource.END), earlier, startOffset, file)) {
      before.transferTo(OutputStream.nullOutputStream());
      return before.markBit == NONE || earlier * 8 + before.markBit > startOffset * 8 + mark;
    }
  }

  private static void require(boolean whole) throws IOException {
    if (!whole) {
      throw new IOException("a bzip2 block is incomplete or fails its checksum");
    }
  }

  private void findMark() throws IOException {
    for (int b = in.read(); b >= 0; b = in.read()) {
      require(recent.length() < MAX_BLOCK_BYTES);
      recent.put(b);
      bytesRead++;
      window = window << 8 | b;
      for (int shift = 7; shift >= 0; shift--) {
        long candidate = window >>> shift & ((1L << MARK_BITS) - 1);
        if ((candidate == BLOCK_MARK || candidate == END_MARK)
            && bytesRead * 8 - shift >= MARK_BITS) {
          markBit = bytesRead * 8 - shift - MARK_BITS;
          markStartsBlock = candidate == BLOCK_MARK;
          return;
        }
      }
    }
    markBit = NONE;
  }

  private void forgetBytesBefore(long offset) {
    int kept = (int) (bytesRead - offset);
    System.arraycopy(recent.bytes(), recent.length() - kept, recent.bytes(), 0, kept);
    recent.truncate(kept);
  }

  /** With one block, the stream's checksum is the block's. */
  private InputStream asArchive(int firstBit, int bitCount) {
    BigInteger bits =
        new BigInteger(1, recent.bytes(), 0, recent.length())
            .shiftRight(recent.length() * 8 - firstBit - bitCount)
            .and(BigInteger.ONE.shiftLeft(bitCount).subtract(BigInteger.ONE));
    long checksum = bits.shiftRight(bitCount - MARK_BITS - CHECKSUM_BITS).longValue() & 0xFFFFFFFFL;
    BigInteger archive =
        new BigInteger("BZh9".getBytes(UTF_8))
            .shiftLeft(bitCount)
            .or(bits)
            .shiftLeft(MARK_BITS)
            .or(BigInteger.valueOf(END_MARK))
            .shiftLeft(CHECKSUM_BITS)
            .or(BigInteger.valueOf(checksum))
            .shiftLeft(-bitCount & 7);
    return new ByteArrayInputStream(archive.toByteArray());
  }
}
