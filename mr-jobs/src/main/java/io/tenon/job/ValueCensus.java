package io.tenon.job;

import io.tenon.input.Chunk;
import io.tenon.input.RowCheck;
import io.tenon.input.RowReader;
import io.tenon.input.SplitInput;
import io.tenon.output.RowBatch;
import io.tenon.output.Segment;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.Job;

/**
 * Reads the inputs only for their evidence, when their first rows do not settle how to read them.
 */
public final class ValueCensus extends InputMapper<Segment, RowBatch> {
  static void run(Run run, List<SplitInput> inputs) throws IOException {
    run.read(inputs.stream().map(input -> input.as(input.input().withoutVerdicts())).toList());
    Job job = run.newJob("examine values", IntStream.range(0, inputs.size()).toArray());
    job.setMapperClass(ValueCensus.class);
    job.setNumReduceTasks(0);
    run.execute(job, inputs.stream().mapToLong(input -> input.input().textBytes()).sum());
  }

  @Override
  protected void map(List<Chunk> chunks, TaskScope scope, Context context) throws IOException {
    for (Chunk chunk : chunks) {
      scope.report(scope.peruse(chunk, RowCheck.NONE, RowReader::skipRest));
    }
  }
}
