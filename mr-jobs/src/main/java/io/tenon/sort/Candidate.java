package io.tenon.sort;

import io.tenon.accounts.Amounts;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.job.task.EncodedRows;
import io.tenon.key.KeyEncoder;
import io.tenon.shuffle.Entry;
import org.jspecify.annotations.Nullable;

/**
 * A view of a row that a {@link Limit} may keep or drop. Its payload is the selected text, the
 * whole row if that is needed and differs, three numbers, and its amounts.
 */
final class Candidate {
  /** The places of the three numbers. The last is -1 if no whole row follows the selected text. */
  private static final int GROUP_BYTES = 0;

  private static final int FLAGS = 1;
  private static final int SELECTED_BYTES = 2;

  /** The bits of {@link #FLAGS}. A key is missing if all its parts are null. */
  private static final int NO_GROUP = 1;

  private static final int NO_KEY = 2;
  private static final int PLACEHOLDER_GROUP = 4;

  private final Limit limit;
  private final int[] trailer = new int[3];
  private final ByteSink texts = new ByteSink();
  private final Entry own = new Entry();
  private final Slice part = new Slice();
  private Entry entry = own;
  private final Amounts amounts;
  private int textEnd;

  Candidate(Limit limit, Amounts amounts) {
    this.amounts = amounts;
    this.limit = limit;
  }

  /** Makes an entry of the row whose key was just encoded, and looks at that. */
  Entry become(KeyEncoder keys, long position, Slice selected, @Nullable Slice whole) {
    trailer[GROUP_BYTES] = keys.lengthOf(limit.groupParts());
    trailer[FLAGS] = keys.hasPlaceholder(0, limit.groupParts()) ? PLACEHOLDER_GROUP : 0;
    if (!limit.nullsMatch() && keys.hasNull()) {
      trailer[FLAGS] |= keys.isAllNull(0, limit.groupParts()) ? NO_GROUP : 0;
      trailer[FLAGS] |= keys.isAllNull(limit.groupParts(), keys.partCount()) ? NO_KEY : 0;
    }
    return become(keys.key(), position, selected, whole);
  }

  /** Makes an entry of the current row, and looks at that. */
  Entry become(EncodedRows rows, KeyEncoder keys, Slice selected, @Nullable Slice whole) {
    rows.amounts(amounts);
    trailer[GROUP_BYTES] = rows.lengthOfUsualKey(limit.groupParts());
    trailer[FLAGS] = 0;
    if (trailer[GROUP_BYTES] >= 0) {
      return become(rows.key(), rows.position(), selected, whole);
    }
    keys.encode(rows.fields());
    return become(keys, rows.position(), selected, whole);
  }

  private Entry become(Slice key, long position, Slice selected, @Nullable Slice whole) {
    trailer[SELECTED_BYTES] = whole == null ? -1 : selected.length();
    if (whole != null) {
      texts.clear().put(selected);
      texts.put(whole);
    }
    Slice text = whole == null ? selected : texts.slice();
    entry = own.become(key, position, text, amounts.after(trailer));
    textEnd = entry.payload().from() + text.length();
    return entry;
  }

  Candidate view(Entry other) {
    entry = other;
    textEnd = amounts.readFrom(other.payload()) - trailer.length * Integer.BYTES;
    return this;
  }

  Amounts amounts() {
    return amounts;
  }

  private int number(int index) {
    return Swar.getInt(entry.payload().bytes(), textEnd + index * Integer.BYTES);
  }

  Slice key() {
    return entry.key();
  }

  /** This slice is shared with the other methods. */
  Slice group() {
    return part.set(key().bytes(), key().from(), key().from() + number(GROUP_BYTES));
  }

  /** Whether it has no value in {@code --per}, and so is a group of its own. */
  boolean lacksGroup() {
    return (number(FLAGS) & NO_GROUP) != 0;
  }

  /** Whether no other row counts as its equal, for want of a key. */
  boolean standsAlone() {
    return (number(FLAGS) & (limit.unique() ? NO_GROUP | NO_KEY : NO_GROUP)) != 0;
  }

  boolean hasPlaceholderInGroup() {
    return (number(FLAGS) & PLACEHOLDER_GROUP) != 0;
  }

  Slice selected() {
    Slice payload = entry.payload();
    return part.set(
        payload.bytes(),
        payload.from(),
        number(SELECTED_BYTES) < 0 ? textEnd : payload.from() + number(SELECTED_BYTES));
  }

  Slice whole() {
    Slice payload = entry.payload();
    return part.set(payload.bytes(), payload.from() + Math.max(number(SELECTED_BYTES), 0), textEnd);
  }

  /**
   * With {@link #rangePosition}, this key keeps the rows that compete with each other in one range.
   */
  Slice rangeKey() {
    return countsInGroup() ? group() : key();
  }

  long rangePosition() {
    return countsInGroup() || (limit.unique() && !standsAlone()) ? 0 : entry.position();
  }

  private boolean countsInGroup() {
    return limit.rows() != Limit.ALL && limit.groupParts() > 0 && !lacksGroup();
  }
}
