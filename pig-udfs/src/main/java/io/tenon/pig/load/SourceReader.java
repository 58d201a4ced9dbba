package io.tenon.pig.load;

import static java.util.Objects.requireNonNull;

import io.tenon.format.BadValueException;
import io.tenon.format.FieldValues;
import io.tenon.format.Row;
import io.tenon.infer.ColumnProposal;
import io.tenon.input.BatchColumns;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.RowReader;
import io.tenon.input.SplitInput;
import io.tenon.pig.relation.RowKeys;
import io.tenon.pig.script.LoadPass;
import io.tenon.pig.script.PassCount;
import io.tenon.pig.script.ScriptReport;
import io.tenon.pig.script.Statement;
import java.io.IOException;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/**
 * The good rows of some chunks. Headers, footers and bad rows are dealt with here and not in the
 * loader, because Pig's samplers skip rows through the record reader alone.
 */
public final class SourceReader extends RecordReader<NullWritable, Row> {
  private final Source source;
  private final List<Chunk> chunks;
  private final Configuration conf;
  private final Runnable progress;
  private final IntPredicate isWanted;
  private final RowKeys keys;
  private final BadRowFiles badRows;
  private final PassCount count;
  private final long totalBytes;
  private PassCount.Progress inChunk = new PassCount.Progress();
  private @Nullable RowReader rows;
  private int nextChunk;
  private boolean keepsBadRows = true;
  private final BatchColumns columns;
  private boolean isAtRow;
  private long bytesRead;

  /** {@code projection} has the fields that the script uses; null for all. */
  SourceReader(
      Source source,
      LoadPass pass,
      List<Chunk> chunks,
      int @Nullable [] projection,
      Configuration conf,
      Runnable progress) {
    isWanted = source.wantedColumns(projection);
    this.source = source;
    this.chunks = chunks;
    count = ScriptReport.counts().of(pass);
    this.conf = conf;
    this.progress = progress;
    keys = new RowKeys(source.keys());
    columns = new BatchColumns(source.input().shaping());
    badRows = new BadRowFiles(source, conf);
    totalBytes = chunks.stream().mapToLong(Chunk::textBytes).sum();
  }

  /**
   * Pig stops reading a merge join's right side where the left one ends, and would miss any later
   * disorder or bad row. So this reads all rows first, and returns a second reading.
   */
  public static SourceReader forMergeSide(
      Statement statement, Source source, int @Nullable [] projection, Configuration conf)
      throws IOException {
    SplitInput input = source.split(Long.MAX_VALUE);
    LoadPass pass = LoadPass.of(statement, source.load(), input, Long.MAX_VALUE);
    List<Chunk> chunks = input.chunks();
    try (SourceReader all = new SourceReader(source, pass, chunks, projection, conf, () -> {})) {
      while (all.nextKeyValue()) {
        // Reading a row checks it.
      }
    }
    SourceReader second = new SourceReader(source, pass, chunks, projection, conf, () -> {});
    // The second reading may stop early, so it must not replace the first one's files of bad rows.
    second.keepsBadRows = false;
    return second;
  }

  @Override
  public void initialize(InputSplit split, TaskAttemptContext context) {}

  @Override
  public boolean nextKeyValue() throws IOException {
    isAtRow = false;
    while (rows == null || !nextGood(rows)) {
      if (rows != null) {
        endChunk(rows);
      }
      if (nextChunk == chunks.size()) {
        return false;
      }
      rows =
          new RowReader(
              source.input(),
              chunks.get(nextChunk++),
              isWanted,
              source.options().badRows() != null,
              columns,
              conf,
              this::onBytesRead);
      inChunk = count.begin(rows.chunk());
    }
    String question = keys.questionOn(rows.values());
    if (question != null) {
      throw rows.error(question);
    }
    keys.requireOrder(rows);
    inChunk.addRow();
    isAtRow = true;
    return true;
  }

  private boolean nextGood(RowReader reader) throws IOException {
    while (reader.next()) {
      try {
        keys.convert(reader.take());
        return true;
      } catch (BadValueException e) {
        String reason = reader.reject(e);
        if (keepsBadRows && source.options().badRows() == null) {
          throw reader.failure(e, (row, all) -> keys.convert(all));
        } else if (keepsBadRows) {
          badRows.add(reader, reason);
        }
      }
    }
    return false;
  }

  /**
   * Each chunk is judged by itself, since no driver sees all chunks or could run the script again.
   */
  private void endChunk(RowReader finished) throws IOException {
    ChunkEvidence evidence = finished.evidence(0);
    finished.verifyAlone();
    for (ColumnProposal proposal : source.proposals()) {
      proposal.requireBorneOutWith(evidence.columns());
    }
    finished.close();
    count.finish(finished.chunk(), evidence.counts());
    rows = null;
    if (keepsBadRows) {
      badRows.endChunk(finished.chunk());
    }
  }

  private void onBytesRead(long bytes) {
    bytesRead += bytes;
    progress.run();
  }

  Source source() {
    return source;
  }

  RowKeys keys() {
    return keys;
  }

  /** The values of the current row, with the derived ones. */
  FieldValues values() {
    return requireNonNull(rows).values();
  }

  long position() {
    return requireNonNull(rows).position();
  }

  @Override
  public NullWritable getCurrentKey() {
    return NullWritable.get();
  }

  @Override
  public Row getCurrentValue() {
    return requireNonNull(rows).row();
  }

  @Override
  public float getProgress() {
    return Math.min((float) bytesRead / (float) Math.max(totalBytes, 1), 1);
  }

  /** A LIMIT ends the reading early, but a file of bad rows has all those of its chunk. */
  @Override
  public void close() throws IOException {
    try (RowReader open = rows;
        badRows) {
      if (open != null && isAtRow && keepsBadRows && source.options().badRows() != null) {
        while (nextGood(open)) {
          // Reading on sets the remaining bad rows aside.
        }
        badRows.endChunk(open.chunk());
      }
      rows = null;
    }
  }
}
