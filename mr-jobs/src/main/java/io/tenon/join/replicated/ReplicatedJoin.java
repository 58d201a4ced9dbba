package io.tenon.join.replicated;

import io.tenon.input.InputFile;
import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.Side;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;

/**
 * A map-side join: every mapper probes a table of the smaller side. The only thing shuffled is one
 * bit for each row of the table, from which a single reducer settles those rows, each once.
 */
public record ReplicatedJoin(Spec spec, List<SplitInput> inputs, String reason) implements JoinJob {
  /** What its tasks are told. */
  public record Spec(JoinRules rules, Side tableSide, long maxTableBytes) implements Serializable {}

  @Override
  public Plan.Strategy strategy() {
    return new Plan.Strategy("replicated", reason);
  }

  @Override
  public String describe() {
    return "each mapper of the "
        + ListSyntax.spelling(spec.tableSide().other())
        + " side probes a table of the "
        + ListSyntax.spelling(spec.tableSide());
  }

  @Override
  public void runJobs(Execution execution) throws IOException {
    Job job = execution.newJob("join", spec, List.of(inputs.get(spec.tableSide().other().index())));
    job.setMapperClass(ReplicatedMapper.class);
    job.setMapOutputKeyClass(NullWritable.class);
    job.setMapOutputValueClass(BytesWritable.class);
    job.setReducerClass(ReplicatedReducer.class);
    job.setNumReduceTasks(1);
    List<InputFile> tableFiles = inputs.get(spec.tableSide().index()).input().files();
    execution
        .runtime()
        .cacheFiles(job, tableFiles.stream().map(file -> file.text().stored().path()).toList());
    execution.run(job, inputs);
  }
}
