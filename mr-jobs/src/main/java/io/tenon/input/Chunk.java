package io.tenon.input;

import io.tenon.spec.ReadSpec;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.Path;

/**
 * The records of one file that start within a range of its stored bytes.
 *
 * @param inputIndex which of the job's inputs it belongs to
 * @param ordinal its place among that input's chunks
 * @param firstLine the line of its first record; 0 if that has to be counted when it is needed
 * @param maxLookbackBytes how much earlier text may be read to prove where that record starts
 */
public record Chunk(
    int inputIndex,
    int ordinal,
    SourceFile file,
    long startOffset,
    long endOffset,
    long firstLine,
    long maxLookbackBytes)
    implements Serializable {
  private static final int OFFSET_BITS = 42;

  /** Positions order the rows of an input, and lead back to a row. */
  public long position(long textOffset) {
    return (long) ordinal << OFFSET_BITS | textOffset;
  }

  public static int ordinalOf(long position) {
    return (int) (position >>> OFFSET_BITS);
  }

  public long textBytes() {
    return file.textBytes(endOffset - startOffset);
  }

  /** Orders the chunks of all inputs. */
  public int rank() {
    return inputIndex << (Long.SIZE - OFFSET_BITS) | ordinal;
  }

  public static int inputIndexOf(int rank) {
    return rank >>> (Long.SIZE - OFFSET_BITS);
  }

  public Question.Place placeOf(long position, long line, ReadSpec options) {
    long offset = startOffset + (position - position(0)) / file.textBytes(1);
    return new Question.Place(file, line, offset, options);
  }

  Chunk startingAtLine(long line) {
    return new Chunk(inputIndex, ordinal, file, startOffset, endOffset, line, maxLookbackBytes);
  }

  /** Where its bytes are stored, for placing its task. */
  public String[] hosts(Configuration conf) throws IOException {
    Path path = file.stored().path();
    long middle = Math.min((startOffset + endOffset) / 2, file.stored().stamp().length() - 1);
    BlockLocation[] blocks =
        Locations.isLocal(path)
            ? new BlockLocation[0]
            : Locations.fileSystem(path, conf).getFileBlockLocations(path, middle, 1);
    return blocks.length == 0 ? new String[0] : blocks[0].getHosts();
  }
}
