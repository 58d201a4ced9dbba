package io.tenon.join.replicated;

import io.tenon.input.Chunk;
import io.tenon.job.InputMapper;
import io.tenon.job.TaskScope;
import io.tenon.join.rules.DirectOutput;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.JoinTable;
import io.tenon.join.rules.Joiner;
import io.tenon.join.rules.Side;
import io.tenon.join.rules.SideReader;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;

/** Joins its rows to the replicated table, and emits which of the table's keys it has met. */
public class ReplicatedMapper extends InputMapper<NullWritable, BytesWritable> {
  @Override
  protected void map(List<Chunk> chunks, TaskScope scope, Context context) throws IOException {
    if (chunks.isEmpty()) {
      return;
    }
    JoinRules rules = JoinRules.of(scope);
    ReplicatedTable table = ReplicatedTable.of(rules, scope);
    JoinTable.Probe probe = table.rows().newProbe();
    Joiner joiner =
        new Joiner(rules, scope, new DirectOutput(scope, chunks.get(0).ordinal(), false));
    SideReader reader = new SideReader(rules, table.side().other(), scope);
    SideReader.Visitor join =
        table.side() == Side.RIGHT
            ? (key, row) -> joiner.joinLeft(row, probe.find(key))
            : (key, row) -> joiner.joinRight(row, probe.find(key));
    for (Chunk chunk : chunks) {
      reader.account(chunk, join);
    }
    joiner.finish();
    TaskScope.emit(context, NullWritable.get(), new BytesWritable(probe.found().toByteArray()));
  }
}
