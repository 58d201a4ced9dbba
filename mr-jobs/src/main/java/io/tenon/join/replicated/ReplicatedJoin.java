package io.tenon.join.replicated;

import io.tenon.columns.Side;
import io.tenon.input.InputFile;
import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.runtime.Receipt;
import io.tenon.spec.Match;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.io.Serializable;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * A map-side join: every mapper probes a table of the smaller side. The only thing shuffled is
 * their {@link Hits}, from which a single reducer settles those rows, each once.
 */
public record ReplicatedJoin(Spec spec, List<SplitInput> inputs, String reason) implements JoinJob {
  /**
   * What its tasks are told.
   *
   * @param census the folder of the {@link HitCensus}, if there was one
   */
  public record Spec(JoinRules rules, Side tableSide, long maxTableBytes, @Nullable URI census)
      implements Serializable {}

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
    URI census = null;
    if (spec.rules().match() == Match.ONE_TO_ONE
        && inputs.get(Side.LEFT.index()).splitCount() > 1) {
      census =
          run("count keys", spec, HitCensusMapper.class, HitCensus.class, execution).stream()
              .filter(Receipt::ofReducer)
              .findAny()
              .orElseThrow()
              .folder();
    }
    run(
        "join",
        new Spec(spec.rules(), spec.tableSide(), spec.maxTableBytes(), census),
        ReplicatedMapper.class,
        ReplicatedReducer.class,
        execution);
  }

  private List<Receipt> run(
      String name,
      Spec told,
      Class<? extends InputMapper<IntWritable, BytesWritable>> mapper,
      Class<? extends TaskReducer<IntWritable, BytesWritable, ?, ?>> reducer,
      Execution execution)
      throws IOException {
    Job job = execution.newJob(name, told, List.of(inputs.get(spec.tableSide().other().index())));
    job.setMapperClass(mapper);
    job.setMapOutputKeyClass(IntWritable.class);
    job.setMapOutputValueClass(BytesWritable.class);
    job.setReducerClass(reducer);
    job.setNumReduceTasks(1);
    List<InputFile> tableFiles = inputs.get(spec.tableSide().index()).input().files();
    execution
        .runtime()
        .cacheFiles(job, tableFiles.stream().map(file -> file.text().stored().path()).toList());
    return execution.run(job, inputs);
  }
}
