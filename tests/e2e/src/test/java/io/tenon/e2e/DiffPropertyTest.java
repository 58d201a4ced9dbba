package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Dice.Named.class)
@Tag("slow")
final class DiffPropertyTest extends Workspace {
  private static final List<String> RESULT_COLUMNS =
      List.of("status", "differences", "k", "n", "note", "lid", "note_right", "n_right", "rid");
  private static final Item NO_ITEM = new Item("", "", "", "");

  static LongStream seeds() {
    return Dice.seeds(40);
  }

  /** A row of either side. */
  private record Item(String key, String number, String note, String id) {}

  /** A column that differs in a pair, beyond its tolerance or within it. */
  private record Cell(String status, String column, String left, String right) {}

  private record Pair(String status, List<Cell> cells, Item left, Item right) {
    String key() {
      return status.equals("right-only") ? right.key() : left.key();
    }

    List<String> asRow() {
      String differences =
          cells.stream()
              .filter(cell -> cell.status().equals(status))
              .map(Cell::column)
              .collect(Collectors.joining(";"));
      return List.of(
          status,
          differences,
          key(),
          left.number(),
          left.note(),
          left.id(),
          right.note(),
          right.number(),
          right.id());
    }

    Stream<List<String>> asCells() {
      return (cells.isEmpty() ? List.of(new Cell(status, "", "", "")) : cells)
          .stream()
              .map(cell -> List.of(cell.status(), key(), cell.column(), cell.left(), cell.right()));
    }
  }

  /** How the numbers are compared. The bounds are those of right minus left. */
  private enum Numbers {
    AS_WRITTEN("", 0, 0),
    BY_VALUE("n:num", 0, 0),
    NEAR("n:num~0.5", -0.5, 0.5),
    HIGHER("n:num~0..1", 0, 1);

    final String key;
    final double least;
    final double most;

    Numbers(String key, double least, double most) {
      this.key = key;
      this.least = least;
      this.most = most;
    }

    boolean tolerates(String left, String right) {
      if (this == AS_WRITTEN || left.isEmpty() || right.isEmpty()) {
        return false;
      }
      double difference = Double.parseDouble(right) - Double.parseDouble(left);
      return difference >= least && difference <= most;
    }

    String option(Dice dice) {
      return this == AS_WRITTEN
          ? ""
          : dice.pick(" --compare " + key + ",note", " --as " + key, " --as *" + key);
    }
  }

  /** Pairs rows by searching for each one's partner. */
  private record Oracle(KeyKind key, boolean pairsNulls, boolean pairsChanges, Numbers numbers) {
    List<Pair> diff(List<Item> lefts, List<Item> rights) {
      List<Item> freeLefts = new ArrayList<>(lefts);
      List<Item> freeRights = new ArrayList<>(rights);
      List<Pair> pairs = new ArrayList<>();
      for (boolean onlyEquals : List.of(true, false)) {
        for (Item left : List.copyOf(freeLefts)) {
          boolean mayDiffer = !onlyEquals && pairsChanges && (pairsNulls || !left.key().isEmpty());
          freeRights.stream()
              .filter(
                  right ->
                      equal(key, left.key(), right.key())
                          && (mayDiffer || cells(left, right).isEmpty()))
              .findFirst()
              .ifPresent(
                  right -> {
                    freeLefts.remove(left);
                    freeRights.remove(right);
                    List<Cell> cells = cells(left, right);
                    String status =
                        cells.stream().map(Cell::status).sorted().findFirst().orElse("same");
                    pairs.add(new Pair(status, cells, left, right));
                  });
        }
      }
      freeLefts.forEach(left -> pairs.add(new Pair("left-only", List.of(), left, NO_ITEM)));
      freeRights.forEach(right -> pairs.add(new Pair("right-only", List.of(), NO_ITEM, right)));
      return pairs;
    }

    private static boolean equal(KeyKind kind, String left, String right) {
      return kind.order(/* descending= */ false, /* nullsFirst= */ false).compare(left, right) == 0;
    }

