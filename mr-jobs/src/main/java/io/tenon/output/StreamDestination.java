package io.tenon.output;

import io.tenon.output.sink.SinkFormat;
import io.tenon.storage.commit.Staging;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.output.ProxyOutputStream;

/** Standard output, another open file of the process, or a device such as a named pipe. */
record StreamDestination(String name, IOSupplier<OutputStream> opener, SinkFormat format)
    implements Destination {
  /** A pipe buffers this many bytes, which its reader may never take. */
  private static final int PIPE_BYTES = 64 << 10;

  @Override
  public int numbersPerFile() {
    return Integer.MAX_VALUE;
  }

  @Override
  public long stage(SinkFormat.Tables tables, Staging staging) throws IOException {
    AtomicLong bytes = new AtomicLong();
    try (OutputStream out =
        new ProxyOutputStream(opener.get()) {
          @Override
          protected void afterWrite(int count) {
            bytes.addAndGet(count);
          }
        }) {
      format.write(tables, out);
      return tables.first().rows();
    } catch (IOException e) {
      // A reader such as head has all it wants.
      if (!isClosedPipe(e)) {
        throw new IOException("cannot write to " + name + ": " + e.getMessage(), e);
      }
      return format.rowsWithin(tables.first(), bytes.get() - PIPE_BYTES);
    }
  }

  /**
   * Java reports a broken pipe only by a message in the user's language, so this breaks a pipe of
   * its own and compares the messages.
   */
  private static boolean isClosedPipe(IOException failure) throws IOException {
    Pipe pipe = Pipe.open();
    pipe.source().close();
    try (Pipe.SinkChannel sink = pipe.sink()) {
      sink.write(ByteBuffer.allocate(1));
      return false;
    } catch (IOException closed) {
      return Objects.equals(closed.getMessage(), failure.getMessage());
    }
  }
}
