package io.tenon.e2e;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The file that {@code --stats} writes. */
record Stats(
    String status,
    @Nullable String error,
    String command,
    @Nullable String strategy,
    @Nullable String reason,
    List<Input> inputs,
    List<Output> outputs,
    @Nullable Multiplication multiplication,
    @Nullable Differences differences,
    @Nullable Reconciliation reconciliation,
    List<Breach> breaches,
    List<String> notices,
    List<Long> reducerRows,
    long shuffledBytes,
    long spills,
    List<Phase> phases) {

  record Input(
      String name,
      long read,
      long used,
      long unmatched,
      long dropped,
      long bad,
      long blank,
      long skipped) {
    Input(String name, long read, long used, long unmatched, long bad, long blank, long skipped) {
      this(name, read, used, unmatched, 0, bad, blank, skipped);
    }

    Input(String name, long read, long used, long unmatched, long bad, long blank) {
      this(name, read, used, unmatched, bad, blank, 0);
    }
  }

  /** A total of one input. */
  record Sums(
      BigDecimal read,
      BigDecimal used,
      BigDecimal unmatched,
      BigDecimal dropped,
      BigDecimal filtered,
      BigDecimal bad) {

    /** The same values, whatever their scales. */
    Sums plain() {
      return new Sums(
          read.stripTrailingZeros(),
          used.stripTrailingZeros(),
          unmatched.stripTrailingZeros(),
          dropped.stripTrailingZeros(),
          filtered.stripTrailingZeros(),
          bad.stripTrailingZeros());
    }
  }

  record Reconciliation(List<Rule> rules) {}

  record Rule(String name, long matches, RuleRows left, RuleRows right) {}

  record RuleRows(long matched, long ambiguous, long withNull) {}

  record Multiplication(
      long keys, long addedRows, List<String> worstKey, long leftRows, long rightRows) {}

  record Differences(
      long changed,
      long leftOnly,
      long rightOnly,
      long same,
      long tolerated,
      List<Changes> columns) {}

  record Changes(String column, long rows, long tolerated) {}

  record Breach(String gate, long rows, long limit) {}

  record Output(String name, String path, long rows) {}

  record Phase(String name, double seconds) {}

  long rowsOf(String output) {
    return outputs.stream().filter(o -> o.name().equals(output)).findFirst().orElseThrow().rows();
  }

  /** The busiest reducer's rows over the mean. */
  double imbalance() {
    var rows = reducerRows.stream().mapToLong(Long::longValue).summaryStatistics();
    return rows.getMax() / rows.getAverage();
  }
}
