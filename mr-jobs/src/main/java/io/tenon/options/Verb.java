package io.tenon.options;

import static io.tenon.options.Option.ALL;
import static io.tenon.options.Option.BY;
import static io.tenon.options.Option.COMPARE;
import static io.tenon.options.Option.DROPPED;
import static io.tenon.options.Option.HASH_RATIO;
import static io.tenon.options.Option.IGNORE;
import static io.tenon.options.Option.KEEP_ORDER;
import static io.tenon.options.Option.LIMIT;
import static io.tenon.options.Option.MATCH;
import static io.tenon.options.Option.MAX_BAD_ROWS;
import static io.tenon.options.Option.MAX_DIFFERENCES;
import static io.tenon.options.Option.MAX_ROWS;
import static io.tenon.options.Option.MAX_UNMATCHED;
import static io.tenon.options.Option.METHOD;
import static io.tenon.options.Option.MIN_ROWS;
import static io.tenon.options.Option.MODE;
import static io.tenon.options.Option.NULLS_MATCH;
import static io.tenon.options.Option.ON;
import static io.tenon.options.Option.PARTITIONER;
import static io.tenon.options.Option.PARTS;
import static io.tenon.options.Option.PER;
import static io.tenon.options.Option.REJECTS;
import static io.tenon.options.Option.REJECTS_SELECT;
import static io.tenon.options.Option.RIGHT_PREFIX;
import static io.tenon.options.Option.RIGHT_REJECTS;
import static io.tenon.options.Option.SELECT;
import static io.tenon.options.Option.STRATEGY;
import static io.tenon.options.Option.UNIQUE;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The commands that run jobs. */
public enum Verb {
  JOIN(
      ON,
      MODE,
      MATCH,
      NULLS_MATCH,
      REJECTS,
      REJECTS_SELECT,
      RIGHT_REJECTS,
      DROPPED,
      RIGHT_PREFIX,
      KEEP_ORDER,
      STRATEGY,
      HASH_RATIO,
      PARTITIONER,
      MAX_UNMATCHED),
  DIFF(ON, COMPARE, IGNORE, ALL, NULLS_MATCH, RIGHT_PREFIX, MAX_UNMATCHED, MAX_DIFFERENCES),
  SORT(BY, LIMIT, PER, UNIQUE, NULLS_MATCH, DROPPED),
  PARTITION(BY, PARTS, MAX_ROWS, METHOD, Option.SORT);

  @SuppressWarnings("ImmutableEnumChecker") // It is never changed.
  private final Set<Option> own = EnumSet.of(SELECT, MAX_BAD_ROWS, MIN_ROWS);

  Verb(Option... own) {
    this.own.addAll(List.of(own));
  }

  public boolean takes(Option option) {
    return own.contains(option) || option.group.isShared();
  }

  /** Whether its inputs are a left and a right one. */
  public boolean hasSides() {
    return this == JOIN || this == DIFF;
  }
}
