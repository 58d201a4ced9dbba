package io.tenon.describe;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.ShapeTable;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.SpellingCounter;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes the {@link Survey} of a column's values that are not null. It keeps a range for each
 * reading that is still open, so a late value can change the type without a second job.
 */
final class Surveyor {
  private final @Nullable ValueFormat given;
  private final boolean countsSpellings;
  private final boolean learnsShapes;
  private final ReadSpec options;
  private final Scratch scratch;

  /** This counter parses each date, to find those that no calendar has. */
  private final SpellingCounter careful;

  /** This counter checks no dates, so it gets only values that the open readings have parsed. */
  private final SpellingCounter quick;

  private final SpellingCounter.Listener onNewSpelling =
      (spelling, row) -> mayHaveOtherReadings = true;
  private final ValueRange text;
  private List<ValueRange> open = List.of();
  private boolean mayHaveOtherReadings;
  private final Set<NumberTrait> traits = EnumSet.noneOf(NumberTrait.class);
  private final BitSet shapesWithKnownTraits = new BitSet();

  Surveyor(DescribedColumn column, Limits limits, ReadSpec options, Scratch scratch) {
    learnsShapes = limits.learnsShapes();
    given = column.given();
    countsSpellings = given == null || column.isNotationGuessed();
    this.options = options;
    this.scratch = scratch;
    text = scratch.newRange(ValueFormat.TEXT);
    // The values come without their nulls, so any \N among them is text.
    careful = new SpellingCounter(scratch.careful, Nulls.NONE);
    quick = new SpellingCounter(scratch.quick, Nulls.NONE);
    reopen();
  }

  void add(Slice whole, long times) {
    Slice value = whole;
    if (whole.length() > Limits.MAX_VALUE_BYTES && (given == null || given.type().isText())) {
      ByteSink cut = scratch.cut.clear();
      value = CutValues.put(whole, Limits.MAX_VALUE_BYTES, cut).slice();
    }
    if (countsSpellings && careful.add(value, times) != null) {
      reopen();
    }
    text.offer(value);
    boolean isRefused = false;
    for (int i = 0; i < open.size(); i++) {
      isRefused |= !open.get(i).offer(value);
    }
    if (mayBeNumbers()) {
      NumberTrait.addAll(value, traits);
    }
    if (isRefused && !SpellingDetector.isWord(value)) {
      reopen();
    }
  }

  void addAll(ColumnValues values) {

    if (!learnsShapes || values.maxLength() > Limits.MAX_VALUE_BYTES) {
      for (int row = 0; row < values.size(); row++) {
        add(values.get(row), 1);
      }
      return;
    }
    boolean[] isInDoubt = scratch.rowsInDoubt;
    Arrays.fill(isInDoubt, 0, values.size(), open.isEmpty());
    List<ValueRange> tried = open;
    // A reading that these values open starts from the range that the usual one had before them.
    List<byte[]> earlier = given == null && open.size() == 1 ? open.get(0).ends() : List.of();
    text.offerAll(values, scratch.keys, isInDoubt);
    for (ValueRange range : tried) {
      range.offerAll(values, scratch.keys, isInDoubt);
    }
    if (countsSpellings) {
      countSpellings(values, isInDoubt);
    }
    if (mayHaveOtherReadings) {
      reopen(earlier);
      for (ValueRange range : open) {
        if (!tried.contains(range)) {
          range.offerAll(values, scratch.keys, isInDoubt);
        }
      }
    }
    if (mayBeNumbers()) {
      addTraits(values);
    }
  }

  private void countSpellings(ColumnValues values, boolean[] isInDoubt) {
    if (!open.isEmpty()) {
      quick.addAll(values, isInDoubt, false, onNewSpelling);
      for (int row = 0; row < values.size(); row++) {
        // A second unit is no new spelling, but ends a reading too.
        mayHaveOtherReadings |= isInDoubt[row] && !SpellingDetector.isWord(values.get(row));
      }
    }
    if (!open.isEmpty() || !careful.addAllIfText(values)) {
      careful.addAll(values, isInDoubt, true, onNewSpelling);
    }
  }

  private boolean mayBeNumbers() {
    return given == null && !open.isEmpty() && open.get(0).format().type() == KeyType.NUM;
  }

  private void addTraits(ColumnValues values) {
    int[] shapes = values.shapes();
    for (int row = 0; row < values.size(); row++) {
      if (!shapesWithKnownTraits.get(shapes[row])) {
        shapesWithKnownTraits.set(shapes[row], shapes[row] != ShapeTable.UNKNOWN);
        NumberTrait.addAll(values.get(row), traits);
      }
    }
  }

  private void reopen() {
    reopen(extremes());
  }

  /**
   * The values before a new reading were indifferent to the notation, so their extremes are the
   * same in it.
   */
  private void reopen(List<byte[]> earlier) {
    mayHaveOtherReadings = false;
    List<ValueRange> ranges = new ArrayList<>();
    for (ValueFormat reading : Survey.openReadings(evidence(), given, options)) {
      ValueRange range =
          open.stream()
              .filter(known -> known.format().equals(reading))
              .findAny()
              .orElseGet(() -> scratch.newRange(reading));
      earlier.forEach(value -> range.offer(Slice.of(value)));
      ranges.add(range);
    }
    open = ranges;
  }

  private ColumnEvidence evidence() {
    return careful.evidence().plus(quick.evidence());
  }

  private List<byte[]> extremes() {
    List<byte[]> extremes = new ArrayList<>(text.ends());
    open.forEach(range -> extremes.addAll(range.ends()));
    return extremes;
  }

  Survey survey() {
    return new Survey(evidence(), traits, extremes());
  }
}
