package io.tenon.job.task;

import io.tenon.accounts.Amounts;
import io.tenon.format.BadValueException;
import io.tenon.input.BatchColumns;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.Input;
import io.tenon.input.RowPlace;
import io.tenon.input.RowReader;
import io.tenon.input.SplitInput;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SegmentWriter;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.apache.hadoop.mapreduce.Counter;

/** Opens chunks for a task, and keeps its account of them. */
public final class TaskInput {
  private final Task task;
  private final Counter progress;
  private long bytesRead;
  private boolean hasPassedOverRows;
  private final Map<Integer, SegmentWriter> badRowsByInput = new HashMap<>();

  TaskInput(Task task) {
    this.task = task;
    progress = ProgressCounter.BYTES_READ.in(task.context);
  }

  public SplitInput get(int index) {
    return task.spec.inputs().get(index);
  }

  /** A holder for one row's values in this input's {@code --total} columns. */
  public Amounts newAmounts(int index) {
    return get(index).input().shaping().newAmounts();
  }

  public RowPlace find(int input, long position) throws IOException {
    return get(input).find(position, task.conf());
  }

  /** A split has no chunks only if the job's inputs are empty. */
  public List<Chunk> chunksOf(ChunkSplit split) {
    return get(split.input()).chunksOf(split.number());
  }

  /** The rows of a mapper's own split. */
  public EncodedRows rows(ChunkSplit split, RowRequest request) {
    return rows(chunksOf(split), request, Accounting.FULL);
  }

  public EncodedRows rows(List<Chunk> chunks, RowRequest request, Accounting accounting) {
    return new EncodedRows(this, chunks, request, task.output().dialect(), accounting);
  }

  RowReader open(Chunk chunk, RowRequest request, BatchColumns columns, Accounting accounting)
      throws IOException {
    boolean isOwn = accounting != Accounting.PREVIEW;
    if (isOwn) {
      task.heartbeat().reach(chunk);
    }
    Input input = get(chunk.inputIndex()).input();
    LongConsumer onRead = bytes -> onRead(chunk, isOwn ? bytes : 0);
    boolean showsWholeRows =
        task.output().has(OutputId.BAD_ROWS)
            || (request.isSampledWhole() && task.sampler() != null);
    return new RowReader(
        input, chunk, request::wants, showsWholeRows, columns, task.conf(), onRead);
  }

  private void onRead(Chunk chunk, long bytes) {
    ChunkInputFormat.advance(task.context, chunk, bytes);
    progress.increment(bytes);
    bytesRead += bytes;
    task.heartbeat().beat();
  }

  long bytesRead() {
    return bytesRead;
  }

  /** Deals with the reader's bad row. Returns false if it must end the job. */
  boolean setAside(
      RowReader reader, BadValueException refusal, String reason, Accounting accounting)
      throws IOException {
    boolean allowed = task.output().has(OutputId.BAD_ROWS);
    if (!allowed && task.spec.passesOverBadRows()) {
      if (!hasPassedOverRows) {
        hasPassedOverRows = true;
        task.report(new FirstBadRow(reader.position(), refusal.problem()));
      }
      return true;
    }
    if (allowed && accounting == Accounting.FULL) {
      SegmentWriter badRows = badRowsByInput.get(reader.chunk().inputIndex());
      if (badRows == null) {
        // A task reads consecutive chunks, so any of their ranks puts its segment in input order.
        badRows = task.output().open(OutputId.BAD_ROWS, reader.chunk().rank());
        badRowsByInput.put(reader.chunk().inputIndex(), badRows);
      }
      reader.describeBadRow(reason, badRows.text());
      badRows.endRow();
      RowSampler sampler = task.sampler();
      if (sampler != null) {
        sampler.bad(reader.chunk().inputIndex()).offerBadRow(reader, refusal.problem());
      }
    }
    return allowed || accounting == Accounting.PREVIEW;
  }

  /** Accounts for a chunk that has been read to its end. */
  public void report(ChunkEvidence chunk, Accounting accounting) {
    if (accounting == Accounting.FULL || accounting == Accounting.EVIDENCE) {
      task.report(chunk);
    }
    if (accounting == Accounting.FULL) {
      task.counts().of(Chunk.inputIndexOf(chunk.rank())).add(chunk.counts());
    }
  }
}
