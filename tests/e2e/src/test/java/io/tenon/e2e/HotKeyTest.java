package io.tenon.e2e;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One key with 3,000,000 rows on each side, in the least memory. */
final class HotKeyTest extends Launched {
  private static final int ROWS = 3_000_000;
  private static final String LEAN = " --memory 128m --stats stats.json -o /dev/null";

  /** Half of the values are on both sides. */
  @BeforeEach
  void writeInputs() throws Exception {
    shell(
            "(echo k,v; seq -f 'hot,%%.0f' 1 %d) >l.csv; (echo k,v; seq -f 'hot,%%.0f' %d -2 1) >r.csv"
                .formatted(ROWS, 2 * ROWS))
        .succeeds();
  }

  @Test
  void aDiffFinishes() throws Exception {
    shell("tenon diff l.csv r.csv --on k" + LEAN).succeeds();

    assertThat(stats().differences())
        .isEqualTo(
            new Stats.Differences(
                ROWS / 2, 0, 0, ROWS / 2, 0, List.of(new Stats.Changes("v", ROWS / 2, 0))));
  }

  /** Of ten left times, eight have one right time in their window, one has two and one has none. */
  @Test
  void aWindowOfDatesFinishes() throws Exception {
    String times =
        "awk 'BEGIN {print \"k,t\"; for (i = 0; i < %d; i++) {s = %s; printf \"hot,2026-%%02d-%%02d"
            + " %%02d:%%02d:%%02d\\n"
            + "\", 1 + s / 2419200, 1 + s / 86400 %% 28, s / 3600 %% 24, s / 60 %% 60, s %% 60}}'";
    shell(times.formatted(ROWS, "4 * (i * 7919 % " + ROWS + ")") + " >l.csv").succeeds();
    shell(times.formatted(ROWS, "4 * i + (i % 10 == 1 ? -4 : 1)") + " >r.csv").succeeds();

    shell("tenon reconcile l.csv r.csv --rule k,t:date~0..1s" + LEAN).succeeds();
    assertThat(requireNonNull(stats().reconciliation()).rules())
        .containsExactly(
            new Stats.Rule(
                "1",
                ROWS / 10 * 8,
                new Stats.RuleRows(ROWS / 10 * 8, ROWS / 10, 0),
                new Stats.RuleRows(ROWS / 10 * 8, ROWS / 5, 0)));
  }

  @Test
  void aSumAndAnAsOfJoinFinish() throws Exception {
    shell("tenon reconcile l.csv r.csv --rule k,v:sum~60% --total v" + LEAN).succeeds();
    assertThat(stats().rowsOf("output")).isEqualTo(ROWS);

    shell("tenon join l.csv r.csv --on k --as-of v:num" + LEAN).succeeds();
    assertThat(stats().rowsOf("output")).isEqualTo(ROWS - 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "merge"})
  void oneToOneFinishes(String strategy) throws Exception {
    shell("tenon join l.csv r.csv --on k --match one-to-one --strategy " + strategy + LEAN)
        .succeeds();

    assertThat(stats().rowsOf("output")).isEqualTo(ROWS);
  }

  @Test
  void aGroupFinishesWhetherFewOrManyRowsAreKept() throws Exception {
    shell("tenon sort l.csv r.csv --by v:desc --per k --limit 5000000" + LEAN).succeeds();
    assertThat(stats().rowsOf("output")).isEqualTo(5_000_000);

    shell("tenon sort l.csv r.csv --by v:desc --limit 100" + LEAN).succeeds();
    assertThat(stats().rowsOf("output")).isEqualTo(100);
    assertThat(stats().reducerRows()).singleElement().matches(shuffled -> shuffled < 1000);
  }
}
