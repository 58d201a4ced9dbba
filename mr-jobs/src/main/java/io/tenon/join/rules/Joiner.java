package io.tenon.join.rules;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RowCounts;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.ProjectedRow;
import io.tenon.columns.RowLayout;
import io.tenon.columns.Side;
import io.tenon.format.FieldWriter;
import io.tenon.input.RowPlace;
import io.tenon.job.task.RowSampler;
import io.tenon.job.task.Task;
import io.tenon.job.task.TaskCounts;
import io.tenon.key.KeyEncoder;
import io.tenon.matching.FirstUnmatched;
import io.tenon.matching.JoinOutput;
import io.tenon.matching.Repeats;
import io.tenon.output.sink.OutputId;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryCursor;
import io.tenon.spec.BadInputException;
import io.tenon.spec.JoinMode;
import io.tenon.spec.Match;
import java.io.IOException;
import java.util.BitSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Modes, matches, rejects and counting, for every strategy. A strategy brings rows with equal keys
 * together, and accounts for each row of each side here exactly once.
 */
public final class Joiner {

  private final Task task;
  private final JoinRules rules;
  private final JoinMode mode;
  private final Match match;
  private final JoinOutput out;
  private final ProjectedRow leftRow;
  private final ProjectedRow rightRow;

  private final FieldWriter fields;
  private final boolean keepsLeftRejects;
  private final boolean keepsRightRejects;
  private final boolean keepsDropped;
  private final Lookups lookups = new Lookups();
  private final @Nullable AsOfKeys asOf;
  private final Entry candidate = new Entry();
  private final TaskCounts counts;
  private final RepeatedKeys repeatedKeys;
  private final Repeats repeatedLefts;
  private final FirstUnmatched firstUnmatched;
  private final @Nullable RowSampler sampler;

  public Joiner(JoinRules rules, Task task, JoinOutput out) {
    this.task = task;
    this.rules = rules;
    this.out = out;
    mode = rules.mode();
    match = rules.match();
    leftRow = rules.newRow(Side.LEFT, task);
    rightRow = rules.newRow(Side.RIGHT, task);
    fields = new FieldWriter(task.output().dialect());
    keepsLeftRejects = task.output().has(JoinOutput.REJECTS);
    keepsRightRejects = task.output().has(JoinOutput.RIGHT_REJECTS);
    keepsDropped = task.output().has(OutputId.DROPPED);
    asOf = rules.asOf() == null ? null : new AsOfKeys(rules.keys().left(), rules.asOf());
    counts = task.counts();
    repeatedKeys = task.report(new RepeatedKeys());
    repeatedLefts = task.report(new Repeats());
    firstUnmatched = task.report(new FirstUnmatched());
    sampler = task.sampler();
  }

  private ProjectedRow rowOf(Side side) {
    return side == Side.LEFT ? leftRow : rightRow;
  }

  Match match() {
    return match;
  }

  /** Whether a left row is written with each right row of its key. */
  boolean multiplies() {
    return match == Match.ALL && mode.pairsRows();
  }

  /**
   * Pairs a block of one side's entries with their partners in a table of the other, and accounts
   * for them.
   */
  public void join(Side side, Slice entries, Probe table) throws IOException {
    lookups.open(entries);
    for (Entry row = lookups.next(table); row != null; row = lookups.next(table)) {
      join(side, row.key(), rowOf(side).view(row), table);
    }
  }

  /** Pairs the batch that has just been read with its partners in a table, and accounts for it. */
  public void join(Side side, JoinRows rows, Probe table) throws IOException {
    for (int first = 0; first < rows.source().size(); ) {
      int end = lookups.findSome(rows, first, table);
      joinFound(side, rows, first, end, table);
      first = end;
    }
  }

  /** Pairs a batch of left rows with the table's rows that are in force at their values. */
  public void joinAsOf(JoinRows rows, AsOfIndex order, Probe table) throws IOException {
    for (int row = 0; row < rows.source().size(); row++) {
      Slice key = rows.keyOf(row);
      table.returnTo(order.rowFor(key, requireNonNull(asOf), candidate));
      join(Side.LEFT, key, rows.rowInPlace(), table);
    }
  }

