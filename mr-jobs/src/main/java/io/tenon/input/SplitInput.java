package io.tenon.input;

import io.tenon.format.ExtraFields;
import io.tenon.format.FieldValues;
import io.tenon.shaping.RowShaper;
import io.tenon.spec.BadInputException;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToLongFunction;
import org.apache.hadoop.conf.Configuration;

/**
 * An input cut into chunks, and the chunks grouped into the splits that map tasks read.
 *
 * @param index its place among the inputs of its command
 * @param splitStarts the first chunk of each split
 */
public record SplitInput(int index, Input input, List<Chunk> chunks, List<Integer> splitStarts)
    implements Serializable {

  private static final long MIN_LOOKBACK_BYTES = 1 << 20;

  /** Where files are cut. */
  public enum Cuts {
    /** A reader looks back as far as it must for its first record. */
    ANYWHERE,
    /** A reader looks back at most a split's worth, or all together might take quadratic time. */
    WHERE_PROVEN_NEARBY,
    NOWHERE
  }

  /** Splits hold consecutive chunks and about {@code splitBytes} of text; small files share one. */
  public static SplitInput of(Input input, int index, long splitBytes, Cuts cuts) {
    long lookback =
        cuts == Cuts.ANYWHERE ? Long.MAX_VALUE : Math.max(splitBytes, MIN_LOOKBACK_BYTES);
    List<Chunk> chunks = new ArrayList<>();
    List<Integer> splitStarts = new ArrayList<>();
    long slack = splitBytes / 16;
    long room = 0;
    for (SourceFile file : input.files()) {
      long length = file.stored().length();
      for (long start = 0; start < length; ) {
        if (room <= 0) {
          splitStarts.add(chunks.size());
          room = splitBytes;
        }
        long cut = file.cutAfter(start, Math.max(Math.min(room / file.textBytes(1), length), 1));
        long end = cuts != Cuts.NOWHERE && file.textBytes(length - cut) > slack ? cut : length;
        chunks.add(new Chunk(index, chunks.size(), file, start, end, 0, lookback));
        room = end < length ? 0 : room - file.textBytes(end - start);
        start = end;
      }
    }
    return new SplitInput(index, input, chunks, splitStarts);
  }

  /** The same chunks, read as another description of the same files says. */
  public SplitInput as(Input other) {
    return new SplitInput(index, other, chunks, splitStarts);
  }

  public int splitCount() {
    return splitStarts.size();
  }

  public Chunk chunkAt(long position) {
    return chunks.get(Chunk.ordinalOf(position));
  }

  /** The most chunks that any one file was cut into. */
  public int mostChunksOfAFile() {
    int most = 0;
    int run = 0;
    for (Chunk chunk : chunks) {
      run = chunk.startOffset() == 0 ? 1 : run + 1;
      most = Math.max(most, run);
    }
    return most;
  }

  /** Tells each chunk its first line, given the line breaks in each chunk. */
  public SplitInput withLines(ToLongFunction<Chunk> lineBreaks) {
    List<Chunk> numbered = new ArrayList<>();
    long line = 1;
    for (Chunk chunk : chunks) {
      boolean startsFile = chunk.startOffset() == 0;
      line = startsFile ? 1 : line;
      numbered.add(startsFile ? chunk : chunk.startingAtLine(line));
      line += lineBreaks.applyAsLong(chunk);
    }
    return new SplitInput(index, input, numbered, splitStarts);
  }

  /** An empty input has no chunks in its split 0. */
  public List<Chunk> chunksOf(int split) {
    return chunks.subList(startOf(split), startOf(split + 1));
  }

  public List<Chunk> chunksAfter(int split) {
    return chunks.subList(startOf(split + 1), chunks.size());
  }

  private int startOf(int split) {
    return split < splitStarts.size() ? splitStarts.get(split) : chunks.size();
  }

  /** Receives a sampled row. It may throw {@link BadValueException} to pass the row over. */
  @FunctionalInterface
  public interface Visitor {
    void visit(FieldValues row, long position);
  }

  /** Visits about so many rows, evenly spread. A bad sample costs time, and never a row. */
  public void sample(int rows, IntPredicate isRead, Configuration conf, Visitor visitor)
      throws IOException {
    RowShaper shaper = input.shaping().isEmpty() ? null : new RowShaper(input.shaping());
    TableSource.Visitor withFolderValues =
        (row, position) -> {
          SourceFile file = chunkAt(position).file();
          FieldValues stored = new ExtraFields(file.folderValues(), file.dialect()).appendTo(row);
          FieldValues shaped = shaper == null ? stored : shaper.shape(stored, file.name());
          if (shaped != null) {
            visitor.visit(shaped, position);
          }
        };
    if (rows > 0) {
      input
          .source()
          .sample(chunks, rows, isRead.or(input.shaping()::reads), conf, withFolderValues);
    }
  }

  /** The values of the row at a position. */
  public List<String> rowAt(long position, Configuration conf) throws IOException {
    List<List<String>> rows =
        input.source().rowsAt(chunks, List.of(position), Long.MAX_VALUE, conf);
    if (rows.isEmpty()) {
      throw BadInputException.about(input.name(), "changed while it was being read");
    }
    return new RowShaper(input.shaping()).withDerived(rows.get(0), chunkAt(position).file().name());
  }

  public RowPlace find(long position, Configuration conf) throws IOException {
    Chunk chunk = chunkAt(position);
    return new RowPlace(
        chunk.file(), input.source().lineOf(chunk, position, conf), rowAt(position, conf));
  }
}
