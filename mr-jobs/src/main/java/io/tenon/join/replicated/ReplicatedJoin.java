package io.tenon.join.replicated;

import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.storage.Parcels;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;

/**
 * A map-side join: every mapper probes a table of the smaller side. The only thing shuffled is one
 * bit for each row of the table, from which a single reducer settles those rows, each once.
 */
public record ReplicatedJoin(
    JoinRules rules, List<SplitInput> inputs, ReplicatedTable.Spec table, String reason)
    implements JoinJob {
  @Override
  public Plan.Strategy strategy() {
    return new Plan.Strategy("replicated", reason);
  }

  @Override
  public String describe() {
    return "each mapper of the "
        + ListSyntax.spelling(table.side().other())
        + " side probes a table of the "
        + ListSyntax.spelling(table.side());
  }

  @Override
  public void runJobs(Execution execution) throws IOException {
    Job job = execution.newJob("join", table.side().other().index());
    job.setMapperClass(ReplicatedMapper.class);
    job.setMapOutputKeyClass(NullWritable.class);
    job.setMapOutputValueClass(BytesWritable.class);
    job.setReducerClass(ReplicatedReducer.class);
    job.setNumReduceTasks(1);
    Parcels.send(job.getConfiguration(), JoinRules.class, rules);
    Parcels.send(job.getConfiguration(), ReplicatedTable.Spec.class, table);
    if (!execution.resources().embedded()) {
      CachedFiles.add(job, inputs.get(table.side().index()).input());
    }
    try {
      execution.execute(job, inputs.get(0).input().textBytes() + inputs.get(1).input().textBytes());
    } finally {
      execution.discard(ReplicatedTable.Loader.class);
    }
  }
}
