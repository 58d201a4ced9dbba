package io.tenon.storage.codec;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.BulkInputStream;
import io.tenon.spec.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.io.function.IOUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks a stream, and tells a damaged archive, which is bad input, from a failure of the file
 * system, which another attempt may not meet.
 */
public final class ArchiveStream extends BulkInputStream {

  /** The archive is sound, but needs more than it may have. Its message follows the file's name. */
  static final class PastLimit extends IOException {
    PastLimit(String message) {
      super(message);
    }
  }

  private final String name;
  private final IOUnaryOperator<InputStream> unpacker;
  private boolean started;
  private boolean storageFailed;

  public ArchiveStream(String name, InputStream stored, IOUnaryOperator<InputStream> unpacker) {
    super(stored);
    this.name = name;
    this.unpacker = unpacker;
    in =
        new BulkInputStream(stored) {
          @Override
          public int read(byte[] into, int offset, int length) throws IOException {
            storageFailed = true;
            int count = stored.read(into, offset, length);
            storageFailed = false;
            return count;
          }
        };
  }

  public static BadInputException damaged(String name, @Nullable String cause) {
    return BadInputException.about(
        name, "is truncated or damaged: " + requireNonNullElse(cause, "it ends too early"));
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    try {
      // Starting may read a header, which can be damaged too.
      in = started ? in : unpacker.apply(in);
      started = true;
      return in.read(into, offset, length);
    } catch (PastLimit e) {
      throw BadInputException.about(name, String.valueOf(e.getMessage()));
    } catch (BadInputException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      if (storageFailed) {
        throw e;
      }
      throw damaged(name, e.getMessage());
    }
  }
}
