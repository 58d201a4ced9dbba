package io.tenon.pig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The shipped scripts against the MapReduce jobs, on null and repeated keys, quoted line breaks and
 * many splits.
 */
@Tag("slow")
class ParityTest {
  private static final String READ = "READ=--split-size 400";

  private Folder folder;

  @BeforeEach
  void generate(@TempDir java.nio.file.Path path) throws IOException {
    folder =
        new Folder(path)
            .write("l.csv", sortedRows("k,Sub key,note", 1, 0))
            .write("r.csv", sortedRows("k,Sub key,note", 2, 3));
  }

  private static String sortedRows(String header, long seed, int firstKey) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(header + "\n");
    for (int key = firstKey; key < firstKey + 14; key++) {
      for (String sub : List.of("a", "b")) {
        for (int copy = random.nextInt(key == 5 ? 9 : 3); copy > 0; copy--) {
          text.append(random.nextInt(8) == 0 ? "" : key)
              .append(',')
              .append(random.nextInt(8) == 0 ? "" : sub);
          text.append(
              random.nextBoolean()
                  ? ",\"line\n" + key + ",a,\"\"x\"\"\"\n"
                  : ",é" + random.nextInt(99) + "\n");
        }
      }
    }
    return text.toString();
  }

  @ParameterizedTest
  @CsvSource({
    "replicated, full, all, --mode full",
    "merge, anti, all, --mode anti",
    "merge, inner, last, --match last"
  })
  void whatPigCannotDoNamesTheCommandThatCan(
      String strategy, String mode, String match, String named) throws IOException {
    assertThat(
            folder
                .shipped(
                    "join.pig",
                    "LEFT=@/l.csv",
                    "RIGHT=@/r.csv",
                    "ON=k",
                    "MODE=" + mode,
                    "STRATEGY=" + strategy,
                    "MATCH=" + match,
                    "OUTPUT=@/pig")
                .failure())
        .contains("tenon join LEFT RIGHT --on KEYS " + named + " --strategy " + strategy);
  }

  @Test
  void aMergeJoinRefusesDisorderEvenAfterTheLastLeftKey() throws IOException {
    folder.write("l.csv", "k,a\n1,p\n2,q\n").write("r.csv", "k,b\n1,x\n5,y\n9,y\n2,z\n");
    assertThat(
            folder
                .shipped(
                    "join.pig",
                    "LEFT=@/l.csv",
                    "RIGHT=@/r.csv",
                    "ON=k",
                    "STRATEGY=merge",
                    "OUTPUT=@/pig")
                .failure())
        .contains("r.csv, line 5");
  }

  @ParameterizedTest
  @CsvSource({"hash, l.csv", "skewed, l.csv", "hash, r.csv", "skewed, r.csv", "merge, r.csv"})
  void aFullJoinWithAnEmptySideKeepsTheOther(String strategy, String empty) throws IOException {
    folder.write("l.csv", "k,a\n1,p\n").write("r.csv", "k,a\n1,p\n").write(empty, "k,a\n");
    folder
        .tenon("join", "@/l.csv", "@/r.csv", "--on", "k", "--mode", "full", "-o", "@/jobs/")
        .succeeded();
    folder
        .shipped(
            "join.pig",
            "LEFT=@/l.csv",
            "RIGHT=@/r.csv",
            "ON=k",
            "MODE=full",
            "STRATEGY=" + strategy,
            "OUTPUT=@/pig")
        .succeeded();
    folder.assertSameRows("pig", "jobs");
  }

  @Test
  void rejectsAndAChoiceOfColumns() throws IOException {
    String select = "right.note as other,k";
    folder
        .tenon(
            "join",
            "@/l.csv",
            "@/r.csv",
            "--on",
            "k:num",
            "--select",
            select,
            "-o",
            "@/jobs/",
            "--rejects",
            "@/jl/",
            "--right-rejects",
            "@/jr/")
        .succeeded();
    folder
        .shipped(
            "join-with-rejects.pig",
            "LEFT=@/l.csv",
            "RIGHT=@/r.csv",
            "ON=k:num",
            "SELECT=" + select,
            "OUTPUT=@/pig",
            "REJECTS=@/pl",
            "RIGHT_REJECTS=@/pr",
            READ)
        .succeeded();
    folder.assertSameRows("pig", "jobs");
    folder.assertSameRows("pl", "jl");
    folder.assertSameRows("pr", "jr");
  }

  @Test
  void aJoinWithAPartitionerAndNullsThatMatch() throws IOException {
    folder
        .tenon("join", "@/l.csv", "@/r.csv", "--on", "k", "--nulls-match", "-o", "@/jobs/")
        .succeeded();
    folder
        .shipped(
            "join-partitioned.pig",
            "LEFT=@/l.csv",
            "RIGHT=@/r.csv",
            "ON=k",
            "PARALLEL=3",
            "OUTPUT=@/pig",
            READ + " --nulls-match")
        .succeeded();
    folder.assertSameRows("pig", "jobs");
    assertThat(folder.parts("pig")).hasSize(3);
  }

  @Test
  void theSortIsTheSameStableOrder() throws IOException {
    folder
        .tenon("sort", "@/l.csv", "--by", "Sub key:desc:nulls-first,k:num:desc", "-o", "@/jobs/")
        .succeeded();
    folder
        .shipped(
            "sort.pig",
            "INPUT=@/l.csv",
            "BY=Sub key:desc:nulls-first,k:num:desc",
            "PARALLEL=3",
            "OUTPUT=@/pig",
            READ)
        .succeeded();
    assertThat(folder.rows("pig")).isEqualTo(folder.rows("jobs"));
  }

  @Test
  void hashPartsAreTheSameFiles() throws IOException {
    folder
        .tenon(
            "partition",
            "@/l.csv",
            "--parts",
            "3",
            "--by",
            "k:num,Sub key",
            "--sort",
            "note",
            "-o",
            "@/jobs/")
        .succeeded();
    folder
        .shipped(
            "partition-hash.pig",
            "INPUT=@/l.csv",
            "PARTS=3",
            "BY=k:num,Sub key",
            "SORT=note",
            "OUTPUT=@/pig",
            READ)
        .succeeded();
    assertThat(folder.parts("pig")).isEqualTo(folder.parts("jobs"));
  }

  @Test
  void roundRobinPartsAreTheSameFiles() throws IOException {
    folder.tenon("partition", "@/l.csv", "--parts", "4", "-o", "@/jobs/").succeeded();
    folder
        .shipped("partition-round-robin.pig", "INPUT=@/l.csv", "PARTS=4", "OUTPUT=@/pig", READ)
        .succeeded();
    assertThat(folder.parts("pig")).isEqualTo(folder.parts("jobs"));
  }
}
