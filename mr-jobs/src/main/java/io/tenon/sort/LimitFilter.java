package io.tenon.sort;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.key.KeyEncoder;
import org.jspecify.annotations.Nullable;

/** Applies a {@link Limit} to rows that come in order. */
final class LimitFilter {
  enum Verdict {
    KEEP,
    DROP,
    /**
     * The row would be dropped only because it shares one of the {@link Placeholders} with another,
     * so the user must decide.
     */
    ASK
  }

  private final Limit limit;
  private final ByteSink group = new ByteSink();
  private final ByteSink lastKey = new ByteSink();
  private long kept;

  LimitFilter(Limit limit) {
    this.limit = limit;
  }

  Verdict judge(Candidate row) {
    if (row.lacksGroup()) {
      // The row is a group of its own.
      return limit.rows() > 0 ? Verdict.KEEP : Verdict.DROP;
    }
    if (!row.group().contentEquals(group.slice())) {
      group.clear().put(row.group());
      kept = 0;
    }
    if (kept == limit.rows()) {
      return kept > 0 && row.hasPlaceholderInGroup() ? Verdict.ASK : Verdict.DROP;
    }
    if (limit.unique() && !row.standsAlone() && row.key().contentEquals(lastKey.slice())) {
      return KeyEncoder.holdsPlaceholder(row.key()) ? Verdict.ASK : Verdict.DROP;
    }
    lastKey.clear().put(row.key());
    kept++;
    return Verdict.KEEP;
  }

  /** Once no later row can be kept, the last key that was; else null. */
  @Nullable Slice cutoff() {
    return limit.isOverall() && kept == limit.rows() ? lastKey.slice() : null;
  }
}