  private void joinFound(Side side, JoinRows rows, int first, int end, Probe table)
      throws IOException {
    int pairs = 0;
    RowCounts lefts = counts.of(Side.LEFT.index());
    boolean countsPairs = side == Side.LEFT && mode.pairsRows() && match != Match.ONE_TO_ONE;
    for (int row = first; row < end; row++) {
      Slice key = rows.keyOf(row);
      table.returnTo(lookups.firstRowFor(row));
      ProjectedRow own = rows.rowInPlace();
      Entry partner = countsPairs && !KeyEncoder.holdsPlaceholder(key) ? table.onlyRow() : null;
      if (partner == null) {
        join(side, key, own, table);
      } else {
        // The usual row has one partner, and is counted with the others at the end.
        writeUncounted(own, rightRow.view(partner));
        if (own.hasAmounts()) {
          lefts.addAmounts(RowCounter.USED, own.amounts());
        }
        pairs++;
      }
    }
    lefts.add(RowCounter.USED, pairs).add(RowCounter.RESULT, pairs);
  }

  /** The probe is at the row's key. */
  private void join(Side side, Slice key, ProjectedRow row, Probe table) throws IOException {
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

  /**
   * The error for a row that has a partner, though its key {@link KeyEncoder#holdsPlaceholder holds
   * one}.
   */
  BadInputException placeholderIn(Side side, ProjectedRow row) throws IOException {
    return task.input().find(side.index(), row.position()).placeholderIn(rules.keys().of(side));
  }

  void joinLeftTo(ProjectedRow left, @Nullable Entry right) throws IOException {
    if (right != null && mode.pairsRows()) {
      write(left, rightRow.view(right));
    }
    accountForLeft(left, right != null);
  }

  /** Pairs a left row with the group's first row or, if it {@link #multiplies}, with each. */
  void joinLeftToGroup(ProjectedRow left, @Nullable EntryCursor rights) throws IOException {
    if (rights != null && mode.pairsRows()) {
      long partners = 0;
      for (Entry right = rights.next();
          right != null;
          right = match == Match.ALL ? rights.next() : null) {
        write(left, rightRow.view(right));
        partners++;
      }
      if (partners > 1) {
        repeatedLefts.add(Side.LEFT, left.position());
      }
    }
    accountForLeft(left, rights != null);
  }

  /**
   * Pairs a right row with its partners in a table of the left, which only {@code --match all}
   * allows.
   */
  private void joinRight(ProjectedRow right, @Nullable EntryCursor lefts) throws IOException {
    if (lefts != null && mode.pairsRows()) {
      for (Entry left = lefts.next(); left != null; left = lefts.next()) {
        write(leftRow.view(left), right);
      }
    }
    accountForRight(right, lefts != null ? RowCounter.USED : RowCounter.UNMATCHED);
  }

  /**
   * Accounts for the rows of a table, given the lookups of all the other side's rows. {@code
   * ownershipOf} is null if no key is spread.
   */
  public void accountForTable(
      Side side,
      JoinTable table,
      MatchedKeys matched,
      @Nullable Function<Slice, KeyOwnership> ownershipOf)
      throws IOException {
    Entry entry = new Entry();
    BitSet surplus = new BitSet();
    ProjectedRow own = rowOf(side);
    long usualRows = 0;
    boolean usualRowsAreOnlyCounted =
        ownershipOf == null && (side == Side.RIGHT || mode != JoinMode.SEMI);
    for (int row = 0; row < table.size(); row++) {
      if (usualRowsAreOnlyCounted
          && matched.has(row)
          && !table.repeats(row)
          && !matched.hasSeveral(row)) {
        // Without totals, the usual row need not even be looked at.
        usualRows++;
        if (own.hasAmounts()) {
          counts
              .of(side.index())
              .addAmounts(RowCounter.USED, own.view(table.get(row, entry)).amounts());
        }
        continue;
      }
      int first = table.firstOf(row);
      table.get(row, entry);
      KeyOwnership ownership =
          ownershipOf == null ? KeyOwnership.ONLY : ownershipOf.apply(entry.key());
      if (row == first && table.repeats(first) && matched.has(first)) {
        long others = matched.countOf(first);
        long rows = 0;
        for (int each = first; each != JoinTable.NONE; each = table.after(each)) {
          if (++rows > others && match == Match.ONE_TO_ONE) {
            surplus.set(each);
          }
        }
        long lefts = side == Side.LEFT ? rows : others;
        long rights = side == Side.LEFT ? others : rows;
        countRepeats(ownership, side, entry.position(), lefts, rights);
      }
      if (side == Side.LEFT) {
        accountForLeft(leftRow.view(entry), matched.has(first));
        if (multiplies() && matched.hasSeveral(first)) {
          repeatedLefts.add(Side.LEFT, entry.position());
        }
      } else if (ownership != KeyOwnership.REPLICA) {
        boolean passedOver =
            match == Match.LAST
                ? table.after(row) != JoinTable.NONE
                : match == Match.FIRST && row != first;
        RowCounter fate = passedOver ? RowCounter.DROPPED : RowCounter.USED;
        boolean unmatched = !matched.has(first) || surplus.get(row);
        accountForRight(entry, unmatched ? RowCounter.UNMATCHED : fate, row != first);
      }
    }
    counts.of(side.index()).add(RowCounter.USED, usualRows);
  }

  /**
   * Accounts for a table whose keys do not repeat, without looking at its rows. Returns false, and
   * does nothing, if any of them would be written or added up, or could be an example in the
   * summary or the report.
   */
  public boolean accountByCount(Side side, MatchedKeys matched, boolean hasUnmatchedLeft) {
    long unmatched = matched.tableRows() - matched.size();
    boolean needsRows =
        side == Side.LEFT
            ? unmatched > 0 || mode == JoinMode.SEMI || (multiplies() && matched.hasSeveralOfAny())
            : unmatched > 0
                && (mode.keepsUnmatchedRight()
                    || keepsRightRejects
                    || hasUnmatchedLeft
                    || sampler != null);
    needsRows |= rowOf(side).hasAmounts();
    if (!needsRows) {
      counts
          .of(side.index())
          .add(RowCounter.USED, matched.size())
          .add(RowCounter.UNMATCHED, unmatched);
    }
    return !needsRows;
  }

  /**
   * Notes a matched key that multiplies rows. {@code position} is that of its first row on this
   * side.
   */
  void countRepeats(
      KeyOwnership ownership, Side side, long position, long leftRows, long rightRows) {
    if (multiplies() && rightRows > 1) {
      repeatedKeys.add(ownership, side, position, leftRows, rightRows);
    }
  }

  private void accountForLeft(ProjectedRow left, boolean matched) throws IOException {
    counts
        .of(Side.LEFT.index())
        .add(matched ? RowCounter.USED : RowCounter.UNMATCHED, left.amounts());
    if (!matched) {
      noteUnmatched(Side.LEFT, left);
    }
    if (matched ? mode == JoinMode.SEMI : mode.keepsUnmatchedLeft()) {
      write(left, null);
    }
    if (!matched && keepsLeftRejects) {
      ByteSink text = out.begin(JoinOutput.REJECTS, left.position(), JoinOutput.ABSENT);
      rules.layout().writeReject(left, fields, text);
      out.end();
    }
  }

  /** {@code repeat} says that an earlier right row has the same key. */
  void accountForRight(Entry right, RowCounter fate, boolean repeat) throws IOException {
    if (repeat && match == Match.UNIQUE) {
      throw repeatedKey(right.position());
    }
    accountForRight(rightRow.view(right), fate);
  }

  private void accountForRight(ProjectedRow right, RowCounter fate) throws IOException {
    counts.of(Side.RIGHT.index()).add(fate, right.amounts());
    if (fate == RowCounter.DROPPED && keepsDropped) {
      setAside(right, OutputId.DROPPED);
    } else if (fate == RowCounter.UNMATCHED) {
      noteUnmatched(Side.RIGHT, right);
      if (mode.keepsUnmatchedRight()) {
        write(null, right);
      }
      if (keepsRightRejects) {
        setAside(right, JoinOutput.RIGHT_REJECTS);
      }
    }
  }

  private void noteUnmatched(Side side, ProjectedRow row) throws IOException {
    firstUnmatched.add(side, row.position());
    if (sampler != null) {
      row.offerTo(sampler.unmatched(side.index()));
    }
  }

  private void setAside(ProjectedRow right, OutputId output) throws IOException {
    out.begin(output, JoinOutput.ABSENT, right.position()).put(right.whole());
    out.end();
  }

  private void write(@Nullable ProjectedRow left, @Nullable ProjectedRow right) throws IOException {
    writeUncounted(left, right);
    counts.of(0).add(RowCounter.RESULT);
  }

  private void writeUncounted(@Nullable ProjectedRow left, @Nullable ProjectedRow right)
      throws IOException {
    ByteSink text =
        out.begin(
            OutputId.MAIN,
            left == null ? JoinOutput.ABSENT : left.position(),
            right == null ? JoinOutput.ABSENT : right.position());
    rules.layout().write(left, right, RowLayout.NOTHING_ADDED, fields, text);
    out.end();
  }

  private BadInputException repeatedKey(long position) throws IOException {
    RowPlace place = task.input().find(Side.RIGHT.index(), position);
    return place.error(
        "the key %s is on an earlier line too, which --match unique forbids; use --match first, last, one-to-one or all"
            .formatted(rules.keys().right().valuesIn(place.values())));
  }
}
