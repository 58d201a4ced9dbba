package io.tenon.join.replicated;

import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskOutput;
import io.tenon.job.task.TaskReducer;
import io.tenon.join.rules.Hits;
import io.tenon.join.rules.JoinTable;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.NullWritable;

/**
 * For {@code --match one-to-one}: leaves each split of the left a file that says how often the
 * splits before it have each key.
 */
public final class HitCensus
    extends TaskReducer<IntWritable, BytesWritable, NullWritable, NullWritable> {
  private static final String FILE_PREFIX = "hits-before-";

  static Hits before(ChunkSplit split, URI folder, JoinTable table, Configuration conf)
      throws IOException {
    Hits hits = new Hits(table.size());
    hits.add(TaskOutput.read(new Path(new Path(folder), FILE_PREFIX + split.firstChunk()), conf));
    return hits;
  }

  @Override
  protected void reduce(Task task, Context context) throws IOException, InterruptedException {
    Hits hits =
        new Hits(ReplicatedTable.load(task.spec(ReplicatedJoin.Spec.class), task).rows().size());
    while (context.nextKey()) {
      task.output().leaveFile(FILE_PREFIX + context.getCurrentKey().get(), hits.encode().slice());
      for (BytesWritable encoded : context.getValues()) {
        hits.add(ByteBuffer.wrap(encoded.getBytes(), 0, encoded.getLength()));
      }
    }
  }
}