    private List<Cell> cells(Item left, Item right) {
      List<Cell> cells = new ArrayList<>();
      if (!equal(
          numbers == Numbers.AS_WRITTEN ? KeyKind.ALPHA : KeyKind.NUM,
          left.number(),
          right.number())) {
        String status = numbers.tolerates(left.number(), right.number()) ? "tolerated" : "changed";
        cells.add(new Cell(status, "n", left.number(), right.number()));
      }
      if (!left.note().equals(right.note())) {
        cells.add(new Cell("changed", "note", left.note(), right.note()));
      }
      return cells;
    }
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void aDiffAgreesWithSearchingForPartners(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Oracle oracle =
        new Oracle(
            dice.pick(List.of(KeyKind.TEXT, KeyKind.NUM, KeyKind.DATE, KeyKind.NOCASE)),
            dice.oneIn(3),
            true,
            dice.pick(List.of(Numbers.values())));
    List<Pair> pairs = writeInputs(dice, oracle);
    boolean all = dice.oneIn(2);
    boolean cells = dice.oneIn(2);

    Table found =
        diff(
            dice,
            " --on k"
                + oracle.key().suffix
                + (oracle.pairsNulls() ? " --nulls-match" : "")
                + oracle.numbers().option(dice)
                + (all ? " --all" : "")
                + (cells ? " --cells" : ""));

    Stream<List<String>> rows =
        cells ? pairs.stream().flatMap(Pair::asCells) : pairs.stream().map(Pair::asRow);
    found.mustEqualInAnyOrder(
        new Table(
            cells ? List.of("status", "k", "column", "left", "right") : RESULT_COLUMNS,
            written(rows, all)));
    assertThat(stats().differences())
        .isEqualTo(
            new Stats.Differences(
                count(pairs, "changed"),
                count(pairs, "left-only"),
                count(pairs, "right-only"),
                count(pairs, "same"),
                count(pairs, "tolerated"),
                Stream.of("n", "note")
                    .map(
                        column ->
                            new Stats.Changes(
                                column,
                                count(pairs, "changed", column),
                                count(pairs, "tolerated", column)))
                    .toList()));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void aDiffWithoutAKeyAgreesWithCrossingOffEqualRows(long seed) throws IOException {
    Dice dice = new Dice(seed);
    boolean typed = dice.oneIn(2);
    Oracle oracle =
        new Oracle(
            typed ? KeyKind.NOCASE : KeyKind.ALPHA,
            false,
            false,
            typed ? Numbers.BY_VALUE : Numbers.AS_WRITTEN);
    List<Pair> pairs = writeInputs(dice, oracle);
    boolean all = dice.oneIn(2);

    Table found = diff(dice, (typed ? " --as k:nocase,n:num" : "") + (all ? " --all" : ""));

    Stream<List<String>> rows =
        pairs.stream()
            .map(
                pair -> {
                  Item item = pair.status().equals("right-only") ? pair.right() : pair.left();
                  return List.of(pair.status(), item.key(), item.number(), item.note());
                });
    found.mustEqualInAnyOrder(new Table(List.of("status", "k", "n", "note"), written(rows, all)));
  }

  /** Returns what the oracle makes of them. */
  private List<Pair> writeInputs(Dice dice, Oracle oracle) throws IOException {
    List<Item> lefts = randomItems(dice, oracle.key(), "l");
    List<Item> rights = randomItems(dice, oracle.key(), "r");
    writeInput(
        dice,
        "l.csv",
        new Table(
            List.of("k", "n", "note", "lid"),
            lefts.stream()
                .map(item -> List.of(item.key(), item.number(), item.note(), item.id()))
                .toList()),
        "\n");
    writeInput(
        dice,
        "r.csv",
        new Table(
            List.of("note", "k", "n", "rid"),
            rights.stream()
                .map(item -> List.of(item.note(), item.key(), item.number(), item.id()))
                .toList()),
        "\r\n");
    return oracle.diff(lefts, rights);
  }

  /**
   * The result, which must be the same however the job runs, and whatever dialect its rows travel
   * in.
   */
  private Table diff(Dice dice, String options) throws IOException {
    String diff = "diff ./l.csv ./r.csv --stats ./stats.json" + options;
    Table found =
        tenon(diff + dice.runOptions(bytes("l.csv").length + bytes("r.csv").length)).table();
    found.mustEqual(tenon(diff + dice.pick("", " --quote-all", " --out-null=")).table());
    return found;
  }

  private static List<List<String>> written(Stream<List<String>> rows, boolean all) {
    return rows.filter(row -> all || !List.of("same", "tolerated").contains(row.get(0))).toList();
  }

  private static long count(List<Pair> pairs, String status) {
    return pairs.stream().filter(pair -> pair.status().equals(status)).count();
  }

  private static long count(List<Pair> pairs, String status, String column) {
    return pairs.stream()
        .flatMap(pair -> pair.cells().stream())
        .filter(cell -> cell.status().equals(status) && cell.column().equals(column))
        .count();
  }

  private static List<Item> randomItems(Dice dice, KeyKind key, String side) {
    String hot = dice.oneIn(2) ? key.draw(new Dice(1)) : null;
    return IntStream.range(0, dice.rowCount())
        .mapToObj(
            i ->
                new Item(
                    hot != null && dice.oneIn(2) ? hot : key.draw(dice),
                    dice.pick("7", "7.0", "7.5", "8", "0", ""),
                    dice.oneIn(2) ? "usual" : dice.awkwardValue(),
                    side + i))
        .toList();
  }
}
