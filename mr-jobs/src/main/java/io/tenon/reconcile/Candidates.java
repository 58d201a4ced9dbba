package io.tenon.reconcile;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.job.task.Task;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the candidates of one side's sets among those of the other. Both come in the order of their
 * near keys, so a window on the first of those slides over the other side. With one near key, all
 * in it are candidates, and two are enough to know. With more, it must be searched.
 */
final class Candidates {
  static final long NONE = -1;
  static final long SEVERAL = -2;

  /** These bound a search's memory, and its time, which could grow quadratically. */
  private static final int MAX_WINDOW_SETS = 100_000;

  private static final int MAX_COMPARISONS = 2_000;

  /**
   * The sets of one {@code run} are equal in the first near key, and so in the order of the second.
   */
  private record OtherSet(long number, long run, BigDecimal[] values) {}

  private final Pass pass;
  private final NearValues values;
  private final OpenRows others;
  private final Side side;
  private final Task task;
  private final ByteSink exactKey = new ByteSink();
  private final ByteSink runKey = new ByteSink();

  /** The sets before {@link #first} have slid out. Only the last can be above the window. */
  private final List<OtherSet> window = new ArrayList<>();

  private int first;
  private long run;

  Candidates(Pass pass, NearValues values, OpenRows others, Task task) throws IOException {
    this.pass = pass;
    this.values = values;
    this.others = others;
    this.task = task;
    side = others.row().side.other();
    others.nextSet();
  }

  /**
   * The number of the row's only candidate, {@link #NONE} or {@link #SEVERAL}. Rows must come in
   * order.
   */
  long of(OpenRow row) throws IOException {
    if (!row.exactKey().contentEquals(exactKey.slice())) {
      exactKey.clear().put(row.exactKey());
      window.clear();
      first = 0;
      while (others.hasRow() && others.row().exactKey().compare(exactKey.slice()) < 0) {
        others.nextSet();
      }
    }
    if (first == window.size() && !hasMore()) {
      return NONE;
    }
    BigDecimal[] own = values.of(row);
    slideTo(own, row);
    return search(own, row);
  }

  private boolean hasMore() {
    return others.hasRow() && others.row().exactKey().contentEquals(exactKey.slice());
  }

  private int compare(int key, BigDecimal[] own, int at) {
    return values.compare(key, side, own, window.get(at).values());
  }

  private void slideTo(BigDecimal[] own, OpenRow row) throws IOException {
    while (first < window.size() && compare(0, own, first) < 0) {
      first++;
    }
    if (first > window.size() / 4) {
      window.subList(0, first).clear();
      first = 0;
    }
    while (hasMore() && needsMore(own)) {
      if (window.size() - first > MAX_WINDOW_SETS) {
        throw refusal(
            row,
            "has more than %s different rows of the other side within its first tolerance",
            MAX_WINDOW_SETS);
      }
      BigDecimal[] next = values.of(others.row());
      if (values.compare(0, side, own, next) >= 0) {
        window.add(new OtherSet(others.setNumber(), runOf(others.row()), next));
      }
      others.nextSet();
    }
  }

  private boolean needsMore(BigDecimal[] own) {
    int size = window.size() - first;
    return size == 0
        || ((size < 2 || values.keys() > 1) && compare(0, own, window.size() - 1) == 0);
  }

  private long runOf(OpenRow other) {
    Slice key = other.part(pass.near().get(0).part());
    if (!key.contentEquals(runKey.slice())) {
      runKey.clear().put(key);
      run++;
    }
    return run;
  }

  private long search(BigDecimal[] own, OpenRow row) throws IOException {
    long found = NONE;
    int comparisons = 0;
    for (int at = first; at < window.size() && compare(0, own, at) == 0; ) {
      if (++comparisons > MAX_COMPARISONS) {
        throw refusal(
            row,
            "would have to be compared with more than %s different rows of the other side",
            MAX_COMPARISONS);
      }
      int second = values.keys() > 1 ? compare(1, own, at) : 0;
      if (second == 0 && fitsFurtherKeys(own, at)) {
        if (found != NONE) {
          return SEVERAL;
        }
        found = window.get(at).number();
      }
      at = second == 0 ? at + 1 : nextInReach(own, at, second < 0);
    }
    return found;
  }

  private boolean fitsFurtherKeys(BigDecimal[] own, int at) {
    for (int key = 2; key < values.keys(); key++) {
      if (compare(key, own, at) != 0) {
        return false;
      }
    }
    return true;
  }

  /** Skips the sets of a run whose second key is too low or, from one that is too high on, all. */
  private int nextInReach(BigDecimal[] own, int from, boolean isTooLow) {
    long current = window.get(from).run();
    int low = from + 1;
    int high = low < window.size() && window.get(low).run() == current ? window.size() : low;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (window.get(middle).run() == current && (!isTooLow || compare(1, own, middle) < 0)) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private BadInputException refusal(OpenRow row, String problem, int limit) throws IOException {
    return task.input()
        .find(side.index(), row.position())
        .error(
            "under the rule %s, this row %s, which is the limit for a rule with several tolerances; put the most selective tolerance first, narrow it, or add an exact key"
                .formatted(Messages.quote(pass.name()), problem.formatted(Messages.number(limit))));
  }
}
