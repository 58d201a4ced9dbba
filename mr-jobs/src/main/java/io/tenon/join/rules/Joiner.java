package io.tenon.join.rules;

import io.tenon.bytes.Slice;
import io.tenon.columns.CutRow;
import io.tenon.columns.RowLayout;
import io.tenon.columns.Side;
import io.tenon.format.FieldWriter;
import io.tenon.input.delimited.RowPlace;
import io.tenon.job.task.JobCounter;
import io.tenon.job.task.RowCounter;
import io.tenon.job.task.Task;
import io.tenon.key.KeyEncoder;
import io.tenon.matching.FirstUnmatched;
import io.tenon.matching.PlaceholderQuestion;
import io.tenon.matching.Repeats;
import io.tenon.output.delimited.OutputId;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryGroup;
import io.tenon.spec.BadInputException;
import io.tenon.spec.JoinMode;
import io.tenon.spec.Match;
import java.io.IOException;
import java.util.BitSet;
import java.util.function.Function;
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
  private final CutRow leftRow;
  private final CutRow rightRow;

  private final FieldWriter fields;
  private final boolean keepsLeftRejects;
  private final boolean keepsRightRejects;
  private final boolean keepsDropped;
  private final Lookups lookups = new Lookups();
  private final RepeatedKeys repeatedKeys = new RepeatedKeys();
  private final Repeats repeatedLefts = new Repeats();
  private final FirstUnmatched firstUnmatched = new FirstUnmatched();
  private long leftMatched;
  private long leftUnmatched;
  private long rightMatched;
  private long rightUnmatched;
  private long rightDropped;
  private long outputRows;

  public Joiner(JoinRules rules, Task task, JoinOutput out) {
    this.task = task;
    this.rules = rules;
    this.out = out;
    mode = rules.mode();
    match = rules.match();
    leftRow = rules.newRow(Side.LEFT, task.output());
    rightRow = rules.newRow(Side.RIGHT, task.output());
    fields = new FieldWriter(task.output().dialect());
    keepsLeftRejects = task.output().has(JoinOutput.REJECTS);
    keepsRightRejects = task.output().has(JoinOutput.RIGHT_REJECTS);
    keepsDropped = task.output().has(OutputId.DROPPED);
  }

  Match match() {
    return match;
  }

  /** Whether a left row is written with each right row of its key. */
  boolean multiplies() {
    return match == Match.ALL && mode.pairsRows();
  }

  /**
   * Pairs a block of one side's entries with their partners in a table of the other, and settles
   * them.
   */
  public void join(Side side, Slice entries, Probe table) throws IOException {
    lookups.open(entries);
    for (Entry row = lookups.next(table); row != null; row = lookups.next(table)) {
      join(side, row.key(), (side == Side.LEFT ? leftRow : rightRow).view(row), table);
    }
  }

  /** The same for one row, whose key the probe is at. */
  public void join(Side side, Slice key, CutRow row, Probe table) throws IOException {
    if (KeyEncoder.holdsPlaceholder(key) && table.isAtKey()) {
      throw placeholderIn(side, row);
    }
    if (side == Side.RIGHT) {
      joinRight(row, table.found());
    } else if (match == Match.ONE_TO_ONE) {
      joinLeftTo(row, table.take());
    } else if (match == Match.LAST) {
      joinLeftTo(row, table.found() == null ? null : table.last());
    } else {
      joinLeftToGroup(row, table.found());
    }
  }

  /** For a row that has a partner, though its key {@link KeyEncoder#holdsPlaceholder holds one}. */
  BadInputException placeholderIn(Side side, CutRow row) throws IOException {
    return PlaceholderQuestion.at(side, row.position(), rules.keys(), task);
  }

  void joinLeftTo(CutRow left, @Nullable Entry right) throws IOException {
    if (right != null && mode.pairsRows()) {
      write(left, rightRow.view(right));
    }
    settleLeft(left, right != null);
  }

  /** With the group's first row or, if it {@link #multiplies}, with each. */
  void joinLeftToGroup(CutRow left, @Nullable EntryGroup rights) throws IOException {
    if (rights != null && mode.pairsRows()) {
      long before = outputRows;
      for (Entry right = rights.first();
          right != null;
          right = match == Match.ALL ? rights.next() : null) {
        write(left, rightRow.view(right));
      }
      if (outputRows - before > 1) {
        repeatedLefts.add(Side.LEFT, left.position());
      }
    }
    settleLeft(left, rights != null);
  }

  /** The mirror image, for when the left is in the table. It needs {@code --match all}. */
  private void joinRight(CutRow right, @Nullable EntryGroup lefts) throws IOException {
    if (lefts != null && mode.pairsRows()) {
      for (Entry left = lefts.first(); left != null; left = lefts.next()) {
        write(leftRow.view(left), right);
      }
    }
    settleRight(right, lefts != null ? RowCounter.USED : RowCounter.UNMATCHED);
  }

  /**
   * Settles the rows of a table, given the lookups of all the other side's rows. {@code custodyOf}
   * is null if no key is spread.
   */
  public void settle(
      Side side, JoinTable table, Hits hits, @Nullable Function<Slice, Custody> custodyOf)
      throws IOException {
    Entry entry = new Entry();
    BitSet surplus = new BitSet();
    for (int row = 0; row < table.size(); row++) {
      if (side == Side.RIGHT && custodyOf == null && hits.has(row) && !table.repeats(row)) {
        // The usual row, which need not even be looked at.
        rightMatched++;
        continue;
      }
      int first = table.firstOf(row);
      table.get(row, entry);
      Custody custody = custodyOf == null ? Custody.SOLE : custodyOf.apply(entry.key());
      if (row == first && table.repeats(first) && hits.has(first)) {
        long others = hits.countOf(first);
        long rows = 0;
        for (int own = first; own != JoinTable.NONE; own = table.after(own)) {
          if (++rows > others && match == Match.ONE_TO_ONE) {
            surplus.set(own);
          }
        }
        countRepeats(
            custody,
            side,
            entry.position(),
            side == Side.LEFT ? rows : others,
            side == Side.LEFT ? others : rows);
      }
      if (side == Side.LEFT) {
        settleLeft(leftRow.view(entry), hits.has(first));
        if (multiplies() && hits.hasSeveral(first)) {
          repeatedLefts.add(Side.LEFT, entry.position());
        }
      } else if (custody != Custody.COPY) {
        boolean passedOver =
            match == Match.LAST
                ? table.after(row) != JoinTable.NONE
                : match == Match.FIRST && row != first;
        settleRight(
            entry,
            !hits.has(first) || surplus.get(row)
                ? RowCounter.UNMATCHED
                : passedOver ? RowCounter.DROPPED : RowCounter.USED,
            row != first);
      }
    }
  }

  /** Whether settling the rows of a table may write any, or find one repeated. */
  public boolean needsRowsOf(Side side, Hits hits) {
    return side == Side.LEFT
        ? mode == JoinMode.SEMI
            || mode.keepsUnmatchedLeft()
            || keepsLeftRejects
            || (multiplies() && hits.hasSeveralOfAny())
        : mode.keepsUnmatchedRight() || keepsRightRejects;
  }

  /** Settles a table that has no repeated key and no row to write. */
  public void settleByCount(Side side, long matched, long unmatched) {
    if (side == Side.LEFT) {
      leftMatched += matched;
      leftUnmatched += unmatched;
    } else {
      rightMatched += matched;
      rightUnmatched += unmatched;
    }
  }

  public long leftUnmatched() {
    return leftUnmatched;
  }

  /** For a matched key whose first row on this side has this position. */
  void countRepeats(Custody custody, Side side, long position, long leftRows, long rightRows) {
    if (multiplies() && rightRows > 1) {
      repeatedKeys.add(custody, side, position, leftRows, rightRows);
    }
  }

  private void settleLeft(CutRow left, boolean matched) throws IOException {
    if (matched) {
      leftMatched++;
    } else {
      leftUnmatched++;
      firstUnmatched.add(Side.LEFT, left.position());
    }
    if (matched ? mode == JoinMode.SEMI : mode.keepsUnmatchedLeft()) {
      write(left, null);
    }
    if (!matched && keepsLeftRejects) {
      rules.layout().writeReject(left, fields, out.begin(JoinOutput.Lane.REJECTS));
      out.end(JoinOutput.Lane.REJECTS, left.position(), JoinOutput.ABSENT);
    }
  }

  /** {@code repeat} says that an earlier right row has the same key. */
  void settleRight(Entry right, RowCounter fate, boolean repeat) throws IOException {
    if (repeat && match == Match.UNIQUE) {
      throw repeatedKey(right.position());
    }
    settleRight(rightRow.view(right), fate);
  }

  private void settleRight(CutRow right, RowCounter fate) throws IOException {
    if (fate == RowCounter.USED) {
      rightMatched++;
    } else if (fate == RowCounter.DROPPED) {
      rightDropped++;
      if (keepsDropped) {
        setAside(right, JoinOutput.Lane.DROPPED);
      }
    } else {
      rightUnmatched++;
      firstUnmatched.add(Side.RIGHT, right.position());
      if (mode.keepsUnmatchedRight()) {
        write(null, right);
      }
      if (keepsRightRejects) {
        setAside(right, JoinOutput.Lane.RIGHT_REJECTS);
      }
    }
  }

  private void setAside(CutRow right, JoinOutput.Lane lane) throws IOException {
    out.begin(lane).put(right.whole());
    out.end(lane, JoinOutput.ABSENT, right.position());
  }

  private void write(@Nullable CutRow left, @Nullable CutRow right) throws IOException {
    JoinOutput.Lane lane = left == null ? JoinOutput.Lane.RIGHT_ONLY : JoinOutput.Lane.JOINED;
    rules.layout().write(left, right, RowLayout.NOTHING_ADDED, fields, out.begin(lane));
    out.end(
        lane,
        left == null ? JoinOutput.ABSENT : left.position(),
        right == null ? JoinOutput.ABSENT : right.position());
    outputRows++;
  }

  private BadInputException repeatedKey(long position) throws IOException {
    RowPlace place = RowPlace.find(task.input().get(Side.RIGHT.index()), position, task.conf());
    return place.error(
        "the key %s is on an earlier line too, which --match unique forbids; use --match first, last, one-to-one or all"
            .formatted(rules.keys().right().valuesIn(place.values())));
  }

  /** Enters what became of the rows in the ledger. */
  public void reportCounts() throws IOException {
    task.counters().add(Side.LEFT.index(), RowCounter.USED, leftMatched);
    task.counters().add(Side.LEFT.index(), RowCounter.UNMATCHED, leftUnmatched);
    task.counters().add(Side.RIGHT.index(), RowCounter.USED, rightMatched);
    task.counters().add(Side.RIGHT.index(), RowCounter.UNMATCHED, rightUnmatched);
    task.counters().add(Side.RIGHT.index(), RowCounter.DROPPED, rightDropped);
    task.counters().add(JobCounter.OUTPUT_ROWS, outputRows);
    repeatedKeys.leaveNote(task.output());
    repeatedLefts.leaveNote(task.output());
    firstUnmatched.leaveNote(task.output());
  }
}
