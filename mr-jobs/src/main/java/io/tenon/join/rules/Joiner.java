package io.tenon.join.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.input.delimited.RowPlace;
import io.tenon.job.task.JobCounter;
import io.tenon.job.task.RowCounter;
import io.tenon.job.task.Task;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryGroup;
import io.tenon.spec.BadInputException;
import io.tenon.spec.JoinMode;
import io.tenon.spec.Match;
import java.io.IOException;
import java.util.BitSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Modes, matches, rejects and counting, for every strategy. A strategy brings rows with equal keys
 * together, and settles each row of each side here exactly once.
 */
public final class Joiner {
  private final Task task;
  private final JoinRules rules;
  private final JoinMode mode;
  private final Match match;
  private final JoinOutput out;
  private final JoinRow leftPartner;
  private final JoinRow rightPartner;
  private final byte[] delimiter;
  private final byte[] quote;
  private final boolean keepsLeftRejects;
  private final boolean keepsRightRejects;
  private long leftMatched;
  private long leftUnmatched;
  private long rightMatched;
  private long rightUnmatched;
  private long rightRepeats;
  private long outputRows;

  public Joiner(JoinRules rules, Task task, JoinOutput out) {
    this.task = task;
    this.rules = rules;
    this.out = out;
    mode = rules.mode();
    match = rules.match();
    leftPartner = rules.layout().newRow(Side.LEFT);
    rightPartner = rules.layout().newRow(Side.RIGHT);
    delimiter = task.output().dialect().delimiter().getBytes(UTF_8);
    quote = task.output().dialect().quote().getBytes(UTF_8);
    keepsLeftRejects = task.output().has(JoinOutput.REJECTS);
    keepsRightRejects = task.output().has(JoinOutput.RIGHT_REJECTS);
  }

  /** Pairs a left row with the right rows of its key, if any, and settles it. */
  public void joinLeft(JoinRow left, @Nullable EntryGroup rights) throws IOException {
    if (rights != null && mode.pairsRows()) {
      Entry right = match == Match.LAST ? rights.last() : rights.first();
      while (right != null) {
        write(left, rightPartner.view(right));
        right = match == Match.ALL ? rights.next() : null;
      }
    }
    settleLeft(left, rights != null);
  }

  /** The mirror image, for when the left is in the table. It needs {@code --match all}. */
  public void joinRight(JoinRow right, @Nullable EntryGroup lefts) throws IOException {
    if (lefts != null && mode.pairsRows()) {
      for (Entry left = lefts.first(); left != null; left = lefts.next()) {
        write(leftPartner.view(left), right);
      }
    }
    settleRight(right, lefts != null, false);
  }

  /** Whether {@link #joinLeft} looks at more of a group than its first row. */
  boolean readsBeyondFirst() {
    return mode.pairsRows() && (match == Match.ALL || match == Match.LAST);
  }

  /**
   * Settles the rows of a table, given the keys that were found in it. Rows that are not owned are
   * copies.
   */
  public void settle(Side side, JoinTable table, BitSet found, Predicate<Slice> owned)
      throws IOException {
    Entry entry = new Entry();
    for (int row = 0; row < table.size(); row++) {
      int first = table.firstOf(row);
      if (side == Side.LEFT) {
        settleLeft(leftPartner.view(table.get(row, entry)), found.get(first));
      } else if (owned.test(table.get(row, entry).key())) {
        settleRight(entry, found.get(first), first != row);
      }
    }
  }

  private void settleLeft(JoinRow left, boolean matched) throws IOException {
    if (matched) {
      leftMatched++;
    } else {
      leftUnmatched++;
    }
    if (matched ? mode == JoinMode.SEMI : mode.keepsUnmatchedLeft()) {
      write(left, null);
    }
    if (!matched && keepsLeftRejects) {
      out.begin(JoinOutput.Lane.REJECTS).put(left.text());
      out.end(JoinOutput.Lane.REJECTS, left.position(), JoinOutput.ABSENT);
    }
  }

  /** {@code repeat} says that an earlier right row has the same key. */
  void settleRight(Entry right, boolean matched, boolean repeat) throws IOException {
    settleRight(rightPartner.view(right), matched, repeat);
  }

  private void settleRight(JoinRow right, boolean matched, boolean repeat) throws IOException {
    if (repeat && match == Match.UNIQUE) {
      throw repeatedKey(right.position());
    }
    if (matched) {
      rightMatched++;
      rightRepeats += repeat ? 1 : 0;
      return;
    }
    rightUnmatched++;
    if (mode.keepsUnmatchedRight()) {
      write(null, right);
    }
    if (keepsRightRejects) {
      out.begin(JoinOutput.Lane.RIGHT_REJECTS).put(right.text());
      out.end(JoinOutput.Lane.RIGHT_REJECTS, JoinOutput.ABSENT, right.position());
    }
  }

  private void write(@Nullable JoinRow left, @Nullable JoinRow right) throws IOException {
    JoinOutput.Lane lane = left == null ? JoinOutput.Lane.RIGHT_ONLY : JoinOutput.Lane.JOINED;
    rules.layout().write(left, right, delimiter, quote, out.begin(lane));
    out.end(
        lane,
        left == null ? JoinOutput.ABSENT : left.position(),
        right == null ? JoinOutput.ABSENT : right.position());
    outputRows++;
  }

  private BadInputException repeatedKey(long position) throws IOException {
    RowPlace place = RowPlace.find(task.input().get(Side.RIGHT.index()), position, task.conf());
    return place.error(
        "the key %s is on an earlier line too, which --match unique forbids; use --match first, last or all"
            .formatted(rules.keys().right().valuesIn(place.values())));
  }

  /** Enters what became of the rows in the ledger. */
  public void reportCounts() {

    task.counters().add(Side.LEFT.index(), RowCounter.USED, leftMatched);
    task.counters().add(Side.LEFT.index(), RowCounter.UNMATCHED, leftUnmatched);
    task.counters().add(Side.RIGHT.index(), RowCounter.USED, rightMatched);
    task.counters().add(Side.RIGHT.index(), RowCounter.UNMATCHED, rightUnmatched);
    task.counters()
        .add(
            Side.RIGHT.index(),
            RowCounter.PASSED_OVER,
            match == Match.ALL || !mode.pairsRows() ? 0 : rightRepeats);
    task.counters().add(JobCounter.OUTPUT_ROWS, outputRows);
  }
}
