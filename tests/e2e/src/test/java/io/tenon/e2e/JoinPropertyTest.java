package io.tenon.e2e;

import static io.tenon.e2e.JoinOracle.spelling;
import static io.tenon.e2e.KeyKind.ALPHA;
import static io.tenon.e2e.KeyKind.DATE;
import static io.tenon.e2e.KeyKind.NOCASE;
import static io.tenon.e2e.KeyKind.NUM;
import static io.tenon.e2e.KeyKind.TEXT;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.e2e.JoinOracle.Match;
import io.tenon.e2e.JoinOracle.Mode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Dice.Named.class)
@Tag("slow")
final class JoinPropertyTest extends Workspace {
  static List<Arguments> trials() {
    List<Arguments> trials = new ArrayList<>();
    for (String strategy : List.of("replicated", "reduce", "skewed", "merge")) {
      for (Mode mode : Mode.values()) {
        for (Match match : Match.values()) {
          trials.add(Arguments.of(strategy, mode, match, Dice.seed(trials.size())));
        }
      }
    }
    for (Mode mode : Mode.values()) {
      trials.add(Arguments.of("auto", mode, Match.ALL, Dice.seed(trials.size())));
    }
    return trials;
  }

  @ParameterizedTest(name = "{0} {1} {2}, seed {3}")
  @MethodSource("trials")
  void everyStrategyAgreesWithNestedLoops(String strategy, Mode mode, Match match, long seed)
      throws IOException {
    Dice dice = new Dice(seed);
    JoinOracle oracle = randomJoin(dice, match, strategy.equals("merge"));
    int size =
        Math.max(writeFiles(dice, "l", oracle.left()), writeFiles(dice, "r", oracle.right()));
    boolean keepOrder = dice.oneIn(3);
    boolean select = dice.oneIn(3);
    boolean rejects = !dice.oneIn(4);
    String out = dice.pick("out.csv", "out/");
    String selection =
        mode.hasRightColumns() ? "right.note as remark,lid,k0,left.note" : "note as remark,k0";

    tenon(
            "join ./l ./r --stats ./stats.json -o ./%s --on %s".formatted(out, on(oracle))
                + " --strategy %s --mode %s".formatted(strategy, spelling(mode))
                + (" --match " + spelling(match))
                // By chance, a first or last row may be mostly null.
                + ""
                + (oracle.nullsMatch() ? " --nulls-match" : "")
                + (keepOrder ? " --keep-order" : "")
                + (select ? " --select '" + selection + "'" : "")
                + (rejects ? " --rejects ./lr.csv --right-rejects ./rr.csv --dropped ./d.csv" : "")
                + dice.runOptions(size))
        .succeeds();

    Table whole = oracle.output(mode);
    Table expected = select ? selected(whole, mode) : whole;
    if (keepOrder) {
      output(out).mustEqual(expected);
    } else {
      output(out).mustEqualInAnyOrder(expected);
    }
    Stats stats = stats();
    assertThat(stats.rowsOf("output")).isEqualTo(expected.rows().size());
    assertThat(stats.inputs())
        .containsExactly(
            counts("left", oracle.left(), oracle.rejects(), 0),
            counts("right", oracle.right(), oracle.rightRejects(), oracle.dropped().rows().size()));
    assertMultiplication(stats.multiplication(), oracle.addedRows(mode));
    if (!strategy.equals("auto")) {
      assertThat(stats.strategy()).isEqualTo(strategy);
    }
    if (rejects) {
      table("lr.csv").mustEqualInAnyOrder(oracle.rejects());
      table("rr.csv").mustEqualInAnyOrder(oracle.rightRejects());
      table("d.csv").mustEqualInAnyOrder(oracle.dropped());
      assertThat(stats.rowsOf("rejects")).isEqualTo(oracle.rejects().rows().size());
      assertThat(stats.rowsOf("right-rejects")).isEqualTo(oracle.rightRejects().rows().size());
    }
  }

  @ParameterizedTest
  @EnumSource(names = "UNIQUE", mode = EnumSource.Mode.EXCLUDE)
  void sidesThatAreNearlyInOneOrderAgreeWithNestedLoops(Match match) throws IOException {
    Dice dice = new Dice(Dice.seed(List.of(Match.values()).indexOf(match)));
    JoinOracle oracle =
        new JoinOracle(
            nearlyInOrder(dice, "lid"),
            nearlyInOrder(dice, "rid"),
            List.of(TEXT),
            true,
            false,
            match);
    writeInput(dice, "l.csv", oracle.left(), "\n");
    writeInput(dice, "r.csv", oracle.right(), "\n");

    tenon(
            "join ./l.csv ./r.csv --on k --mode full --strategy replicated --keep-order -o"
                + " ./out.csv --match "
                + spelling(match))
        .succeeds();

    table("out.csv").mustEqual(oracle.output(Mode.FULL));
  }

