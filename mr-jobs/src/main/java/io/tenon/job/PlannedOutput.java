package io.tenon.job;

import io.tenon.accounts.RowCounter;
import io.tenon.input.RowReader;
import io.tenon.output.sink.OutputId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An output that a plan can write.
 *
 * @param header null if its columns have no names
 * @param origins for each column, those that its values come from
 * @param rows the counters that add up to the rows which it must have
 * @param source null unless it has rows that one input set aside, and so keeps that one's dialect
 * @param isSummary whether its rows are about an input, and so take over nothing of its dialect
 */
public record PlannedOutput(
    OutputId id,
    @Nullable List<String> header,
    List<List<Origin>> origins,
    List<RowCounter.Of> rows,
    @Nullable Source source,
    boolean isSummary) {
  public PlannedOutput(
      OutputId id,
      @Nullable List<String> header,
      List<List<Origin>> origins,
      List<RowCounter.Of> rows,
      @Nullable Source source) {
    this(id, header, origins, rows, source, false);
  }

  /** A result for {@link Execution#writeResult}. */
  public static PlannedOutput summary(List<String> header) {
    return new PlannedOutput(
        OutputId.MAIN,
        header,
        Collections.nCopies(header.size(), List.of()),
        List.of(RowCounter.RESULT.of(0)),
        null,
        true);
  }

  /** The page has no rows, but is staged and published as the other outputs are. */
  static final PlannedOutput REPORT =
      new PlannedOutput(OutputId.REPORT, null, List.of(), List.of(), null);

  /** The input that the rows are from, and whether they have all its columns. */
  public record Source(int input, boolean whole) {}

  /** A column of an input. */
  public record Origin(int input, int column) {}

  /** An output that takes an input's rows of this fate, as they are. */
  public static PlannedOutput of(OutputId id, PlannedInput input, RowCounter fate) {
    List<List<Origin>> origins = new ArrayList<>();
    for (int column = 0; column < input.columns().storedSize(); column++) {
      origins.add(List.of(new Origin(input.index(), column)));
    }
    return new PlannedOutput(
        id,
        input.columns().named() ? input.columns().stored().names() : null,
        origins,
        List.of(fate.of(input.index())),
        null);
  }

  /** As {@link #of}, for rows that are set aside and so keep their input's dialect. */
  public static PlannedOutput setAside(OutputId id, PlannedInput input, RowCounter fate) {
    return of(id, input, fate).from(new Source(input.index(), true));
  }

  public PlannedOutput from(Source other) {
    return new PlannedOutput(id, header, origins, rows, other);
  }

  static PlannedOutput badRowsOf(List<PlannedInput> inputs) {
    return new PlannedOutput(
        OutputId.BAD_ROWS,
        RowReader.BAD_ROW_COLUMNS,
        Collections.nCopies(RowReader.BAD_ROW_COLUMNS.size(), List.of()),
        inputs.stream().map(input -> RowCounter.BAD.of(input.index())).toList(),
        null);
  }
}
