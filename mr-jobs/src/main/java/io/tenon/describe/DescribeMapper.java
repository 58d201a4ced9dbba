package io.tenon.describe;

import io.tenon.accounts.RowCounter;
import io.tenon.input.Input;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowRequest;
import io.tenon.job.task.Task;
import io.tenon.key.codec.NullMatcher;
import java.io.IOException;
import java.io.Serializable;
import java.util.BitSet;
import java.util.List;

/** Reports the {@link Profiles} of its split, and writes nothing. */
final class DescribeMapper extends InputMapper<DescribeMapper.Spec> {
  record Spec(List<DescribedColumn> columns, Limits limits) implements Serializable {}

  @Override
  protected void map(Spec spec, ChunkSplit split, Task task) throws IOException {
    Input input = task.input().get(0).input();
    NullMatcher nulls = new NullMatcher(input.source().nulls());
    Scratch scratch = new Scratch();
    List<ColumnScan> scans =
        spec.columns().stream()
            .map(column -> new ColumnScan(column, spec.limits(), input.options(), nulls, scratch))
            .toList();
    BitSet read = new BitSet();
    spec.columns().forEach(column -> read.set(column.index()));
    try (EncodedRows rows = task.input().rows(split, RowRequest.reading(read::get))) {
      while (rows.nextBatch()) {
        rows.count(task.counts().of(0), RowCounter.USED, 0, rows.size());
        for (int place = 0; place < scans.size(); place++) {
          scans.get(place).add(rows.column(spec.columns().get(place).index()));
        }
      }
    }
    task.report(new Profiles(spec.columns(), input.options(), scans));
  }
}
