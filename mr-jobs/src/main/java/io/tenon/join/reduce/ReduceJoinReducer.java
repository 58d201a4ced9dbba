package io.tenon.join.reduce;

import io.tenon.job.BucketReducer;
import io.tenon.job.TaskScope;
import io.tenon.join.rules.DirectOutput;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.Segment;
import java.io.IOException;

/** Joins its buckets, and writes the rows to its own segments. */
public final class ReduceJoinReducer extends BucketReducer<Segment, RowBatch> {
  @Override
  protected RowBatch.Sink sink(Context context) {
    return (segment, batch) -> TaskScope.emit(context, segment, batch);
  }

  @Override
  protected Buckets start(TaskScope scope, int reducer, Context context) throws IOException {
    return new BucketJoin(scope, new DirectOutput(scope, reducer, false));
  }
}
