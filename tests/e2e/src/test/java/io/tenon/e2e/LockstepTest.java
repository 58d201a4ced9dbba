package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Diffs of two exports in about one order, whose equal rows never reach a reducer. With --all,
 * every row does.
 */
@ExtendWith(Dice.Named.class)
@Tag("slow")
final class LockstepTest extends Workspace {
  private static final String DIFF =
      "diff ./l.csv ./r.csv --stats ./stats.json -D tenon.bucket.bytes=500";

  static LongStream seeds() {
    return Dice.seeds(40);
  }

  private void writeInputs(List<String> lefts, List<String> rights) throws IOException {
    writeText("l.csv", "k,n,note\n" + String.join("\n", lefts) + "\n");
    writeText("r.csv", "k,n,note\n" + String.join("\n", rights) + "\n");
  }

  private static List<String> numbered(int rows) {
    return new ArrayList<>(
        IntStream.range(0, rows).mapToObj(row -> row + ",1," + "text ".repeat(40)).toList());
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void cancellingChangesNoRowAndNoCount(long seed) throws IOException {
    Dice dice = new Dice(seed);
    List<String> lefts = new ArrayList<>();
    for (int key = 0; lefts.size() < 1400; key += dice.oneIn(4) ? 0 : 1) {
      // Keys come back only after the first rows, which the plan looks at.
      String text =
          lefts.size() > 1050 && dice.oneIn(150) ? dice.pick("" + dice.below(key), "") : "" + key;
      lefts.add(text + "," + dice.pick("7", "7.0", "8") + "," + dice.pick("a", "b", "\"c,d\""));
    }
    List<String> rights = new ArrayList<>(lefts);
    for (int edit = dice.below(30); edit > 0; edit--) {
      int at = dice.below(rights.size());
      switch (dice.below(5)) {
        case 0 -> rights.subList(at, Math.min(at + dice.below(40), rights.size())).clear();
        case 1 -> rights.add(at, dice.pick(rights));
        case 2 -> rights.add(at, rights.get(at));
        case 3 ->
            rights.set(at, rights.get(at).replace(",7,", dice.pick(",7.00,", ",7.5,", ",x,")));
        default -> rights.set(at, rights.get(at).replace(",a", dice.pick(",\"a\"", ",z")));
      }
    }
    writeInputs(lefts, rights);
    String options =
        dice.pick(
                " --on k",
                " --on k --as n:num~0.5",
                " --on k --compare n:num --cells",
                " --on k --ignore note --total n")
            + " --bad-rows ./bad.csv --overwrite";

    Result cancelling =
        tenon(
            DIFF
                + options
                + dice.runOptions(bytes("l.csv").length).replaceAll(" -D tenon.bucket\\S+", ""));
    Stats counts = stats();
    String bad = text("bad.csv");
    Result whole = tenon(DIFF + options + " --all");

    List<List<String>> different =
        whole.table().rows().stream().filter(row -> !row.get(0).matches("same|tolerated")).toList();
    cancelling.table().mustEqual(whole.table().withRows(different));
    assertThat(counts.differences()).isEqualTo(stats().differences());
    assertThat(bad).isEqualTo(text("bad.csv"));
    assertThat(cancelling.err().lines().filter(line -> !line.startsWith("wrote")))
        .containsExactlyElementsOf(
            whole.err().lines().filter(line -> !line.startsWith("wrote")).toList());
  }

  @Test
  void theSidesFindEachOtherAgainAfterLongStretchesOfTheirOwn() throws IOException {
    List<String> lefts = numbered(60_000);
    List<String> rights = numbered(60_000);
    lefts.subList(1500, 2000).clear();
    rights.subList(3000, 8000).replaceAll(row -> "new" + row);
    rights.add(rights.remove(9000));
    writeInputs(lefts, rights);

    for (String key : List.of(" --on k", "")) {
      tenon(DIFF + key + " --threads 1 -D tenon.bucket.bytes=100000 -o ./out.csv --overwrite")
          .says("0 changed, 5,000 left-only, 5,500 right-only, 54,500 same");
      assertThat(stats().shuffledBytes()).isLessThan(bytes("l.csv").length);
    }
  }

  @Test
  void aRowThatWasCancelledOutOfTurnIsPairedAgain() throws IOException {
    List<String> lefts = numbered(1200);
    List<String> rights = numbered(1200);
    lefts.addAll(1100, List.of("x,1,first", "y,1,b", "z,1,c", "x,1,second"));
    rights.addAll(1100, List.of("x,2,other", "y,1,b", "z,1,c", "x,1,third"));
    writeInputs(lefts, rights);

    tenon(DIFF + " --on k --ignore note --threads 1 --select k,left.note,right.note")
        .prints("k,note,note_right / x,second,other");
  }

  @Test
  void theLeftsFirstErrorIsNamedBeforeAnEarlierOneOfTheRight() throws IOException {
    List<String> lefts = numbered(5000);
    List<String> rights = numbered(5000);
    lefts.set(4900, "4900,one,a");
    rights.set(1100, "1100,two,a");
    writeInputs(lefts, rights);

    tenon(DIFF + " --on k --as n:num --threads 1").exitsWith(1).says("l.csv, line 4902", "'one'");
  }
}
