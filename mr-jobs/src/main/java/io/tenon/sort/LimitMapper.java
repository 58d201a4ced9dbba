package io.tenon.sort;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.format.OutputDialect;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowRequest;
import io.tenon.job.task.RowRequest.KeyUse;
import io.tenon.job.task.Task;
import io.tenon.key.KeyEncoder;
import io.tenon.output.sink.OutputId;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import java.io.IOException;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;

/** Drops what it can by itself, and appends the other rows to the buckets of their key ranges. */
final class LimitMapper extends InputMapper<SortJob.Spec> {
  @Override
  protected void map(SortJob.Spec spec, ChunkSplit split, Task task) throws IOException {
    Limit limit = requireNonNull(spec.limit());
    BlockWriter blocks = task.newBlockWriter(spec.ranges().count(), 0, split);
    DroppedRows dropped = new DroppedRows(task, split.number());
    Candidate survivor = new Candidate(limit, dropped.newAmounts());
    IOConsumer<Entry> shuffle =
        row -> {
          int range =
              spec.ranges().rangeOf(survivor.view(row).rangeKey(), survivor.rangePosition());
          blocks.add(range, row.key(), row.position(), row.payload(), Entry.NO_TRAILER);
        };
    TopNBuffer best = new TopNBuffer(limit, task.spills(), shuffle, dropped);
    OutputDialect own = task.output().ownDialectOf(OutputId.DROPPED);
    boolean textIsNotWhole = dropped.areWritten() && spec.selection().writesDerived();
    OutputDialect aside = own == null && textIsNotWhole ? task.output().dialect() : own;
    boolean carriesWhole = dropped.areWritten() && (aside != null || !spec.selection().isWhole());
    Candidate candidate = new Candidate(limit, dropped.newAmounts());
    KeyEncoder keys = new KeyEncoder(spec.key());
    IntPredicate isWritten =
        column ->
            (dropped.areWritten() && aside == null && column < spec.selection().storedSize())
                || spec.selection().writes(column);
    RowRequest request = new RowRequest(spec.key(), KeyUse.ORDER, isWritten, aside);
    try (EncodedRows rows = task.input().rows(split, request)) {
      Supplier<Slice> selected = spec.selection().over(rows, task.output().dialect());
      SeenKeys seen =
          limit.onlyDropsRepeats()
              ? new SeenKeys(TopNBuffer.budget(task.spills().budgetBytes()))
              : null;
      IOConsumer<EncodedRows> offerBatch =
          batch -> {
            boolean[] repeats = seen == null ? null : seen.findRepeats(batch);
            for (int row = best.dropExcluded(batch, 0, repeats);
                row < batch.size();
                row = best.dropExcluded(batch, row + 1, repeats)) {
              Slice whole = carriesWhole ? batch.asideText() : null;
              best.add(candidate.become(batch, keys, selected.get(), whole));
            }
          };
      while (rows.nextBatch()) {
        offerBatch.accept(rows);
      }
    }
    best.finish();
    blocks.finish();
  }
}
