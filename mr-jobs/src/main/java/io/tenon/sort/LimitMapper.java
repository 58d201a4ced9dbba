package io.tenon.sort;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.format.OutputDialect;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.output.delimited.OutputId;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Entry;
import java.io.IOException;
import java.util.function.Supplier;

/** Drops what it can by itself, and appends the other rows to the buckets of their key ranges. */
public final class LimitMapper extends InputMapper<BlockKey, Block> {
  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    SortJob.Spec spec = task.spec(SortJob.Spec.class);
    Limit limit = requireNonNull(spec.limit());
    BlockWriter blocks = task.newBlockWriter(context, spec.ranges().count(), 0, split.firstChunk());
    DroppedRows dropped = new DroppedRows(task, split.firstChunk());
    Candidate survivor = new Candidate(limit);
    Shortlist shortlist =
        new Shortlist(
            limit,
            task.spills(),
            row ->
                blocks.add(
                    spec.ranges().rangeOf(survivor.view(row).rangeKey(), survivor.rangePosition()),
                    row.key(),
                    row.position(),
                    row.payload(),
                    Entry.NO_TRAILER),
            dropped);
    OutputDialect aside = task.output().ownDialectOf(OutputId.DROPPED);
    boolean carriesWhole = dropped.areWritten() && (aside != null || !spec.selection().isWhole());
    Candidate candidate = new Candidate(limit);
    try (EncodedRows rows = task.input().rows(split, spec.key())) {
      if (aside != null) {
        rows.alsoEncodeIn(aside);
      }
      rows.writeOnly(
          column -> (dropped.areWritten() && aside == null) || spec.selection().writes(column));
      Supplier<Slice> selected = spec.selection().over(rows, task.output().dialect());
      while (rows.next()) {
        if (shortlist.excludes(rows.key())) {
          dropped.add(rows.asideText());
        } else {
          shortlist.add(
              candidate.become(
                  rows.keys(),
                  rows.position(),
                  selected.get(),
                  carriesWhole ? rows.asideText() : null));
        }
      }
    }
    shortlist.finish();
    blocks.finish();
    dropped.reportCount();
  }
}
