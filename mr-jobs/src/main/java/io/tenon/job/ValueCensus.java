package io.tenon.job;

import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowConverter;
import io.tenon.input.delimited.RowReader;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;

/**
 * Reads the inputs only for their evidence, when their first rows do not settle how to read them.
 */
public final class ValueCensus extends InputMapper<NullWritable, NullWritable> {
  static void run(Execution execution, List<SplitInput> inputs) throws IOException {
    execution.setTaskInputs(
        inputs.stream().map(input -> input.as(input.input().withoutVerdicts())).toList());
    Job job = execution.newJob("examine values", null, inputs);
    job.setMapperClass(ValueCensus.class);
    job.setNumReduceTasks(0);
    execution.run(job, inputs);
  }

  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    for (Chunk chunk : task.input().chunksOf(split)) {
      try (RowReader rows = task.input().open(chunk, RowConverter.NONE, Accounting.NONE)) {
        rows.skipRest();
        task.input().report(rows.evidence());
      }
    }
  }
}