  /** Its rows are long, so that the table is looked up in many batches. */
  private static Table nearlyInOrder(Dice dice, String id) {
    List<List<String>> rows = new ArrayList<>();
    for (int key = 0; rows.size() < 600; key += dice.below(2)) {
      String spelled = dice.oneIn(60) ? "" : "account-" + (dice.oneIn(40) ? dice.below(300) : key);
      rows.add(List.of(spelled, id + rows.size(), "x".repeat(1 + dice.below(2000))));
    }
    return new Table(List.of("k", id, "note"), rows);
  }

  private static void assertMultiplication(Stats.@Nullable Multiplication found, List<Long> added) {
    if (added.isEmpty()) {
      assertThat(found).isNull();
      return;
    }
    assertThat(found.keys()).isEqualTo(added.size());
    assertThat(found.addedRows()).isEqualTo(added.stream().mapToLong(rows -> rows).sum());
    assertThat(found.leftRows() * found.rightRows() - Math.max(found.leftRows(), found.rightRows()))
        .isEqualTo(Collections.max(added));
  }

  /** Cuts a side into one to three files, and returns its size. */
  private int writeFiles(Dice dice, String name, Table side) throws IOException {
    int rows = side.rows().size();
    int from = 0;
    for (int file = 0, last = dice.below(3); file <= last; file++) {
      int to = file == last ? rows : from + dice.below(rows - from + 1);
      Table slice = side.withRows(side.rows().subList(from, to));
      writeInput(dice, name + "/" + file + ".csv", slice, dice.pick("\n", "\r\n"));
      from = to;
    }
    return side.text("\n").length();
  }

  private static JoinOracle randomJoin(Dice dice, Match match, boolean sorted) {
    List<KeyKind> keys =
        Stream.generate(() -> dice.pick(List.of(TEXT, TEXT, ALPHA, NUM, DATE, NOCASE)))
            .limit(1 + dice.below(2))
            .toList();
    boolean sharedKeys = dice.oneIn(2);
    boolean nullsMatch = dice.oneIn(3);
    Table left = randomSide(dice, keys, "k", "lid");
    Table right = randomSide(dice, keys, sharedKeys ? "k" : "j", "rid");
    if (match == Match.UNIQUE) {
      right = withoutRepeatedKeys(right, keys, nullsMatch);
    }
    if (sorted) {
      left = left.sorted(JoinOracle.keyOrder(keys));
      right = right.sorted(JoinOracle.keyOrder(keys));
    }
    return new JoinOracle(left, right, keys, sharedKeys, nullsMatch, match);
  }

  /** Draws from a few keys only, so that some repeat, one may be hot, and others are missing. */
  private static Table randomSide(Dice dice, List<KeyKind> keys, String keyPrefix, String id) {
    List<List<String>> pool =
        Stream.generate(() -> keys.stream().map(kind -> kind.draw(dice)).toList())
            .limit(keys.size() == 1 ? 8 : 60)
            .toList();
    boolean hot = dice.oneIn(2);
    List<String> header = new ArrayList<>();
    IntStream.range(0, keys.size()).forEach(i -> header.add(keyPrefix + i));
    header.addAll(List.of(id, "note"));
    List<List<String>> rows = new ArrayList<>();
    for (int i = dice.rowCount(); i > 0; i--) {
      List<String> row = new ArrayList<>(hot && dice.oneIn(2) ? pool.get(0) : dice.pick(pool));
      row.addAll(List.of(id + i, dice.awkwardValue()));
      rows.add(row);
    }
    return new Table(header, rows);
  }

  /** A key that matches nothing, because it has a null part, may still repeat. */
  private static Table withoutRepeatedKeys(Table side, List<KeyKind> keys, boolean nullsMatch) {
    Set<List<String>> seen = new TreeSet<>(JoinOracle.keyOrder(keys));
    return side.withRows(
        side.rows().stream()
            .filter(row -> seen.add(row) || (!nullsMatch && row.indexOf("") == 0))
            .toList());
  }

  private static String on(JoinOracle join) {
    return IntStream.range(0, join.keys().size())
        .mapToObj(i -> "k" + i + (join.sharedKeys() ? "" : "=j" + i) + join.keys().get(i).suffix)
        .collect(Collectors.joining(","));
  }

  private static Table selected(Table whole, Mode mode) {
    List<String> sources =
        mode.hasRightColumns() ? List.of("note_right", "lid", "k0", "note") : List.of("note", "k0");
    List<String> names = new ArrayList<>(sources);
    names.set(0, "remark");
    return new Table(
        names,
        whole.rows().stream()
            .map(row -> sources.stream().map(n -> row.get(whole.header().indexOf(n))).toList())
            .toList());
  }

  private static Stats.Input counts(String name, Table side, Table unmatched, int dropped) {
    int read = side.rows().size();
    int alone = unmatched.rows().size();
    return new Stats.Input(name, read, read - alone - dropped, alone, dropped, 0, 0, 0);
  }
}
