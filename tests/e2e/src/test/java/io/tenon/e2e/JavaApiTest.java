package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.tenon.Result.InputRows;
import io.tenon.Tenon;
import io.tenon.spec.BadInputException;
import io.tenon.spec.InputSpec;
import io.tenon.spec.JobFailedException;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.Match;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.PartitionSpec;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.RunSpec;
import io.tenon.spec.SortSpec;
import io.tenon.spec.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tenon as a library in this process. */
final class JavaApiTest extends Workspace {
  private InputSpec input(String name) {
    return InputSpec.of(inFolder("./" + name));
  }

  private SortSpec.Builder sorting(String name, String output) {
    return SortSpec.builder(input(name)).by("k:num").output(inFolder("./" + output));
  }

  @Test
  void aJoinReturnsWhatBecameOfEveryRow() throws IOException {
    writeText("l.csv", "k,a\n1,p\n\n2,q\n3\n1,r\n");
    write("r.csv", "id;b / 1;x / 9;y / END");
    InputSpec right = input("r.csv").readAs(ReadSpec.builder().footer(1).build());
    OutputSpec output =
        OutputSpec.builder(inFolder("./out.csv")).badRows(inFolder("./bad.csv")).build();

    var result =
        Tenon.run(
            JoinSpec.builder(input("l.csv"), right)
                .on(List.of(KeySpec.of("k").pairedWith("id")))
                .rejects(inFolder("./lr.csv"))
                .output(output)
                .build());

    assertThat(result.inputs())
        .containsExactly(
            new InputRows("left", inFolder("./l.csv"), 5, 2, 1, 0, 1, 1, 0, 0, 0, List.of()),
            new InputRows("right", inFolder("./r.csv"), 2, 1, 1, 0, 0, 0, 1, 0, 0, List.of()));
    assertThat(result.outputs())
        .map(rows -> rows.name() + " " + rows.rows())
        .containsExactly("output 2", "rejects 1", "bad-rows 1");
    assertThat(result.notices()).contains("compared 'k' as text");
    table("out.csv").mustEqual("k,a,id,b / 1,p,1,x / 1,r,1,x");
  }

  @Test
  void aPartitioningReturnsTheRowsOfEachPart() throws IOException {
    write("a.csv", "k,v / 1,a / 2,b / 3,c");

    var result =
        Tenon.run(
            PartitionSpec.builder(input("a.csv")).parts(2).output(inFolder("./p.csv")).build());

    assertThat(result.output("output").partRows()).containsExactly(2L, 1L);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBadRowDeepInATaskGivesItsFileAndLine(boolean isolated) throws IOException {
    writeText("a.csv", Csv.generate("k,v", 5_000, i -> (i == 4_000 ? "4x" : "" + i) + ",v"));
    Configuration conf = new Configuration();
    conf.setBoolean("tenon.tasks.isolated", isolated);
    SortSpec spec =
        sorting("a.csv", "out.csv").running(RunSpec.builder().splitSize(9_000).build()).build();

    BadInputException bad =
        catchThrowableOfType(BadInputException.class, () -> Tenon.run(spec, conf));

    assertThat(bad.file()).contains(inFolder("./a.csv"));
    assertThat(bad.line()).hasValue(4_002);
    assertThat(list(".")).containsExactly("a.csv");
  }

  @Test
  void aQuestionAboutAColumnNamesItsInput() throws IOException {
    write("a.csv", "k,v / 03/04/2021,a / 04/03/2021,b");
    SortSpec spec = sorting("a.csv", "out.csv").by("k").build();

    BadInputException bad = catchThrowableOfType(BadInputException.class, () -> Tenon.run(spec));

    assertThat(bad.file()).contains(inFolder("./a.csv"));
    assertThat(bad.line()).isEmpty();
  }

  @Test
  void wrongCallsAreRefusedAsOnTheCommandLine() throws IOException {
    write("a.csv", "k,v / 1,a");

    assertThatThrownBy(() -> SortSpec.builder(input("a.csv")).build())
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("--by");
    assertThatThrownBy(
            () -> JoinSpec.builder(input("a.csv"), input("a.csv")).on("k").match(null).build())
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("null");
    assertThatThrownBy(() -> ReadSpec.builder().header(-1).build())
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("--header");
    assertThatThrownBy(() -> Tenon.run(sorting("a.csv", "a.csv").build()))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("already exists");
    assertThatThrownBy(() -> Tenon.run(SortSpec.builder(input("a.csv")).by("k").build()))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("standard input or output");
  }

  @Test
  void anInterruptLeavesNothingAndIsKept() throws IOException {
    write("a.csv", "k,v / 1,a");

    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> Tenon.run(sorting("a.csv", "out.csv").build()))
        .isInstanceOf(JobFailedException.class)
        .hasMessageContaining("interrupted");

    assertThat(Thread.interrupted()).isTrue();
    assertThat(list(".")).containsExactly("a.csv");
  }

  @Test
  void threadsGetTheirOwnResultsAndTheirOwnFailures() throws Exception {
    List<Callable<String>> jobs = new ArrayList<>();
    write("l.csv", "k,a / 1,p");
    for (int job = 0; job < 24; job++) {
      write("r" + job + ".csv", "k,job / 1," + job + (job % 3 == 0 ? " / 1,again" : ""));
      JoinStrategy strategy =
          List.of(JoinStrategy.values()).get(job % JoinStrategy.values().length);
      String output = "out" + job + ".csv";
      JoinSpec spec =
          JoinSpec.builder(input("l.csv"), input("r" + job + ".csv"))
              .on("k")
              .match(Match.UNIQUE)
              .strategy(strategy)
              .output(inFolder("./" + output))
              .build();
      jobs.add(
          () -> {
            try {
              return Tenon.run(spec).output("output").rows() + " " + text(output);
            } catch (BadInputException e) {
              return e.file().orElseThrow();
            }
          });
    }

    ExecutorService threads = Executors.newFixedThreadPool(8);
    List<Future<String>> results = threads.invokeAll(jobs);
    threads.shutdown();

    for (int job = 0; job < results.size(); job++) {
      assertThat(results.get(job).get())
          .isEqualTo(
              job % 3 == 0 ? inFolder("./r" + job + ".csv") : "1 k,a,job\n1,p," + job + "\n");
    }
  }

  @Test
  void jobsThatFailLeaveNoThreads() throws IOException {
    writeText("a.csv", Csv.generate("k,v", 3_000, i -> i + (i == 2_000 ? ",v,w" : ",v")));
    long before = reportingThreads();

    for (int job = 0; job < 10; job++) {
      assertThatThrownBy(() -> Tenon.run(sorting("a.csv", "out.csv").build()))
          .hasMessageContaining("line 2002");
    }

    assertThat(reportingThreads()).isLessThanOrEqualTo(before);
  }

  private static long reportingThreads() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("communication thread"))
        .count();
  }
}
