package io.tenon.job.task;

import io.tenon.infer.OddRowQuestions;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.Input;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.BadRowHandler;
import io.tenon.input.delimited.RowConverter;
import io.tenon.input.delimited.RowReader;
import io.tenon.key.Key;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.Segment;
import io.tenon.output.delimited.SegmentWriter;
import io.tenon.shuffle.BlockStore;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.jspecify.annotations.Nullable;

/** Opens chunks for a task, and keeps its account of them. */
public final class TaskInput {
  private final TaskAttemptContext context;
  private final List<SplitInput> inputs;
  private final TaskOutput output;
  private final TaskCounters counters;
  private final Heartbeat heartbeat;
  private final @Nullable BlockStore store;
  private final Counter bytesRead;
  private final List<ChunkEvidence> evidence = new ArrayList<>();
  private @Nullable SegmentWriter badRows;

  TaskInput(
      TaskAttemptContext context,
      List<SplitInput> inputs,
      TaskOutput output,
      TaskCounters counters,
      Heartbeat heartbeat,
      @Nullable BlockStore store) {
    this.store = store;
    this.context = context;
    this.inputs = inputs;
    this.output = output;
    this.counters = counters;
    this.heartbeat = heartbeat;
    bytesRead = JobCounter.BYTES_READ.counterName().in(context);
  }

  public SplitInput get(int index) {
    return inputs.get(index);
  }

  /** There are none only if the job's inputs are empty. */
  public List<Chunk> chunksOf(ChunkSplit split) {
    return get(split.input()).chunks().subList(split.firstChunk(), split.endChunk());
  }

  /** The rows of a mapper's own split. */
  public EncodedRows rows(ChunkSplit split, Key key) {
    return rows(chunksOf(split), key, Accounting.FULL);
  }

  public EncodedRows rows(List<Chunk> chunks, Key key, Accounting accounting) {
    return new EncodedRows(this, chunks, key, output.dialect(), accounting);
  }

  /** With {@link Accounting#FULL}, the caller must {@link #report} the reader's evidence. */
  public RowReader open(Chunk chunk, RowConverter converter, Accounting accounting)
      throws IOException {
    Input input = get(chunk.inputIndex()).input();
    Configuration conf = context.getConfiguration();
    if (accounting == Accounting.PREVIEW) {
      return new RowReader(
          input, chunk, conf, converter, BadRowHandler.SKIP, bytes -> heartbeat.beat());
    }
    heartbeat.reach(chunk);
    BadRowHandler setAside = accounting == Accounting.FULL ? this::writeBadRow : BadRowHandler.SKIP;
    return new RowReader(
        input,
        chunk,
        conf,
        converter,
        output.has(OutputId.BAD_ROWS) ? setAside : OddRowQuestions.FAIL,
        bytes -> onRead(chunk, bytes));
  }

  private void onRead(Chunk chunk, long bytes) {
    ChunkInputFormat.advance(context, chunk, bytes);
    bytesRead.increment(bytes);
    if (store != null) {
      store.allowScratch(bytes);
    }
    heartbeat.beat();
  }

  private void writeBadRow(RowReader reader, String reason) throws IOException {
    if (badRows == null) {
      // A task reads consecutive chunks, so any of their ranks puts its segment in input order.
      badRows = output.open(new Segment(OutputId.BAD_ROWS, reader.chunk().rank()));
    }
    reader.describeBadRow(reason, badRows.text());
    badRows.endRow();
  }

  /** Accounts for a chunk that has been read to its end. */
  public void report(ChunkEvidence chunk) {
    int input = Chunk.inputIndexOf(chunk.rank());
    counters.add(input, RowCounter.READ, chunk.counts().read());
    counters.add(input, RowCounter.BAD, chunk.counts().bad());
    counters.add(input, RowCounter.BLANK, chunk.counts().blank());
    counters.add(input, RowCounter.SKIPPED, chunk.counts().skipped());
    counters.add(input, RowCounter.CUT, chunk.counts().cut());
    counters.add(input, RowCounter.NULL_KEYS, chunk.counts().nullKeys());
    evidence.add(chunk);
  }

  List<ChunkEvidence> evidence() {
    return evidence;
  }
}
