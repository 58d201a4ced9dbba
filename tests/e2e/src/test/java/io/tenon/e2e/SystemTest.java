package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Owners, descriptors, signals and odd places, which only a real process on a real disk has. */
@EnabledOnOs(OS.LINUX)
final class SystemTest extends Launched {
  private static final String SORT = "tenon sort a.csv --by k ";
  private static final String SORTED = "k,v\n1,a\n2,b\n";
  private static final String NAMELESS = "setpriv --reuid 54321 --regid 54321 --clear-groups ";

  @BeforeEach
  void writeInput() throws IOException {
    write("a.csv", "k,v / 2,b / 1,a");
  }

  /**
   * What makes a command run as a user with no name. That user may be unable to read the checkout,
   * and so gets the tarball.
   */
  private String asAnotherUser() throws Exception {
    requireMachine(shell(NAMELESS + "true").status() == 0, "root");
    String unpack =
        "chmod 777 . && chmod 755 '%1$s' && tar -xzf '%2$s'/dist/target/tenon-*.tar.gz --strip-components=1 -C '%1$s'"
            .formatted(streams, LAUNCHER.getParent());
    requireMachine(shell(unpack).status() == 0, "the tarball that ./mvnw verify builds");
    return "PATH='%s/bin':$PATH %s".formatted(streams, NAMELESS);
  }

