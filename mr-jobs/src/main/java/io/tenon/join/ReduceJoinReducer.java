package io.tenon.join;

import io.tenon.job.BucketReducer;
import io.tenon.job.TaskScope;
import io.tenon.output.RowBatch;
import io.tenon.output.Segment;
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
