package io.tenon.join.replicated;

import io.tenon.columns.Side;
import io.tenon.input.Chunk;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.Hits;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.SegmentOutput;
import io.tenon.output.delimited.Segment;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;

/**
 * Learns from all mappers which keys of the table found a partner, and settles the table's rows.
 */
public final class ReplicatedReducer
    extends TaskReducer<IntWritable, BytesWritable, NullWritable, NullWritable> {
  /** The key of the outlines, which come before all hits. */
  static final int OUTLINE = -1;

  /**
   * What a mapper knows, which may spare this task loading the table.
   *
   * @param needsRows whether the table has repeated keys or bad rows
   * @param leftUnmatched how many of its left rows found no partner
   */
  record Outline(int tableRows, boolean needsRows, long leftUnmatched) {
    private static final int BYTES = Integer.BYTES + 1 + Long.BYTES;

    BytesWritable encode() {
      return new BytesWritable(
          ByteBuffer.allocate(BYTES)
              .putInt(tableRows)
              .put((byte) (needsRows ? 1 : 0))
              .putLong(leftUnmatched)
              .array());
    }

    static Outline sumOf(Iterable<BytesWritable> encoded) {
      Outline sum = new Outline(0, false, 0);
      for (BytesWritable own : encoded) {
        ByteBuffer bytes = ByteBuffer.wrap(own.getBytes());
        sum = new Outline(bytes.getInt(), bytes.get() == 1, sum.leftUnmatched + bytes.getLong());
      }
      return sum;
    }
  }

  @Override
  protected void reduce(Task task, Context context) throws IOException, InterruptedException {
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    Side side = spec.tableSide();
    Joiner joiner =
        new Joiner(
            spec.rules(), task, new SegmentOutput(task.output(), Segment.LAST_NUMBERS, false));
    if (!context.nextKey()) {
      // The other side is empty, so no mapper has read the table.
      ReplicatedTable table = ReplicatedTable.load(spec, task);
      table.account(task);
      settle(table, new Hits(table.rows().size(), side), joiner, task);
    } else {
      Outline outline = Outline.sumOf(context.getValues());
      Hits hits = new Hits(outline.tableRows(), side);
      while (context.nextKey()) {
        for (BytesWritable encoded : context.getValues()) {
          hits.add(ByteBuffer.wrap(encoded.getBytes(), 0, encoded.getLength()));
        }
      }
      long matched = hits.keyCount();
      long unmatched = outline.tableRows() - matched;
      // If a left row is unmatched, the driver looks at some such rows of each side.
      boolean needsExamples = unmatched > 0 && (side == Side.LEFT || outline.leftUnmatched() > 0);
      if (outline.needsRows() || needsExamples || joiner.needsRowsOf(side, hits)) {
        settle(ReplicatedTable.load(spec, task), hits, joiner, task);
      } else {
        joiner.settleByCount(side, matched, unmatched);
      }
    }
    joiner.reportCounts();
  }

  private static void settle(ReplicatedTable table, Hits hits, Joiner joiner, Task task)
      throws IOException {
    ReplicatedJoin.Spec spec = task.spec(ReplicatedJoin.Spec.class);
    joiner.settle(spec.tableSide(), table.rows(), hits, null);
    if (!table.hasBadRows()) {
      return;
    }
    // Every task that loads the table passes over its bad rows. This one alone writes them down.
    List<Chunk> chunks = task.input().get(spec.tableSide().index()).chunks();
    try (JoinRows rows =
        new JoinRows(spec.rules(), spec.tableSide(), chunks, Accounting.FULL, task)) {
      boolean more = true;
      while (more) {
        more = rows.next();
      }
    }
  }
}
