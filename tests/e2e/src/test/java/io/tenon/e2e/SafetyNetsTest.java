package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each check between a finished job and its publication is tripped once. */
final class SafetyNetsTest extends Workspace {
  @Test
  void rowsThatTheShuffleLosesStopThePublication() throws IOException {
    write("a.csv", "k,v / 2,b / 1,a");
    write("out.csv", "precious");
    String losing =
        " -o ./out.csv --overwrite " + Saboteurs.OPTION + Saboteurs.Losing.class.getName();

    tenon("sort ./a.csv --by k" + losing)
        .fails("do not balance", "2 rows due in --output, but 0 written");
    tenon("join ./a.csv ./a.csv --on k --strategy reduce" + losing)
        .fails("do not balance", "accounted for");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-o ./a.csv --overwrite", "-o ./out.csv", ""})
  void aRowAppendedDuringTheRunIsNeitherLostNorLeftOut(String output) throws IOException {
    write("a.csv", "k,v / 2,b / 1,a");

    Result result =
        tenon(
            "sort ./a.csv --by k %s -D %s=./a.csv %s"
                .formatted(
                    output,
                    Saboteurs.FILE,
                    Saboteurs.OPTION + Saboteurs.Appending.class.getName()));

    assertThat(result.exitsWith(1).says("a.csv changed").changesOnly("a.csv").out()).isEmpty();
    table("a.csv").mustEqual("k,v / 2,b / 1,a / 9,late");
  }

  @Test
  void adviceThatFailsLeavesTheResultStanding() throws IOException {
    write("l.csv", "k,a / 1,p / 2,q / 3,r");
    write("r.csv", "k,b / 1,x / 9,y");

    tenon(
            "join flaky://%s/l.csv ./r.csv --on k --select a,b -D fs.flaky.impl=%s"
                .formatted(folder, Saboteurs.Flaky.class.getName()))
        .prints("a,b / p,x")
        .says("could not look for advice", "the disk has gone");
  }

  @Test
  void aTableThatOutgrowsItsEstimateFallsBackToAShuffle() throws IOException {
    write("l.csv", "k,a / 7,p / 0,q");
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(folder.resolve("r.csv.gz")))) {
      out.write(Csv.generate("k,b", 20_000, i -> (i + 1) + "," + "x".repeat(500)).getBytes(UTF_8));
    }

    tenon(
            "join ./l.csv ./r.csv.gz --on k --match first --rejects ./lr.csv --memory"
                + " 200m --hash-ratio 0.02 --stats ./stats.json")
        .prints("k,a,b / 7,p," + "x".repeat(500));

    assertThat(stats().reason()).contains("turned out not to fit");
    assertThat(stats().inputs())
        .containsExactly(
            new Stats.Input("left", 2, 1, 1, 0, 0),
            new Stats.Input("right", 20_000, 1, 19_999, 0, 0));
    table("lr.csv").mustEqual("k,a / 0,q");
  }
}
