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
  /** The bits of the second number. A key is missing if all its parts are null. */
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
    trailer[0] = keys.lengthOf(limit.groupParts());
    trailer[1] = keys.hasPlaceholder(0, limit.groupParts()) ? PLACEHOLDER_GROUP : 0;
    if (!limit.nullsMatch() && keys.hasNull()) {
      trailer[1] |= keys.isAllNull(0, limit.groupParts()) ? NO_GROUP : 0;
      trailer[1] |= keys.isAllNull(limit.groupParts(), keys.partCount()) ? NO_KEY : 0;
    }
    return become(keys.key(), position, selected, whole);
  }

  /** The same for the current row. */
  Entry become(EncodedRows rows, KeyEncoder keys, Slice selected, @Nullable Slice whole) {
    rows.amounts(amounts);
    trailer[0] = rows.lengthOfUsualKey(limit.groupParts());
    trailer[1] = 0;
    if (trailer[0] >= 0) {
      return become(rows.key(), rows.position(), selected, whole);
    }
    keys.encode(rows.fields());
    return become(keys, rows.position(), selected, whole);
  }

  private Entry become(Slice key, long position, Slice selected, @Nullable Slice whole) {
    trailer[2] = whole == null ? -1 : selected.length();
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
    return part.set(key().bytes(), key().from(), key().from() + number(0));
  }

  /** Whether it has no value in {@code --per}, and so is a group of its own. */
  boolean lacksGroup() {
    return (number(1) & NO_GROUP) != 0;
  }

  /** Whether no other row counts as its equal, for want of a key. */
  boolean standsAlone() {
    return (number(1) & (limit.unique() ? NO_GROUP | NO_KEY : NO_GROUP)) != 0;
  }

  boolean hasPlaceholderInGroup() {
    return (number(1) & PLACEHOLDER_GROUP) != 0;
  }

  Slice selected() {
    Slice payload = entry.payload();
    return part.set(
        payload.bytes(), payload.from(), number(2) < 0 ? textEnd : payload.from() + number(2));
  }

  Slice whole() {
    Slice payload = entry.payload();
    return part.set(payload.bytes(), payload.from() + Math.max(number(2), 0), textEnd);
  }

  /** With {@link #rangePosition}, it keeps the rows that compete with each other in one range. */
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
