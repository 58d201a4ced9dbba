package io.tenon.job;

import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowConverter;
import io.tenon.input.delimited.RowReader;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.Segment;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.Job;

/**
 * Reads the inputs only for their evidence, when their first rows do not settle how to read them.
 */
public final class ValueCensus extends InputMapper<Segment, RowBatch> {
  static void run(Execution execution, List<SplitInput> inputs) throws IOException {
    execution.read(
        inputs.stream().map(input -> input.as(input.input().withoutVerdicts())).toList());
    Job job = execution.newJob("examine values", IntStream.range(0, inputs.size()).toArray());
    job.setMapperClass(ValueCensus.class);
    job.setNumReduceTasks(0);
    execution.execute(job, inputs.stream().mapToLong(input -> input.input().textBytes()).sum());
  }

  @Override
  protected void map(List<Chunk> chunks, TaskScope scope, Context context) throws IOException {
    for (Chunk chunk : chunks) {
      scope.report(scope.peruse(chunk, RowConverter.NONE, RowReader::skipRest));
    }
  }
}
