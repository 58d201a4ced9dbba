package io.tenon.columns;

import io.tenon.accounts.Amounts;
import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.format.FieldWriter;
import io.tenon.spec.JoinMode;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Builds result rows from runs of adjacent columns, each copied in one piece. A row carries only
 * the offsets at which a run starts or ends, its cuts; the usual join needs one or none.
 */
public final class RowLayout implements Serializable {
  public static final Slice[] NOTHING_ADDED = {};

  /**
   * From one of a side's bounds to a later one. With no side, {@code fromBound} is an added column,
   * or {@link ColumnChooser#NONE} for a null.
   */
  private record Piece(@Nullable Side side, int fromBound, int toBound) implements Serializable {}

  /** Columns {@code from} up to {@code to} of a side, or of the added ones. */
  private record Span(@Nullable Side side, int from, int to) implements Serializable {}

  private final int[] leftCuts;
  private final int[] rightCuts;
  private final Piece[] pair;
  private final Piece[] leftOnly;
  private final Piece[] rightOnly;
  private final Piece[] rejected;
  private final List<Span> written;

  /** The written spans, and any that only a sample shows. */
  private final List<Span> carried;

  private final List<Integer> storedSizes;

  /** With no {@code rejectColumns}, an unmatched left row is set aside whole. */
  public RowLayout(
      List<ColumnChooser.Choice> columns,
      List<ColumnChooser.Choice> rejectColumns,
      Columns left,
      Columns right,
      JoinMode mode) {
    this(columns, rejectColumns, left, right, mode, List.of());
  }

  /** A narrow row also keeps the {@code namingColumns} of its side, if there are any. */
  public RowLayout(
      List<ColumnChooser.Choice> columns,
      List<ColumnChooser.Choice> rejectColumns,
      Columns left,
      Columns right,
      JoinMode mode,
      List<List<Integer>> namingColumns) {
    List<Span> rejectSpans = spans(rejectColumns, true, false);
    List<Span> pairSpans = mode.pairsRows() ? spans(columns, true, true) : List.of();
    List<Span> leftSpans = spans(columns, true, false);
    List<Span> rightSpans = mode.keepsUnmatchedRight() ? spans(columns, false, true) : List.of();
    written =
        Stream.of(pairSpans, leftSpans, rightSpans, rejectSpans).flatMap(List::stream).toList();
    storedSizes = List.of(left.storedSize(), right.storedSize());
    carried = new ArrayList<>(written);
    for (int input = 0; input < namingColumns.size(); input++) {
      for (int column : namingColumns.get(input)) {
        if (!writes(Side.of(input), column)) {
          carried.add(new Span(Side.of(input), column, column + 1));
        }
      }
    }
    leftCuts = cuts(carried, Side.LEFT, writesDerived(Side.LEFT) ? left.size() : left.storedSize());
    rightCuts =
        cuts(carried, Side.RIGHT, writesDerived(Side.RIGHT) ? right.size() : right.storedSize());
    pair = pieces(pairSpans);
    leftOnly = pieces(leftSpans);
    rightOnly = pieces(rightSpans);
    rejected = pieces(rejectSpans);
  }

  private static List<Span> spans(
      List<ColumnChooser.Choice> columns, boolean hasLeft, boolean hasRight) {
    List<Span> spans = new ArrayList<>();
    for (ColumnChooser.Choice choice : columns) {
      boolean fromLeft = hasLeft && choice.leftColumn() != ColumnChooser.NONE;
      boolean fromRight = hasRight && choice.rightColumn() != ColumnChooser.NONE;
      Side side = fromLeft ? Side.LEFT : fromRight ? Side.RIGHT : null;
      int column =
          fromLeft ? choice.leftColumn() : fromRight ? choice.rightColumn() : choice.addedColumn();
      Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
      if (last != null && side != null && last.side() == side && last.to() == column) {
        spans.set(spans.size() - 1, new Span(side, last.from(), column + 1));
      } else {
        spans.add(new Span(side, column, column + 1));
      }
    }
    return spans;
  }

