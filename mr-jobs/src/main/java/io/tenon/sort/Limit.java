package io.tenon.sort;

import java.io.Serializable;

/**
 * Which of the sorted rows are kept.
 *
 * @param rows how many of each group
 * @param groupParts how many of the key's first parts are those of {@code --per}
 */
record Limit(long rows, int groupParts, boolean unique, boolean nullsMatch)
    implements Serializable {
  static final long ALL = Long.MAX_VALUE;

  boolean onlyDropsRepeats() {
    return unique && rows == ALL;
  }

  /** Whether it counts all rows as one group. */
  boolean isOverall() {
    return rows != ALL && groupParts == 0;
  }
}
