package io.tenon.accounts;

import io.tenon.key.codec.CurrencySigns;
import io.tenon.spec.JobSpec;
import io.tenon.spec.Total;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A {@code --total} that both inputs have, with its index among the totals of each. */
public record TotalPair(int left, int right) {
  public static List<TotalPair> allOf(JobSpec spec, List<InputAccount> inputs) {
    if (!spec.verb().hasSides()) {
      return List.of();
    }
    List<Total> asked = spec.totals();
    List<TotalPair> pairs = new ArrayList<>();
    for (int total = 0; total < asked.size(); total++) {
      List<String> left = inputs.get(0).totals();
      List<String> right = inputs.get(1).totals();
      TotalPair pair =
          new TotalPair(
              left.size() == asked.size() ? total : indexOf(asked.get(total).column(), left),
              right.size() == asked.size()
                  ? total
                  : indexOf(asked.get(total).rightColumn(), right));
      if (pair.left >= 0 && pair.right >= 0) {
        pairs.add(pair);
      }
    }
    return pairs;
  }

  /** An input has no total for a column that it lacks, which shifts its later ones. -1 for none. */
  private static int indexOf(String column, List<String> summed) {
    return IntStream.range(0, summed.size())
        .filter(index -> summed.get(index).equalsIgnoreCase(column.strip()))
        .boxed()
        .min(Comparator.comparing(index -> !summed.get(index).equals(column.strip())))
        .orElse(-1);
  }

  public boolean differsInCurrency(List<InputAccount> inputs) {
    return CurrencySigns.nameSeveral(
        Stream.concat(
                inputs.get(0).currencySigns().get(left).stream(),
                inputs.get(1).currencySigns().get(right).stream())
            .toList());
  }
}
