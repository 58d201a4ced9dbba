package io.tenon.narrative;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A table of parts and their whole. Each part's bar starts where the one above it ends. */
final class Breakdown {
  private record Part(String label, Tone tone, List<BigDecimal> values) {}

  private final List<String> header;
  private final List<Part> parts = new ArrayList<>();

  /** The header names the column of labels, and then each column of values. */
  Breakdown(List<String> header) {
    this.header = header;
  }

  void add(String label, Tone tone, List<BigDecimal> values) {
    parts.add(new Part(label, tone, values));
  }

  Passage.Table addingUpTo(String label) {
    List<List<Cell>> rows = new ArrayList<>();
    parts.forEach(part -> rows.add(new ArrayList<>(List.of(Cell.of(part.label())))));
    rows.add(new ArrayList<>(List.of(Cell.of(label))));
    for (int column = 0; column < header.size() - 1; column++) {
      List<Cell> cells = cellsOf(column);
      for (int row = 0; row < rows.size(); row++) {
        rows.get(row).add(cells.get(row));
      }
    }
    return new Passage.Table(header, rows.subList(0, parts.size()), rows.get(parts.size()));
  }

  /** One for each part, and one for the whole. A negative part's bar leads back to the left. */
  private List<Cell> cellsOf(int column) {
    List<BigDecimal> steps = new ArrayList<>(List.of(BigDecimal.ZERO));
    parts.forEach(part -> steps.add(steps.get(steps.size() - 1).add(part.values().get(column))));
    BigDecimal least = Collections.min(steps);
    BigDecimal span = Collections.max(steps).subtract(least);
    List<Double> places =
        steps.stream()
            .map(
                step ->
                    span.signum() == 0
                        ? 0
                        : step.subtract(least).divide(span, MathContext.DECIMAL64).doubleValue())
            .toList();
    List<Cell> cells = new ArrayList<>();
    List<Cell.Bar> stacked = new ArrayList<>();
    for (int row = 0; row < parts.size(); row++) {
      stacked.add(bar(places.get(row), places.get(row + 1), parts.get(row).tone()));
      cells.add(new Cell.Figure(parts.get(row).values().get(column), List.of(stacked.get(row))));
    }
    BigDecimal whole = steps.get(parts.size());
    boolean overlap =
        parts.stream()
                .map(part -> part.values().get(column).signum())
                .filter(sign -> sign != 0)
                .distinct()
                .count()
            > 1;
    Cell.Bar net = bar(places.get(0), places.get(parts.size()), Tone.NEUTRAL);
    cells.add(new Cell.Figure(whole, overlap ? List.of(net) : stacked));
    return cells;
  }

  private static Cell.Bar bar(double one, double other, Tone tone) {
    return new Cell.Bar(Math.min(one, other), Math.max(one, other), tone);
  }
}
