package io.tenon.storage;

import io.tenon.bytes.BulkInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.stream.Stream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/**
 * Has another thread make the bytes of a stream that is costly to read, as one that is unpacked is.
 * That starts only once the stream is plainly being read through. A failure is thrown unchanged,
 * once the bytes before it have been read.
 */
public final class ReadAhead extends BulkInputStream {
  private static final int BYTES_BEFORE_THREAD = 1 << 20;
  private static final int PAGE_BYTES = 256 << 10;
  private static final int PAGES = 8;

  /** A page that is not full is the last. */
  private static final class Page {
    private final byte[] bytes = new byte[PAGE_BYTES];
    private int length;
    private @Nullable Throwable failure;
  }

  private final BlockingQueue<Page> filled = new ArrayBlockingQueue<>(PAGES);
  private final BlockingQueue<Page> free = new ArrayBlockingQueue<>(PAGES);
  private @Nullable Thread filler;
  private @Nullable Page page;
  private int taken;
  private long delivered;
  private volatile boolean closed;

  public ReadAhead(InputStream in) {
    super(in);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (length == 0) {
      return 0;
    }
    if (delivered < BYTES_BEFORE_THREAD) {
      int count = in.read(into, offset, length);
      delivered += Math.max(count, 0);
      return count;
    }
    Page current = page == null || taken == PAGE_BYTES ? turnPage() : page;
    if (taken == current.length) {
      if (current.failure != null) {
        ExceptionUtils.rethrow(current.failure);
      }
      return -1;
    }
    int count = Math.min(length, current.length - taken);
    System.arraycopy(current.bytes, taken, into, offset, count);
    taken += count;
    return count;
  }

  private Page turnPage() throws IOException {
    if (page == null) {
      Stream.generate(Page::new).limit(PAGES).forEach(free::add);
      filler = new Thread(this::fill, "tenon-read-ahead");
      filler.setDaemon(true);
      filler.start();
    } else {
      free.add(page);
    }
    try {
      page = filled.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
    taken = 0;
    return page;
  }

  private void fill() {
    for (boolean more = true; more; ) {
      Page next;
      try {
        next = free.take();
      } catch (InterruptedException e) {
        return;
      }
      next.length = 0;
      try {
        for (int count = 0; count >= 0 && next.length < PAGE_BYTES && !closed; ) {
          count = in.read(next.bytes, next.length, PAGE_BYTES - next.length);
          next.length += Math.max(count, 0);
        }
      } catch (IOException | RuntimeException | Error e) {
        next.failure = e;
      }
      more = next.length == PAGE_BYTES;
      filled.add(next);
    }
  }

  @Override
  public void close() throws IOException {
    closed = true;
    if (filler != null) {
      // The filler is woken by a free page, since an interrupt could close a shared channel.
      filled.drainTo(free);
      try {
        filler.join();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException();
      }
    }
    in.close();
  }
}
