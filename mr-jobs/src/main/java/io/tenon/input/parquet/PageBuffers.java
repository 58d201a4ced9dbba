package io.tenon.input.parquet;

import io.tenon.bytes.ByteSink;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.parquet.FileRanges;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import org.apache.hadoop.conf.Configuration;

/** The memory of one reader's pages, and the scratch space in which its columns take turns. */
final class PageBuffers {
  /** Values are read in whole words, which may reach past a page's end. */
  private static final int PADDING_BYTES = 2 * Long.BYTES;

  final FileRanges file;
  final int maxRows;
  final Configuration conf;
  final FieldWriter fields = new FieldWriter(OutputDialect.CSV);
  final int[] levels;
  final int[] ids;
  final ByteSink transcoded = new ByteSink(0);
  private byte[] stored = new byte[0];
  private long heldBytes;

  PageBuffers(FileRanges file, int maxRows, Configuration conf) {
    this.file = file;
    this.maxRows = maxRows;
    this.conf = conf;
    levels = new int[maxRows];
    ids = new int[maxRows];
  }

  /** Returns the shared buffer for a page that is still compressed. */
  byte[] stored(int bytes) {
    stored = atLeast(bytes, stored);
    return stored;
  }

  /** The old array if it has room, and else an empty one in its place. */
  byte[] atLeast(int bytes, byte[] old) {
    if (bytes <= old.length - PADDING_BYTES) {
      return old;
    }
    long length = Math.min(bytes + bytes / 8L + PADDING_BYTES, Integer.MAX_VALUE - Long.BYTES);
    requireRoom(length - old.length);
    heldBytes += length - old.length;
    return new byte[(int) length];
  }

  /** Refuses a page that claims too much, before anything is allocated for it. */
  void requireRoom(long moreBytes) {
    long limit = Runtime.getRuntime().maxMemory() / 2;
    if (heldBytes + moreBytes > limit) {
      throw BadInputException.about(
          file.name(),
          "has pages that claim %s at once, and a task has %s for them; if the file is sound, raise --memory, or the containers' size on a cluster"
              .formatted(Messages.size(heldBytes + moreBytes), Messages.size(limit)));
    }
  }
}
