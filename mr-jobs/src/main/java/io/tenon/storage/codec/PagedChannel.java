package io.tenon.storage.codec;

import io.tenon.format.TextSource;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;

/** Random access to bytes that come as streams, a page at a time. */
final class PagedChannel implements SeekableByteChannel {
  private static final int PAGE_BYTES = 64 << 10;

  private final TextSource source;
  private final long length;
  private byte[] page = new byte[0];
  private long pageStart;
  private long position;
  private boolean failed;

  PagedChannel(TextSource source, long length) {
    this.source = source;
    this.length = length;
  }

  /** Whether the source has thrown, rather than whoever reads here. */
  boolean hasFailed() {
    return failed;
  }

  @Override
  public int read(ByteBuffer into) throws IOException {
    if (position >= length) {
      return -1;
    }
    if (position < pageStart || position >= pageStart + page.length) {
      pageStart = position - position % PAGE_BYTES;
      failed = true;
      try (InputStream in = source.open(pageStart, pageStart + PAGE_BYTES)) {
        page = in.readAllBytes();
      }
      failed = false;
    }
    int at = (int) (position - pageStart);
    int count = Math.min(into.remaining(), page.length - at);
    into.put(page, at, count);
    position += count;
    return count;
  }

  @Override
  public long position() {
    return position;
  }

  @Override
  public SeekableByteChannel position(long next) throws IOException {
    if (next < 0) {
      throw new EOFException();
    }
    position = next;
    return this;
  }

  @Override
  public long size() {
    return length;
  }

  @Override
  public int write(ByteBuffer bytes) {
    throw new NonWritableChannelException();
  }

  @Override
  public SeekableByteChannel truncate(long size) {
    throw new NonWritableChannelException();
  }

  @Override
  public boolean isOpen() {
    return true;
  }

  @Override
  public void close() {}
}
