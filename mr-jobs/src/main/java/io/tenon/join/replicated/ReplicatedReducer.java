package io.tenon.join.replicated;

import io.tenon.input.Chunk;
import io.tenon.job.TaskScope;
import io.tenon.join.rules.DirectOutput;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.SideReader;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.Segment;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Reducer;

/**
 * Learns from all mappers which keys of the table found a partner, and settles the table's rows.
 */
public final class ReplicatedReducer
    extends Reducer<NullWritable, BytesWritable, Segment, RowBatch> {
  @Override
  public void run(Context context) throws IOException, InterruptedException {
    BitSet found = new BitSet();
    while (context.nextKey()) {
      for (BytesWritable bits : context.getValues()) {
        found.or(BitSet.valueOf(ByteBuffer.wrap(bits.getBytes(), 0, bits.getLength())));
      }
    }
    TaskScope scope =
        new TaskScope(context, (segment, batch) -> TaskScope.emit(context, segment, batch));
    scope.guard(() -> settle(found, scope));
  }

  private static void settle(BitSet found, TaskScope scope) throws IOException {
    JoinRules rules = JoinRules.of(scope);
    ReplicatedTable table = ReplicatedTable.of(rules, scope);
    Joiner joiner =
        new Joiner(rules, scope, new DirectOutput(scope, DirectOutput.LAST_SEGMENTS, false));
    joiner.settle(table.side(), table.rows(), found, key -> true);
    joiner.finish();
    if (table.evidence().stream().allMatch(chunk -> chunk.counts().bad() == 0)) {
      table.evidence().forEach(scope::report);
      return;
    }
    // Every task that loads the table passes over its bad rows. This one alone writes them down.
    SideReader reader = new SideReader(rules, table.side(), scope);
    for (Chunk chunk : scope.input(table.side().index()).chunks()) {
      reader.account(chunk, (key, row) -> {});
    }
  }
}
