package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a real process shows: its streams, locale, limits and neighbours. */
@EnabledOnOs(OS.LINUX)
final class ProcessTest extends Launched {
  @Test
  void aPipeCarriesRowsInAndOutAndLogsStayOutOfIt() throws Exception {
    Result result = shell("printf 'k,v\\n2,b\\n1,a\\n' | tenon sort - --by k --verbose");

    assertThat(result.status()).isZero();
    assertThat(result.out()).isEqualTo("k,v\n1,a\n2,b\n");
    result.says("INFO").changesNothing();
  }

  @Test
  void anAsciiLocaleDamagesNeitherPathsNorNamesNorValues() throws Exception {
    // In a file, because this process may itself be unable to pass such arguments.
    writeText(
        "script.sh",
        """
        printf 'clé,v\\n2,東京\\n1,é\\n' >données.csv
        LC_ALL=C tenon sort données.csv --by clé -o trié.csv && cat trié.csv
        rm -f données.csv trié.csv
        """);

    shell("bash script.sh").prints("clé,v / 1,é / 2,東京").changesNothing();
  }

  @Test
  void twoThousandPartsNeedFewOpenFiles() throws Exception {
    writeText("a.csv", Csv.generate("n,v", 4_000, i -> i + ",x"));

    shell("ulimit -n 256; tenon partition a.csv --parts 2000 -o parts/p.csv").succeeds();

    assertThat(list("parts")).hasSize(2_000);
    for (int part = 0; part < 2_000; part++) {
      table("parts/p_" + part + ".csv")
          .mustEqual("n,v / %d,x / %d,x".formatted(part, part + 2_000));
    }
  }

  @Test
  void twentyJobsInOneFolderDoNotDisturbEachOther() throws Exception {
    write("l.csv", "k,a / 1,p");
    for (int job = 0; job < 20; job++) {
      write(job + "/r.csv", "k,job / 1," + job);
    }
    List<String> expectedNames = new ArrayList<>(list("."));

    shell(
            "seq 0 19 | xargs -P 20 -I @ tenon join l.csv @/r.csv --on k -o out@.csv"
                + " --strategy replicated --memory 256m")
        .succeeds();

    for (int job = 0; job < 20; job++) {
      table("out" + job + ".csv").mustEqual("k,a,job / 1,p," + job);
      expectedNames.add("out" + job + ".csv");
    }
    assertThat(list(".")).containsExactlyInAnyOrderElementsOf(expectedNames);
  }

  @ParameterizedTest
  @CsvSource({"'0,', xxxx, --max-record-size", "'0,\"', '1,a\n', quote"})
  void aRecordLargerThanMemoryGetsARefusal(String start, String repeated, String word)
      throws Exception {
    Path file = streams.resolve("huge.csv");
    writeHuge(file, Csv.generate("k,v", 5_000, i -> i + ",a") + start, repeated);

    shell("tenon sort '" + file + "' --by k --memory 256m -o out.csv")
        .fails("huge.csv", "line 5002", word);
  }

  private static void writeHuge(Path file, String start, String repeated) throws IOException {
    String megabyte = repeated.repeat((1 << 20) / repeated.length());
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(start);
      for (int i = 0; i < 300; i++) {
        out.write(megabyte);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sort a.csv --by k --memory 300m",
        "sort a.csv --by k --memory 307200KB",
        "run job.properties --param m=300m",
        "run job.properties --param m=1g --memory=300m"
      })
  void theHeapIsTheMemoryThatWasAskedFor(String arguments) throws Exception {
    write("a.csv", "k,v / 1,a");
    write("job.properties", "command=sort / input=a.csv / by=k / memory=${m}");

    Result result =
        shell("TENON_JAVA_OPTS=-XshowSettings:vm tenon " + arguments).prints("k,v / 1,a");

    assertThat(result.err()).contains("Max. Heap Size: 300.00M");
  }

  @Test
  void aJobFileMayComeThroughAPipe() throws Exception {
    write("a.csv", "k,v / 2,b / 1,a");
    write("job.properties", "command=sort / input=a.csv / by=k / memory=300m");

    shell("tenon run <(cat job.properties)").prints("k,v / 1,a / 2,b");
    shell("cat job.properties | tenon run /dev/stdin").prints("k,v / 1,a / 2,b");
  }
}
