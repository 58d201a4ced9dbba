package io.tenon.output.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Has another thread encode and compress each piece of text while the next is being made. */
final class PackingWriter extends Writer {
  private final OutputStream out;
  private final ExecutorService packer = Executors.newSingleThreadExecutor();
  private Future<?> last = CompletableFuture.completedFuture(0);

  PackingWriter(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int from, int length) throws IOException {
    write(new String(text, from, length));
  }

  /** The text must not end within a character. */
  @Override
  public void write(String text) throws IOException {
    flush();
    last =
        packer.submit(
            () -> {
              out.write(text.getBytes(UTF_8));
              return 0;
            });
  }

  /** Waits until the stream has all the text. */
  @Override
  public void flush() throws IOException {
    try {
      last.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    } catch (ExecutionException e) {
      ExceptionUtils.rethrow(requireNonNull(e.getCause()));
    }
  }

  /** Leaves the stream open. */
  @Override
  public void close() throws IOException {
    packer.shutdown();
    if (!last.isDone()) {
      flush();
    }
  }
}
