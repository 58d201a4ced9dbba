package io.tenon.describe;

import com.dynatrace.hash4j.distinctcount.UltraLogLog;
import io.tenon.bytes.Slice;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.NullMatcher;
import io.tenon.spec.ReadSpec;

/**
 * Takes a column's values, a batch at a time. While it has few distinct ones, a row costs only a
 * hash and a count, and each value is surveyed once, at the end.
 */
final class ColumnScan {
  private final Limits limits;
  private final NullMatcher nulls;
  private final Scratch scratch;
  private final DistinctValues distinct;
  private final Surveyor surveyor;
  private long nullCount;

  ColumnScan(
      DescribedColumn column, Limits limits, ReadSpec options, NullMatcher nulls, Scratch scratch) {
    this.limits = limits;
    this.nulls = nulls;
    this.scratch = scratch;
    distinct = new DistinctValues(limits);
    surveyor = new Surveyor(column, limits, options, scratch);
  }

  void add(ColumnValues all) {
    ColumnValues values = withoutNulls(all);
    nullCount += all.size() - values.size();
    ValueCounts counts = distinct.exact();
    if (counts == null) {
      sketchAll(values, distinct.sketch());
      surveyor.addAll(values);
      return;
    }
    int counted = countAll(values, counts);
    if (counted < values.size()) {
      surveyAll(counts);
      sketchAll(values, distinct.sketch());
      for (int row = counted; row < values.size(); row++) {
        surveyor.add(values.get(row), 1);
      }
    }
  }

  private ColumnValues withoutNulls(ColumnValues values) {
    byte[] bytes = values.bytes();
    int[] rows = scratch.rows;
    int count = 0;
    for (int row = 0; row < values.size(); row++) {
      int start = values.start(row);
      boolean isNull =
          start == values.end(row)
              || (nulls.mayStartWith(bytes[start]) && nulls.isNull(values.get(row)));
      rows[count] = row;
      count += isNull ? 0 : 1;
    }
    return count == values.size() ? values : values.select(rows, count);
  }

  /** Returns how many rows it has counted before a value found no room. */
  private int countAll(ColumnValues values, ValueCounts counts) {
    byte[] bytes = values.bytes();
    int keptBytes = limits.keptBytes();
    for (int row = 0; row < values.size(); row++) {
      long hash = DistinctValues.hash(bytes, values.start(row), values.end(row));
      boolean isCut = values.end(row) - values.start(row) > keptBytes;
      int entry = counts.find(hash);
      if (entry == ValueCounts.ABSENT) {
        if (counts.size() == limits.exactValues()) {
          return row;
        }
        Slice kept = CutValues.put(values.get(row), keptBytes, scratch.cut.clear()).slice();
        entry = counts.add(hash, kept, isCut);
      }
      counts.count(entry, 1);
      if (isCut) {
        surveyor.add(values.get(row), 1);
      }
    }
    return values.size();
  }

  private static void sketchAll(ColumnValues values, UltraLogLog sketch) {
    byte[] bytes = values.bytes();
    for (int row = 0; row < values.size(); row++) {
      sketch.add(DistinctValues.hash(bytes, values.start(row), values.end(row)));
    }
  }

  /** Leaves out the values that are kept only in part, which were surveyed as they came. */
  private void surveyAll(ValueCounts counts) {
    Slice value = new Slice();
    for (int entry = 0; entry < counts.size(); entry++) {
      if (!counts.isCut(entry)) {
        surveyor.add(counts.valueOf(entry, value), counts.countOf(entry));
      }
    }
  }

  /** Must be called once, after the last batch. */
  Profiles.Profile finish() {
    ValueCounts counts = distinct.exact();
    if (counts != null) {
      surveyAll(counts);
    }
    return new Profiles.Profile(nullCount, distinct, surveyor.survey());
  }
}
