package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Little memory, few files or threads, and what must not reach other users or a terminal. */
final class LimitsTest extends Launched {
  private static final int LONG_ROW_BYTES = (8 << 20) - 100;

  @Test
  void bzip2FromTwoThreadsTakesLittleMemory() throws Exception {
    SplittableRandom random = new SplittableRandom(1);
    writeText(
        "a.csv",
        Csv.generate(
            "n,v",
            600_000,
            row ->
                row
                    + ","
                    + Long.toHexString(random.nextLong())
                    + Long.toHexString(random.nextLong())));

    shell("tenon sort a.csv --by n --threads 2 --reducers 2 --memory 200m -o out.csv.bz2")
        .succeeds();
    tenon("diff ./a.csv ./out.csv.bz2 --on n --max-differences 0").succeeds();
  }

  @Test
  void outputThatWaitsForItsTurnTakesNoScratchSpace() throws Exception {
    requireMachine(
        shell("mkdir scratch; unshare -rm mount -t tmpfs small scratch").status() == 0,
        "to mount a small disk, with unshare");
    SplittableRandom random = new SplittableRandom(1);
    writeText("l.csv", Csv.generate("k,a", 4_000, row -> "1," + row));
    writeText(
        "r.csv", Csv.generate("k,b", 1_000, row -> "1," + Long.toHexString(random.nextLong())));

    shell(
            "unshare -rm bash -c 'mount -t tmpfs -o size=2m small scratch; tenon join l.csv r.csv"
                + " --on k --threads 2 --split-size 14k --memory 200m --temp-dir scratch -o"
                + " out.csv' && wc -l <out.csv && rm out.csv")
        .printsExactly("4000001\n");
  }

  @Test
  void theLongestRowsFitInTheLeastMemoryAndSuchAKeyIsRefused() throws Exception {
    // As one string, these rows would not always find room in the tests' heap.
    writeText("a.csv", "n,v\n");
    for (int row = 0; row < 16; row++) {
      Files.writeString(
          folder.resolve("a.csv"),
          row + "," + "x".repeat(LONG_ROW_BYTES) + "\n",
          StandardOpenOption.APPEND);
    }

    shell("tenon partition a.csv --parts 16 --memory 128m -o o/p.csv && ls o | wc -l && rm -r o")
        .printsExactly("16\n");
    shell("tenon sort a.csv --by v --memory 128m -o out.csv").fails("a key of 8 MB", "--memory");
  }

  @Test
  void moreFilesThanMemoryCanListAreRefused() throws Exception {
    Map<String, byte[]> members = new HashMap<>();
    for (int file = 0; file < 60_000; file++) {
      members.put(file + ".csv", "n\n1\n".getBytes(UTF_8));
    }
    writeBytes("a.zip", Zips.of(members));

    shell("tenon sort a.zip --by n --memory 128m").isRefused("files", "raise --memory");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-n 64", "-u 24"})
  void aLimitOfTheProcessThatIsTooLowIsNamed(String limit) throws Exception {
    write("a.csv", "n / 1");
    // Without a namespace, the user's other processes would count, and no shell could fork.
    requireMachine(shell("unshare -r true").status() == 0, "a namespace of its own, with unshare");

    shell("unshare -r bash -c 'ulimit " + limit + "; tenon sort a.csv --by n'")
        .fails("ulimit " + limit.substring(0, 2));
  }

  @Test
  void theLeastOpenFilesThatAreAskedForDo() throws Exception {
    write("a.csv", "n / 2 / 1");
    writeText("s.pig", "a = LOAD 'a.csv'; b = ORDER a BY $0; STORE b INTO 'out';");

    shell("ulimit -n 80; tenon sort a.csv --by n").prints("n / 1 / 2");
    shell("ulimit -n 128; tenon pig -f s.pig").succeeds();
  }

  @Test
  void aPigJobMayHaveMoreStorersThanHadoopHasCounters() throws Exception {
    write("a.csv", "n / 2 / 1");
    StringBuilder script =
        new StringBuilder("a = LOAD 'a.csv' USING io.tenon.pig.DelimitedLoader();\n");
    StringBuilder summary = new StringBuilder("read 2 rows from a.csv\n");
    for (int store = 0; store < 125; store++) {
      script.append(
          "STORE a INTO 'out%d' USING io.tenon.pig.DelimitedStorer();\n".formatted(store));
      summary.append("wrote 2 rows to out%d\n".formatted(store));
    }
    writeText("s.pig", script.toString());

    assertThat(shell("tenon pig -f s.pig").succeeds().err()).endsWith(summary);
  }

  @Test
  void pigSortsInLittleMemoryAndHasAPrivateFolderToSpillTo() throws Exception {
    write("a.csv", "n / 2 / 1");
    writeText(
        "s.pig",
        """
        a = LOAD 'a.csv'; b = ORDER a BY $0; STORE b INTO 'out';
        DEFINE property InvokeForString('java.lang.System.getProperty', 'String');
        one = LIMIT a 1; c = FOREACH one GENERATE property('java.io.tmpdir');
        d = STREAM c THROUGH `xargs stat -c %a`; STORE d INTO 'mode';
        """);

    shell(
            "mkdir tmp; TMPDIR=$PWD/tmp TENON_JAVA_OPTS=-XX:MaxRAM=512m tenon pig -f s.pig && cat"
                + " out/part* mode/part*")
        .printsExactly("1\n2\nn\n700\n");
    assertThat(list("tmp")).isEmpty();
  }

  @Test
  void rejectsOnATerminalAreATableWithoutEscapeSequences() throws IOException {
    write("l.csv", "k,a / 1,x / 2,\u001B[2J");
    write("r.csv", "k / 1");

    Result result = tenonOnTerminal("join ./l.csv ./r.csv --on k --rejects /dev/stderr");

    assertThat(result.succeeds().err()).contains("\\u001b[2J").doesNotContain("\u001B[2J");
  }

  @Test
  void aWorkflowIsXmlWhateverAPathHolds() throws IOException {
    Result result = tenon(words("sort --by k -o out.csv --emit oozie", "a\uFFFF\uFFFE.csv"));

    assertThat(result.succeeds().out()).contains("--percent-encoded", "a%EF%BF%BF%EF%BF%BE.csv");
  }
}
