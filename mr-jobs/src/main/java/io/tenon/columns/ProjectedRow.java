package io.tenon.columns;

import io.tenon.accounts.Amounts;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.format.Row;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.LargestRows;
import io.tenon.shuffle.Entry;
import java.io.IOException;
import java.util.BitSet;

/**
 * A view of one side's row: its output text, the offsets at which the {@link RowLayout} cuts it,
 * and its amounts.
 */
public final class ProjectedRow {
  private final int[] cutColumns;
  private final int[] cuts;
  private final Slice text = new Slice();
  private long position;
  private final Amounts amounts;
  private final boolean hasAmounts;

  /** For each stretch between cuts, whether it is kept; empty if all are. */
  private final boolean[] kept;

  /** The columns of the stretches that are not kept. */
  private final BitSet omitted = new BitSet();

  private final ByteSink narrowed = new ByteSink();
  private final ByteSink sampled = new ByteSink(0);

  /** Whether the text is followed by the whole row in another dialect. A last cut says where. */
  private final boolean carriesWhole;

  private final Slice whole = new Slice();

  ProjectedRow(int[] cutColumns, boolean[] kept, boolean carriesWhole, Amounts amounts) {
    this.amounts = amounts;
    hasAmounts = amounts.count() > 0;
    this.kept = kept;
    this.cutColumns = cutColumns;
    this.carriesWhole = carriesWhole;
    cuts = new int[cutColumns.length + (carriesWhole ? 1 : 0)];
    for (int i = 0; i < kept.length; i++) {
      int end = i < cutColumns.length ? cutColumns[i] : Row.MAX_FIELDS;
      omitted.set(i == 0 ? 0 : cutColumns[i - 1], end, !kept[i]);
    }
  }

  /** Looks at a row that has just been read, and leaves out what is never written. */
  public ProjectedRow view(EncodedRows encoded) {
    return view(encoded, kept.length > 0);
  }

  /** Looks at a row that has just been read and will not be kept, so is not worth narrowing. */
  public ProjectedRow viewInPlace(EncodedRows encoded) {
    return view(encoded, false);
  }

  private ProjectedRow view(EncodedRows encoded, boolean narrows) {
    Slice source = encoded.text();
    text.set(source.bytes(), source.from(), source.to());
    encoded.findOffsets(cutColumns, cuts);
    position = encoded.position();
    if (hasAmounts) {
      encoded.amounts(amounts);
    }
    if (narrows) {
      narrow();
    }
    if (carriesWhole) {
      if (!narrows) {
        narrowed.clear().put(text);
      }
      cuts[cutColumns.length] = narrowed.length();
      narrowed.put(encoded.asideText());
      text.set(narrowed.bytes(), 0, narrowed.length());
    }
    return this;
  }

  /**
   * Leaves the stretches that are never written empty, so that no table or shuffle carries them.
   */
  private void narrow() {
    narrowed.clear();
    int start = text.from();
    for (int i = 0; i < cutColumns.length; i++) {
      int end = text.from() + cuts[i];
      if (kept[i]) {
        narrowed.put(text.bytes(), start, end);
      }
      start = end;
      cuts[i] = narrowed.length();
    }
    if (kept[cutColumns.length]) {
      narrowed.put(text.bytes(), start, text.to());
    }
    text.set(narrowed.bytes(), 0, narrowed.length());
  }

  /** Looks at an entry whose trailer is the row's {@link #trailer}. */
  public ProjectedRow view(Entry entry) {
    return view(entry.payload(), entry.position());
  }

  public ProjectedRow view(Slice payload, long rowPosition) {
    int end = (hasAmounts ? amounts.readFrom(payload) : payload.to()) - cuts.length * Integer.BYTES;
    text.set(payload.bytes(), payload.from(), end);
    for (int i = 0; i < cuts.length; i++) {
      cuts[i] = Swar.getInt(payload.bytes(), end + i * Integer.BYTES);
    }
    position = rowPosition;
    return this;
  }

  public Slice text() {
    return text;
  }

  /** The row as it is to be set aside. */
  public Slice whole() {
    return carriesWhole ? whole.set(text.bytes(), textEnd(), text.to()) : text;
  }

  private int textEnd() {
    return carriesWhole ? text.from() + cuts[cutColumns.length] : text.to();
  }

  /** What an entry of it carries after its text. */
  public int[] trailer() {
    return hasAmounts ? amounts.after(cuts) : cuts;
  }

  public boolean hasAmounts() {
    return hasAmounts;
  }

  public Amounts amounts() {
    return amounts;
  }

  public long position() {
    return position;
  }

  /** Offers only the stretches that are kept, so the sample is the same after a view in place. */
  public void offerTo(LargestRows sample) throws IOException {
    if (sample.admits(position, amounts)) {
      sampled.clear();
      for (int i = 0; i <= cutColumns.length; i++) {
        if (kept.length == 0 || kept[i]) {
          copy(i, i + 1, 0, sampled);
        }
      }
      sample.add(position, amounts, sampled.slice(), omitted);
    }
  }

  void copy(int fromBound, int toBound, int delimiterBytes, ByteSink out) {
    int from = fromBound == 0 ? text.from() : text.from() + cuts[fromBound - 1];
    int to =
        toBound > cutColumns.length ? textEnd() : text.from() + cuts[toBound - 1] - delimiterBytes;
    out.put(text.bytes(), from, to);
  }
}
