package io.tenon.join.replicated;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.CutRow;
import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.join.rules.Hits;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.JoinTable;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.Probe;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.shuffle.Entry;
import java.io.IOException;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;

/** Joins its rows to the replicated table, and emits which of the table's keys it has met. */
public final class ReplicatedMapper extends InputMapper<IntWritable, BytesWritable> {
  /** Rows are looked up many at a time, but stay in the processor's nearest cache. */
  private static final int BATCH_BYTES = 16 << 10;

  @Override
  protected void map(ChunkSplit split, Task task, Context context)
      throws IOException, InterruptedException {
    if (task.input().chunksOf(split).isEmpty()) {
      return;
    }
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    ReplicatedTable loaded = ReplicatedTable.load(spec, task);
    JoinTable table = loaded.rows();
    Probe probe = new Probe(table, new Hits(table.size(), spec.tableSide()));
    if (spec.census() != null) {
      probe.resumeAfter(HitCensus.before(split, spec.census(), table, task.conf()));
    }
    Joiner joiner =
        new Joiner(spec.rules(), task, new SegmentOutput(task.output(), split.firstChunk(), false));

    try (JoinRows rows = JoinRows.of(split, spec.rules(), task)) {
      join(rows, spec.tableSide().other(), probe, joiner);
    }
    joiner.reportCounts();
    if (split.firstChunk() == 0) {
      loaded.account(task);
    }
    context.write(
        new IntWritable(ReplicatedReducer.OUTLINE),
        new ReplicatedReducer.Outline(
                table.size(), table.hasRepeats() || loaded.hasBadRows(), joiner.leftUnmatched())
            .encode());
    emit(split, probe.hits(), context);
  }

  private static void join(JoinRows rows, Side side, Probe probe, Joiner joiner)
      throws IOException {
    ByteSink batch = new ByteSink(2 * BATCH_BYTES);
    while (rows.next()) {
      CutRow row = rows.row();
      Slice key = rows.key();
      if (batch.length() == 0 && probe.follow(key)) {
        joiner.join(side, key, row, probe);
      } else {
        Entry.append(key, row.position(), row.text(), row.cuts(), batch);
        if (batch.length() >= BATCH_BYTES) {
          joiner.join(side, batch.slice(), probe);
          batch.clear();
        }
      }
    }
    joiner.join(side, batch.slice(), probe);
  }

  /** Under a key that puts the splits in input order. */
  static void emit(
      ChunkSplit split, Hits hits, TaskInputOutputContext<?, ?, IntWritable, BytesWritable> out)
      throws IOException, InterruptedException {
    ByteSink encoded = hits.encode();
    out.write(
        new IntWritable(split.firstChunk()), new BytesWritable(encoded.bytes(), encoded.length()));
  }
}