  @Test
  void aNameThatIsNotUtf8IsNeverPassedOver() throws Exception {
    String script =
        "mkdir in; cp a.csv in/; cp a.csv in/$'M\\xe4rz.csv'; %s; status=$?; rm -r in; exit"
            + " $status";
    shell(script.formatted("tenon sort in --by k")).fails("rz.csv");
    shell(script.formatted("tenon sort 'in/*.csv' --by k")).fails("rz.csv");
    shell(script.formatted("rm in/a.csv; " + SORT + "-o in/ --overwrite")).isRefused("rz.csv");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-o /dev/stdout >>log", "-o /dev/stderr 2>>log", "-o /dev/fd/7 7>>log"})
  void aDescriptorIsAStream(String output) throws Exception {
    write("log", "earlier");
    shell(SORT + "--quiet --overwrite " + output).succeeds();
    assertThat(text("log")).isEqualTo("earlier\n" + SORTED);
  }

  @Test
  void standardInputMayBeAFileThatHasLostItsName() throws Exception {
    shell("cp a.csv gone.csv; { rm gone.csv; tenon sort - --by k -o out.csv; } <gone.csv")
        .succeeds();
    assertThat(text("out.csv")).isEqualTo(SORTED);
  }

  @Test
  void aDescriptorThatIsNotOpenForWritingIsRefused() throws Exception {
    shell(SORT + "--overwrite -o /dev/fd/7 7<a.csv").isRefused("/dev/fd/7");
  }

  @Test
  void rowsThatAClosedPipeDidNotTakeAreNotWritten() throws Exception {
    writeText("a.csv", Csv.generate("k,v", 100_000, i -> i + ",xxxxxxxxxx"));
    assertThat(
            shell(SORT + "--stats stats.json | head -n 50000 >/dev/null")
                .succeeds()
                .says("closed")
                .err())
        .doesNotContain("wrote");
    assertThat(stats().rowsOf("output")).isBetween(30_000L, 51_000L);
  }

  @Test
  void anAclIsKeptAndNoneIsGainedFromTheFolder() throws Exception {
    requireMachine(
        shell("setfacl -m u:1234:r a.csv").status() == 0, "setfacl, and a disk with ACLs");
    String rights = "getfacl -n x.csv y.csv out out/part-00000";
    shell(
            "touch x.csv y.csv; "
                + SORT
                + "-o out/; chmod 600 x.csv out/part*; chmod 640 y.csv; setfacl -m u:1234:rw x.csv"
                + " out/part*; setfacl -m u:1234:rx,d:u:77:r out; setfacl -d -m u:4321:rwx .")
        .succeeds();
    String before = shell(rights).out();

    shell("for out in x.csv y.csv out/; do " + SORT + "--overwrite -o $out || exit; done")
        .succeeds();

    assertThat(shell(rights).out()).isEqualTo(before).contains("user:1234:rw-");
    assertThat(text("out/part-00000") + text("x.csv")).isEqualTo(SORTED + SORTED);
  }

  @Test
  void newPartsAreAsPrivateAsTheOld() throws Exception {
    String runs =
        "tenon partition a.csv --parts 1 -o %1$s && chmod 600 %2$s && tenon partition a.csv --parts"
            + " 2 -o %1$s --overwrite && stat -c %%a %2$s";
    assertThat(shell(runs.formatted("p.csv", "p_*")).out()).isEqualTo("600\n600\n");
    assertThat(shell(runs.formatted("out/", "out/part*")).out()).isEqualTo("600\n600\n");
  }

  @Test
  void ownerAndGroupAreKeptOrTheGroupsRightsAreCut() throws Exception {
    String asAnother = asAnotherUser();
    String replace =
        "touch o.csv; chown 1234:4321 o.csv; chmod 660 o.csv; %s"
            + SORT
            + "-o o.csv --overwrite && stat -c '%%u %%g %%a' o.csv";
    assertThat(shell(replace.formatted("")).out()).isEqualTo("1234 4321 660\n");
    assertThat(
            shell(replace.formatted(asAnother))
                .says("could not keep its group", "could not keep its owner")
                .out())
        .isEqualTo("54321 54321 600\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"my tmp", "100%", "a#b?", "[x],${y}"})
  void anyFolderHoldsTemporaryFilesAndOutputs(String name) throws Exception {
    Files.createDirectory(folder.resolve(name));
    String join =
        "tenon join a.csv a.csv --on k --select k,left.v --strategy reduce --keep-order --reducers"
            + " 2 ";
    shell(
            "TMPDIR=\"$PWD\"/'%1$s' %2$s -o '%1$s/o.csv' -D tenon.tasks.isolated=true"
                .formatted(name, join))
        .succeeds()
        .changesOnly(name + "/o.csv");
    shell(SORT + "--reducers 2 --temp-dir '" + name + "'").printsExactly(SORTED).changesNothing();
  }

  @Test
  void pigRunsForAUserWithNoName() throws Exception {
    String asAnother = asAnotherUser();
    write(
        "s.pig",
        "a = LOAD 'a.csv' USING io.tenon.pig.DelimitedLoader(); / STORE a INTO 'out' USING"
            + " io.tenon.pig.DelimitedStorer();");
    shell(asAnother + "tenon pig -f s.pig").succeeds();
    assertThat(text("out/part-m-00000")).isEqualTo(text("a.csv"));
  }

  /** Replaces 1,000 parts that hold "old", and signals the command when the first has changed. */
  private Result signalWhilePublishing(String signal) throws Exception {
    for (int part = 0; part < 1000; part++) {
      write("p/p_" + part + ".csv", "k,v / 0,old");
    }
    writeText("a.csv", Csv.generate("k,v", 1000, i -> "0,new"));
    Running run =
        start("exec tenon partition a.csv --parts 1000 -o p/p.csv --overwrite --stats stats.json");
    run.signalWhen(() -> Files.readString(folder.resolve("p/p_0.csv")).contains("new"), signal);
    return run.finish();
  }

  @Test
  void aSignalDuringPublicationChangesNeitherTheOutputsNorTheStatus() throws Exception {
    signalWhilePublishing("TERM").succeeds();
    assertThat(stats().status()).isEqualTo("succeeded");
    assertThat(tenon("sort ./p --by k").table().column("v")).hasSize(1000).containsOnly("new");
    assertThat(list("p")).hasSize(1000);
  }

  @Test
  void aReaderAfterAKillSeesAllOldPartsOrAllNew() throws Exception {
    signalWhilePublishing("KILL");
    List<String> values = tenon("sort ./p/p_*.csv --by k").table().column("v");
    assertThat(values).hasSize(1000).containsOnly(values.get(0));
  }

  @Test
  void theCallerGoesOnWritingAfterTheRowsInItsOwnDescriptor() throws Exception {
    write("a.csv", "k,v / 2,b / 1,a");

    shell("exec 3>log; echo pre >&3; tenon sort a.csv --by k -o /dev/fd/3; echo post >&3")
        .succeeds();

    assertThat(text("log")).isEqualTo("pre\nk,v\n1,a\n2,b\npost\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--stats r.txt",
        "--bad-rows r.txt --overwrite",
        "--stats - -o /dev/null --bad-rows r.txt --overwrite"
      })
  void standardOutputMayNotLeadToAFileThatIsReplaced(String options) throws Exception {
    write("a.csv", "k,v / 2,b / 1,a");

    shell("tenon sort a.csv --by k " + options + " >r.txt").exitsWith(2).says("overlap");
  }

  @Test
  void anInputIsProtectedOnStandardInputToo() throws Exception {
    write("a.csv", "k,v / 1,a / 2,b / 3,c");
    shell("tenon partition a.csv --parts 3 -o p.csv").succeeds();

    shell("tenon partition - --parts 2 -o p.csv --overwrite <p_2.csv")
        .isRefused("would remove the input", "p_2.csv");
    shell("tenon sort - --by k:desc -o a.csv --overwrite <a.csv").succeeds();
    table("a.csv").mustEqual("k,v / 3,c / 2,b / 1,a");
  }

  @Test
  void theLauncherHasWhatLz4Needs() throws Exception {
    write("a.csv", "k,v / 2,b / 1,a");

    shell("tenon sort a.csv --by k -o a.csv.lz4 && tenon sort a.csv.lz4 --by k:desc")
        .prints("k,v / 2,b / 1,a");
  }

  @Test
  void anInputDescriptorIsReadFromWhereTheCallerLeftIt() throws Exception {
    write("a.csv", "title / k,v / 2,b / 1,a");

    shell("{ read -r title <&3; tenon sort /dev/fd/3 --by k --header 1; } 3<a.csv")
        .prints("k,v / 1,a / 2,b");
  }

  @Test
  void aPartNeverReplacesANamedPipe() throws Exception {
    write("a.csv", "k,v / 2,b / 1,a");

    shell("mkfifo p_0.csv; tenon partition a.csv --parts 2 -o p.csv --overwrite")
        .exitsWith(2)
        .says("p_0.csv is a pipe");
  }
}
