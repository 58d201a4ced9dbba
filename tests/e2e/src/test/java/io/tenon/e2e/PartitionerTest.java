package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PartitionerTest extends Workspace {
  private static final String JOIN = "join ./l.csv ./r.csv --on k --reducers 3 -o ./out/ ";
  private static final String BY_INITIAL =
      "--partitioner " + Partitioners.ByInitial.class.getName();
  private static final String FIXED = "--partitioner " + Partitioners.Fixed.class.getName();

  @BeforeEach
  void writeInputs() throws IOException {
    write("l.csv", "k,a / cat,1 / ant,2 / bee,3 / ape,4 / cow,5");
    write("r.csv", "k,b / ape,w / bee,x / cat,y / ant,z / bat,v");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --strategy reduce -D tenon.tasks.isolated=true"})
  void aUsersPartitionerChoosesTheReducer(String options) throws IOException {
    tenon(JOIN + "--mode full " + BY_INITIAL + options).succeeds();

    List<Table> parts = parts("out");
    assertThat(parts).hasSize(3);
    parts.get(0).mustEqualInAnyOrder("k,a,b / ant,2,z / ape,4,w");
    parts.get(1).mustEqualInAnyOrder("k,a,b / bee,3,x / bat,,v");
    parts.get(2).mustEqualInAnyOrder("k,a,b / cat,1,y / cow,5,");
  }

  @Test
  void genericOptionsReachItBeforeAndAfterTheCommand() throws IOException {
    String name = Partitioners.Fixed.ANSWER;
    writeText(
        "site.xml",
        "<configuration><property><name>%s</name><value>2</value></property></configuration>"
            .formatted(name));
    String join = JOIN + FIXED + " --overwrite --stats ./stats.json";

    for (String command :
        List.of(
            "-D " + name + "=2 " + join,
            join + " -D" + name + "=2",
            "-conf ./site.xml -fs file:/// " + join,
            join + " -conf ./site.xml -files ./site.xml")) {
      tenon(command).succeeds();
      assertThat(table("out/part-00002").rows()).as(command).hasSize(4);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"com.example.Missing", "java.lang.String"})
  void aClassThatIsNoPartitionerIsRefused(String name) throws IOException {
    tenon(JOIN + "--partitioner " + name).isRefused("--partitioner", name);
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 3})
  void anAnswerOutOfRangeFailsTheJob(int answer) throws IOException {
    tenon(JOIN + FIXED + " -D " + Partitioners.Fixed.ANSWER + "=" + answer)
        .fails("Fixed", " " + answer);
  }

  @Test
  void itsOwnFailureReachesTheUser() throws IOException {
    Result result = tenon(JOIN + "--partitioner " + Partitioners.Broken.class.getName());

    assertThat(result.status()).isEqualTo(1);
    result.says("no region for").changesNothing();
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "merge"})
  void aStrategyWithoutReducersDoesNotIgnoreIt(String strategy) throws IOException {
    tenon(JOIN + BY_INITIAL + " --strategy " + strategy).isRefused("--partitioner", strategy);
  }
}
