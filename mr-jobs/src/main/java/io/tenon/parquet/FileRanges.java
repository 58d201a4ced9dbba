package io.tenon.parquet;

import io.tenon.spec.BadInputException;
import io.tenon.spec.TenonException;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.function.IOFunction;
import org.apache.hadoop.fs.FSDataInputStream;

/** Reads any number of places in a file through one stream, for one thread. */
public final class FileRanges implements Closeable {
  private static final int MAX_BUFFER_BYTES = 1 << 20;

  private final FSDataInputStream file;
  private final String name;
  private final long length;

  public FileRanges(FSDataInputStream file, String name, long length) {
    this.file = file;
    this.name = name;
    this.length = length;
  }

  public String name() {
    return name;
  }

  public long length() {
    return length;
  }

  /**
   * The bytes from an offset to the file's end, fetched about so many at a time. It need not be
   * closed.
   */
  public InputStream open(long offset, long bufferBytes) {
    if (offset < 0 || offset > length) {
      throw damaged("its footer points outside it");
    }
    return new BufferedInputStream(
        new Range(offset), (int) Math.max(Math.min(bufferBytes, MAX_BUFFER_BYTES), 1));
  }

  /**
   * Runs a parser on one of its streams. {@code what} names the part that is damaged if that fails.
   */
  public <T> T parse(InputStream in, String what, IOFunction<InputStream, T> parser)
      throws IOException {
    try {
      return parser.apply(in);
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (TenonException e) {
      throw e;
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw damaged(what + " cannot be decoded");
    }
  }

  public BadInputException damaged(String why) {
    return BadInputException.about(name, "is truncated or damaged: " + why);
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  /** Its failures are unchecked, so that {@link #parse} can tell them from those of a parser. */
  private final class Range extends InputStream {
    private long position;

    Range(long position) {
      this.position = position;
    }

    @Override
    public int read() {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int wanted) {
      int count = (int) Math.min(wanted, length - position);
      try {
        file.seek(position);
        file.readFully(into, offset, count);
      } catch (EOFException e) {
        throw BadInputException.about(name, "got shorter while it was being read");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      position += count;
      return count == 0 && wanted > 0 ? -1 : count;
    }

    @Override
    public long skip(long wanted) {
      long count = Math.min(wanted, length - position);
      position += count;
      return count;
    }
  }
}
