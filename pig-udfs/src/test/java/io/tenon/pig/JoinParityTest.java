package io.tenon.pig;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.emit.PigScript;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.Match;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Pig against the command on seeded random inputs, for every join that Pig can do. */
@Tag("slow")
class JoinParityTest {
  private static final long BASE = Long.getLong("tenon.seed", 0);
  private static final List<String> NOTES =
      List.of("", "plain", "007", "\"a,b\"", "\"two\nlines\"", "\"say \"\"hi\"\"\"", "é😀");

  /** A key's type, and values for it in its order. Those within one entry are equal. */
  private record Kind(String type, List<String> values) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind("", List.of("10", "7", "9", "A", "a/ a", "é/e\u0301")),
          new Kind("", List.of("-1", "2", "9", "10", "33", "100")),
          new Kind(
              ":num",
              List.of(
                  "-7.5",
                  "0/-0",
                  "7/007/7.0",
                  "70",
                  "12345678901234567890",
                  "12345678901234567891")),
          new Kind(":nocase", List.of("acme/ACME", "b", "C", "Zed", "école/ÉCOLE")));

  static List<Arguments> joins() {
    List<Arguments> joins = new ArrayList<>();
    for (JoinStrategy strategy : EnumSet.complementOf(EnumSet.of(JoinStrategy.AUTO))) {
      for (JoinMode mode : JoinMode.values()) {
        for (Match match : Match.values()) {
          if (PigScript.joinObstacle(mode, match, strategy) == null) {
            joins.add(
                Arguments.of(
                    ListSyntax.keyword(strategy),
                    ListSyntax.keyword(mode),
                    ListSyntax.keyword(match),
                    BASE * 1000 + joins.size()));
          }
        }
      }
    }
    return joins;
  }

  @ParameterizedTest(name = "{0} {1} {2}, seed {3}")
  @MethodSource("joins")
  void pigGivesTheCommandsRows(
      String strategy, String mode, String match, long seed, @TempDir java.nio.file.Path path)
      throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    Kind kind = KINDS.get(random.nextInt(KINDS.size()));
    boolean sorted = strategy.equals("merge");
    Folder folder =
        new Folder(path)
            .write("l.csv", side(kind, 4, sorted, random))
            .write("r.csv", side(kind, match.equals("unique") ? 1 : 4, sorted, random));
    boolean keepOrder = random.nextInt(3) == 0;
    String reading =
        "--split-size 150 --header 1 --skip 0 --footer 0"
            + (random.nextInt(3) == 0 ? " --nulls-match" : "");
    String command =
        "join @/l.csv @/r.csv --on k%s --mode %s --match %s %s%s"
            .formatted(kind.type(), mode, match, reading, keepOrder ? " --keep-order" : "");
    boolean emits = random.nextBoolean();
    boolean rejects = emits && random.nextInt(3) == 0;
    String outputs =
        " -o @/%1$s/" + (rejects ? " --rejects @/%1$s-left/ --right-rejects @/%1$s-right/" : "");
    folder.tenon((command + outputs.formatted("jobs")).split(" ", -1)).succeeded();

    if (emits) {
      folder
          .pig(
              folder
                  .tenon(
                      (command
                              + outputs.formatted("pig")
                              + " --reducers 2 --emit pig --strategy "
                              + strategy)
                          .split(" ", -1))
                  .succeeded()
                  .out())
          .succeeded();
    } else {
      folder
          .shipped(
              "join.pig",
              "LEFT=@/l.csv",
              "RIGHT=@/r.csv",
              "ON=k" + kind.type(),
              "MODE=" + mode,
              "MATCH=" + match,
              "KEEP_ORDER=" + keepOrder,
              "STRATEGY=" + strategy.replace("reduce", "hash"),
              "PARALLEL=2",
              "OUTPUT=@/pig",
              "READ=" + reading)
          .succeeded();
    }

    for (String output : rejects ? List.of("", "-left", "-right") : List.of("")) {
      if (keepOrder) {
        assertThat(folder.rows("pig" + output)).isEqualTo(folder.rows("jobs" + output));
      } else {
        assertThat(folder.rows("pig" + output))
            .containsExactlyInAnyOrderElementsOf(folder.rows("jobs" + output));
      }
    }
  }

  /** Each key, null among them, has up to so many rows, and the first has one at least. */
  private static String side(Kind kind, int mostRows, boolean sorted, SplittableRandom random) {
    List<String> rows = new ArrayList<>();
    for (String equal : Stream.concat(kind.values().stream(), Stream.of("")).toList()) {
      String[] spellings = equal.split("/", -1);
      for (int copies = Math.max(random.nextInt(mostRows + 1), rows.isEmpty() ? 1 : 0);
          copies > 0;
          copies--) {
        rows.add(
            spellings[random.nextInt(spellings.length)]
                + ",id"
                + rows.size()
                + ","
                + NOTES.get(random.nextInt(NOTES.size()))
                + "\n");
      }
    }
    if (!sorted) {
      Collections.shuffle(rows, new Random(random.nextLong()));
    }
    return "k,Row id,note\n" + String.join("", rows);
  }
}
