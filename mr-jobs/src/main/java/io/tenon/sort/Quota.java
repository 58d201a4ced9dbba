package io.tenon.sort;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import org.jspecify.annotations.Nullable;

/** Applies a {@link Limit} to rows that come in order. */
final class Quota {
  private final Limit limit;
  private final ByteSink group = new ByteSink();
  private final ByteSink lastKey = new ByteSink();
  private long kept;

  Quota(Limit limit) {
    this.limit = limit;
  }

  boolean keeps(Candidate row) {
    if (row.hasNullGroup()) {
      return true;
    }
    if (!row.group().contentEquals(group.slice())) {
      group.clear().put(row.group());
      kept = 0;
    }
    if (kept == limit.rows()
        || (limit.unique() && !row.hasNullKey() && row.key().contentEquals(lastKey.slice()))) {
      return false;
    }
    lastKey.clear().put(row.key());
    kept++;
    return true;
  }

  /** Once no later row can be kept, the last key that was; else null. */
  @Nullable Slice cutoff() {
    return limit.isOverall() && kept == limit.rows() ? lastKey.slice() : null;
  }
}
