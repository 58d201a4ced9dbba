package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tenon.GateBreachedException;
import io.tenon.Tenon;
import io.tenon.report.Breach;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.Gates;
import io.tenon.spec.InputSpec;
import io.tenon.spec.Tolerance;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class GatesTest extends Workspace {
  private static final String JOIN = "join ./l.csv ./r.csv --on k -o ./out.csv --overwrite ";

  @BeforeEach
  void writeInputs() throws IOException {
    write("l.csv", "k,a / 1,p / 2,q /  / 3,r / 4,s");
    write("r.csv", "k,a / 1,x");
    write("out.csv", "earlier");
  }

  @ParameterizedTest
  @ValueSource(strings = {"2", "74.9%"})
  void aBreachPublishesOnlyTheEvidence(String tolerance) throws IOException {
    tenon(JOIN + "--quiet --rejects ./lr.csv --stats ./stats.json --max-unmatched " + tolerance)
        .exitsWith(3)
        .says(
            "--max-unmatched " + tolerance + " is breached by 1",
            "3 of 4 rows",
            "75%",
            "not written")
        .changesOnly("lr.csv", "stats.json");

    table("lr.csv").mustEqual("k,a / 2,q / 3,r / 4,s");
    assertThat(stats().status()).isEqualTo("failed");
    assertThat(stats().breaches()).containsExactly(new Stats.Breach("max-unmatched", 3, 2));
    assertThat(stats().outputs()).map(Stats.Output::name).containsExactly("rejects");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--max-unmatched 3", "--max-unmatched 75%", "--min-rows 1"})
  void theLimitItselfPasses(String gate) throws IOException {
    tenon(JOIN + gate).succeeds().changesOnly("out.csv");
  }

  @Test
  void nothingReachesStandardOutputOrAnyPart() throws IOException {
    assertThat(tenon("sort ./l.csv --by k --min-rows 5").exitsWith(3).says("has 4 rows").out())
        .isEmpty();
    tenon("partition ./l.csv --by k --method value -o ./p/p.csv --min-rows 5")
        .exitsWith(3)
        .changesNothing();
  }

  @Test
  void aShareOfBadRowsHoldsForEachInput() throws IOException {
    write("r.csv", "k,a / 1,x / 2,y,z / 3,w");

    tenon(JOIN + "--bad-rows ./bad.csv --max-bad-rows 20% --min-rows 3")
        .exitsWith(3)
        .says("1 of 3 rows", "--min-rows")
        .changesOnly("bad.csv");
    tenon(JOIN + "--bad-rows ./bad.csv --max-bad-rows 1").succeeds();
  }

  @Test
  void aDiffIsItsOwnEvidence() throws IOException {
    tenon("diff ./l.csv ./r.csv --on k -o ./out.csv --overwrite --max-differences 3 --select k")
        .exitsWith(3)
        .says("4 of 4 rows");

    table("out.csv").mustEqual("k / 1 / 2 / 3 / 4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--max-unmatched 1.5",
        "--max-unmatched 101%",
        "--max-unmatched -1",
        "--min-rows 5%",
        "--max-bad-rows 1",
        "--max-differences 0"
      })
  void aGateThatMeansNothingIsRefused(String gate) throws IOException {
    tenon(JOIN + gate).isRefused(gate.substring(0, gate.indexOf(' ')));
  }

  @Test
  void javaGetsTheEvidenceInAnException() throws IOException {
    DiffSpec spec =
        DiffSpec.builder(InputSpec.of(inFolder("./l.csv")), InputSpec.of(inFolder("./r.csv")))
            .on("k")
            .gates(Gates.builder().maxDifferences(Tolerance.percent(50)).build())
            .output(inFolder("./diff.csv"))
            .build();

    assertThatThrownBy(() -> Tenon.run(spec))
        .isInstanceOfSatisfying(
            GateBreachedException.class,
            breach -> {
              assertThat(breach.breaches()).map(Breach::limit).containsExactly(2L);
              assertThat(breach.evidence().differences().orElseThrow().leftOnly()).isEqualTo(3);
            });
    assertThat(table("diff.csv").rows()).hasSize(4);
  }
}
