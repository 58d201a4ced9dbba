package io.tenon.join.merge;

import io.tenon.bytes.ByteSink;
import io.tenon.input.Chunk;
import io.tenon.job.ChunkNotes;
import io.tenon.job.InputMapper;
import io.tenon.job.TaskScope;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.Side;
import io.tenon.join.rules.SideReader;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;

/** Accounts for the right input's rows, checks their order, and notes each chunk's first key. */
public final class MergeIndexMapper extends InputMapper<IntWritable, BytesWritable> {
  @Override
  protected void map(List<Chunk> chunks, TaskScope scope, Context context) throws IOException {
    JoinRules rules = JoinRules.of(scope);
    SideReader reader = new SideReader(rules, Side.RIGHT, scope);
    OrderCheck order = new OrderCheck(rules, Side.RIGHT, scope);
    ByteSink firstKey = new ByteSink();
    for (Chunk chunk : chunks) {
      firstKey.clear();
      reader.account(
          chunk,
          (key, row) -> {
            order.next(key, row.position());
            if (firstKey.length() == 0) {
              firstKey.put(key);
            }
          });
      ChunkNotes.write(chunk, firstKey, context);
    }
    OrderCheck.First next = order.hasSeenKey() ? order.firstAfter(chunks) : null;
    if (next != null) {
      order.next(next.key(), next.position());
    }
  }
}
