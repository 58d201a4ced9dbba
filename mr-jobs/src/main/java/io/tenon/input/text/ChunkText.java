package io.tenon.input.text;

import io.tenon.bytes.BulkInputStream;
import io.tenon.format.LineCounter;
import io.tenon.format.SplitStream;
import io.tenon.format.TextSource;
import io.tenon.input.Chunk;
import io.tenon.storage.StoredRange;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The text of a chunk from its first record on, and the lines of places in it. */
final class ChunkText extends BulkInputStream {
  private final Chunk chunk;
  private final LaidOutFile file;
  private final TextSource source;
  private final SplitStream stream;
  private final LongConsumer progress;
  private final long skipped;
  private final boolean hasStart;
  private final long footerOffset;
  private @Nullable LineCounter lines;

  ChunkText(Chunk chunk, Configuration conf, LongConsumer progress) throws IOException {
    this.chunk = chunk;
    file = LaidOutFile.of(chunk);
    this.progress = progress;
    // A task of a job that has failed ends here, before it has read anything.
    progress.accept(0);
    source = file.text().source(conf);
    OptionalLong first =
        file.boundary(source, chunk.maxLookbackBytes()).bytesBeforeFirstRecord(chunk.startOffset());
    skipped = first.orElse(0);
    hasStart = first.isPresent();
    footerOffset = Footer.offset(file, source) - chunk.startOffset();
    stream = new SplitStream(source, chunk.startOffset(), chunk.endOffset());
    stream.skipNBytes(skipped);
  }

  /** Whether a record that starts here is this chunk's to read. */
  boolean owns(long offset) {
    return hasStart && skipped + offset < stream.boundary();
  }

  boolean isFooter(long offset) {
    return skipped + offset >= footerOffset;
  }

  /** The length of the chunk's own text, once reading has gone past it. */
  long length() {
    return stream.boundary();
  }

  long lineOf(long position) throws IOException {
    return lineAt(offsetOf(position));
  }

  long offsetOf(long position) {
    return position - position(0);
  }

  long position(long offset) {
    return chunk.position(skipped + offset);
  }

  /** Offsets must not decrease. */
  long lineAt(long offset) throws IOException {
    if (lines == null) {
      lines = newCounter(chunk.firstLine() > 0 ? chunk.firstLine() : countLinesBefore());
    }
    return lines.lineAt(offset);
  }

  /**
   * The line breaks up to an offset: from the file's start in its first chunk, else from the first
   * record.
   */
  long lineBreaksBefore(long offset) throws IOException {
    try (LineCounter counter = newCounter(chunk.startOffset() == 0 ? countLinesBefore() : 1)) {
      return counter.lineAt(offset) - 1;
    }
  }

  private LineCounter newCounter(long firstLine) throws IOException {
    return file.text().lineCounter(source.openFrom(chunk.startOffset(), skipped), firstLine);
  }

  private long countLinesBefore() throws IOException {
    InputStream earlier = source.open(0, chunk.startOffset());
    InputStream own =
        new StoredRange(source.open(chunk.startOffset(), TextSource.END), file.name(), skipped);
    try (LineCounter counter = file.text().lineCounter(new SequenceInputStream(earlier, own), 1)) {
      // Far into a large file this takes long, and Hadoop must hear that the task is alive.
      for (long offset = 0; offset < chunk.startOffset(); offset += 64 << 20) {
        counter.lineAt(offset);
        progress.accept(0);
      }
      return counter.lineAt(Long.MAX_VALUE);
    }
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    int count = stream.read(into, offset, length);
    progress.accept(Math.max(count, 0));
    return count;
  }

  @Override
  public void close() throws IOException {
    stream.close();
    if (lines != null) {
      lines.close();
    }
  }
}
