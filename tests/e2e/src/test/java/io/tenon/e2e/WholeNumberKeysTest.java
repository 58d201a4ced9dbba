package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A column of bare numbers follows the rules for currencies and units, whatever its type is. */
final class WholeNumberKeysTest extends Workspace {
  @BeforeEach
  void writeInputs() throws IOException {
    write("whole.csv", "n,v / 1,5 / 2,6 / 3,7");
    write("mixed.csv", "n,v / 1,5 / 2,$6 / 3,€7");
  }

  @Test
  void itEqualsTheBareNumbersAmongSeveralCurrencies() throws IOException {
    tenon("join ./whole.csv ./mixed.csv --on v:num --left-types v:int --mode semi --select n")
        .prints("n / 1");
    tenon("join ./mixed.csv ./whole.csv --on v:num --right-types v:long --mode semi --select n")
        .prints("n / 1");
    tenon("diff ./whole.csv ./mixed.csv --on n --compare v:num --left-types v:int --select n")
        .prints("n / 2 / 3");
  }

  @Test
  void aSingleCurrencyIsIgnored() throws IOException {
    write("dollars.csv", "n,v / 1,$5 / 2,6");

    tenon("join ./whole.csv ./dollars.csv --on v:num --left-types v:int --mode semi --select n")
        .prints("n / 1 / 2");
  }

  @Test
  void itIsNotComparedWithThousands() throws IOException {
    write("thousands.csv", "n,v / 1,5k / 2,6k");
    write("both.csv", "a,b / 7,5k / 8,6k");

    tenon("join ./whole.csv ./thousands.csv --on v:num --left-types v:int")
        .fails("without a unit on one side and in 'k' on the other");
    tenon("cat ./both.csv --types a:int --derive d=minus(a,b) --select d").fails("in 'k'");
  }

  @Test
  void advicePassesOverATypeThatTheJoinWouldRefuse() throws IOException {
    write("dollars.csv", "m / $5 / $6");

    Result result =
        tenon("join ./dollars.csv ./mixed.csv --left-derive v=abs(m) --on v:text --select n")
            .prints("n / 1");

    assertThat(result.toString()).doesNotContain("could not look for advice");
  }
}