  private static int[] cuts(List<Span> spans, Side side, int width) {
    Set<Integer> cuts = new TreeSet<>();
    for (Span span : spans) {
      if (span.side() == side) {
        cuts.addAll(List.of(span.from(), span.to()));
      }
    }
    cuts.removeAll(List.of(0, width));
    return cuts.stream().mapToInt(Integer::intValue).toArray();
  }

  private Piece[] pieces(List<Span> spans) {
    Piece[] pieces = new Piece[spans.size()];
    for (int i = 0; i < pieces.length; i++) {
      Span span = spans.get(i);
      int[] cuts = cutsOf(span.side());
      pieces[i] =
          span.side() == null
              ? new Piece(null, span.from(), span.to())
              : new Piece(span.side(), bound(cuts, span.from()), bound(cuts, span.to()));
    }
    return pieces;
  }

  /** Bound 0 is the row's start, the next are its cuts, and the last is its end. */
  private static int bound(int[] cuts, int column) {
    int cut = Arrays.binarySearch(cuts, column);
    return column == 0 ? 0 : 1 + (cut >= 0 ? cut : cuts.length);
  }

  /** {@code amounts} become the row's own. */
  public ProjectedRow newRow(Side side, Amounts amounts) {
    return new ProjectedRow(cutsOf(side), new boolean[0], false, amounts);
  }

  /**
   * A view that keeps, of a row that has just been read, only what this layout writes. With {@code
   * carriesWhole}, it also has the row as it is to be set aside.
   */
  ProjectedRow newNarrowRow(Side side, boolean carriesWhole, Amounts amounts) {
    int[] cuts = cutsOf(side);
    boolean[] kept = new boolean[cuts.length + 1];
    for (Piece piece : pieces(carried)) {
      if (piece.side() == side) {
        Arrays.fill(kept, piece.fromBound(), piece.toBound(), true);
      }
    }
    return new ProjectedRow(
        cuts, ArrayUtils.contains(kept, false) ? kept : new boolean[0], carriesWhole, amounts);
  }

  private int[] cutsOf(@Nullable Side side) {
    return side == Side.LEFT ? leftCuts : rightCuts;
  }

  public boolean writes(Side side, int column) {
    return written.stream()
        .anyMatch(span -> span.side() == side && column >= span.from() && column < span.to());
  }

  public boolean isStored(Side side, int column) {
    return column < storedSizes.get(side.index());
  }

  /**
   * Whether a derived column of this side is written. The text of its rows then has all their
   * derived columns, and so is not the row as it came.
   */
  boolean writesDerived(Side side) {
    return written.stream().anyMatch(span -> span.side() == side && !isStored(side, span.to() - 1));
  }

  /** Either row may be missing, but not both. */
  public void write(
      @Nullable ProjectedRow left,
      @Nullable ProjectedRow right,
      Slice[] added,
      FieldWriter fields,
      ByteSink out) {
    Piece[] pieces = right == null ? leftOnly : left == null ? rightOnly : pair;
    write(pieces, left, right, added, fields, out);
  }

  public boolean rejectsWhole() {
    return rejected.length == 0;
  }

  public void writeReject(ProjectedRow left, FieldWriter fields, ByteSink out) {
    if (rejectsWhole()) {
      out.put(left.whole());
    } else {
      write(rejected, left, null, NOTHING_ADDED, fields, out);
    }
  }

  private static void write(
      Piece[] pieces,
      @Nullable ProjectedRow left,
      @Nullable ProjectedRow right,
      Slice[] added,
      FieldWriter fields,
      ByteSink out) {
    int start = out.length();
    for (int i = 0; i < pieces.length; i++) {
      if (i > 0) {
        fields.writeDelimiter(out);
      }
      Piece piece = pieces[i];
      ProjectedRow row =
          piece.side() == Side.LEFT ? left : piece.side() == Side.RIGHT ? right : null;
      if (row != null) {
        row.copy(piece.fromBound(), piece.toBound(), fields.delimiterBytes(), out);
      } else if (piece.fromBound() != ColumnChooser.NONE) {
        out.put(added[piece.fromBound()]);
      } else {
        fields.writeNull(out);
      }
    }
    if (out.length() == start) {
      fields.fillEmptyRow(out);
    }
  }
}
