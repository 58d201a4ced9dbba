package io.tenon.narrative;

import io.tenon.spec.Total;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A {@code --total} that both inputs have, with its index among the totals of each. */
record TotalPair(int left, int right) {
  static List<TotalPair> allOf(Run run) {
    if (!run.verb().hasSides()) {
      return List.of();
    }
    List<Total> asked = run.audit().spec().totals();
    List<TotalPair> pairs = new ArrayList<>();
    for (int total = 0; total < asked.size(); total++) {
      int left = indexIn(run, 0, total, asked.get(total).column());
      int right = indexIn(run, 1, total, asked.get(total).rightColumn());
      if (left >= 0 && right >= 0) {
        pairs.add(new TotalPair(left, right));
      }
    }
    return pairs;
  }

  /** An input has no total for a column that it lacks, which shifts its later ones. -1 for none. */
  private static int indexIn(Run run, int input, int total, String column) {
    List<String> summed = run.input(input).totals();
    if (summed.size() == run.audit().spec().totals().size()) {
      return total;
    }
    return IntStream.range(0, summed.size())
        .filter(index -> summed.get(index).equalsIgnoreCase(column.strip()))
        .boxed()
        .min(Comparator.comparing(index -> !summed.get(index).equals(column.strip())))
        .orElse(-1);
  }
}
