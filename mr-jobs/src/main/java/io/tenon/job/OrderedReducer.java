package io.tenon.job;

import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.RowBuffer;
import io.tenon.output.delimited.Segment;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockReader;
import io.tenon.shuffle.BucketSorter;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import io.tenon.storage.Parcels;
import java.io.IOException;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes its buckets out one after another, each sorted by key or as it came. */
public final class OrderedReducer extends BucketReducer<Segment, RowBatch> {
  /** Says which segment a bucket's rows belong to. */
  public interface Layout extends Serializable {
    Segment segmentOf(int bucket, int reducer);

    /** Whether blocks hold entries to be sorted, rather than finished text. */
    boolean sorts();
  }

  @Override
  protected RowBatch.Sink sink(Context context) {
    return (segment, batch) -> TaskScope.emit(context, segment, batch);
  }

  @Override
  protected Buckets start(TaskScope scope, int reducer, Context context) throws IOException {
    return new Writing(scope, Parcels.receive(scope.conf(), Layout.class), reducer);
  }

  private static final class Writing implements Buckets {
    private final TaskScope scope;
    private final Layout layout;
    private final int reducer;
    private final BucketSorter sorter;
    private final BlockReader text;
    private final Map<OutputId, RowBuffer> open = new LinkedHashMap<>();

    Writing(TaskScope scope, Layout layout, int reducer) {
      this.scope = scope;
      this.layout = layout;
      this.reducer = reducer;
      sorter = new BucketSorter(scope.spills(), scope.blockStore());
      text = new BlockReader(scope.blockStore());
    }

    @Override
    public void add(BlockKey key, Block block) throws IOException {
      if (layout.sorts()) {
        sorter.add(block);
      } else {
        outputOf(key.bucket()).addFinished(text.open(block), block.rows());
      }
    }

    @Override
    public void endBucket(int bucket) throws IOException {
      RowBuffer out = outputOf(bucket);
      EntryCursor sorted = sorter.sorted();
      for (Entry entry = sorted.next(); entry != null; entry = sorted.next()) {
        out.add(entry.payload());
      }
      sorter.clear();
    }

    private RowBuffer outputOf(int bucket) throws IOException {
      Segment segment = layout.segmentOf(bucket, reducer);
      RowBuffer out = open.get(segment.output());
      if (out == null || !out.segment().isSame(segment)) {
        if (out != null) {
          out.finish();
        }
        out = scope.output(segment);
        open.put(segment.output(), out);
      }
      return out;
    }

    @Override
    public void finish() throws IOException {
      for (RowBuffer out : open.values()) {
        out.finish();
      }
    }

    @Override
    public void close() throws IOException {
      sorter.close();
    }
  }
}
