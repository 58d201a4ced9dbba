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

  static LongStream seeds() {
    return Dice.seeds(40);
  }

  /** A row of either side. */
  private record Item(String key, String number, String note, String id) {}

  /** Pairs rows by searching for each one's partner. */
  private record Oracle(KeyKind key, boolean nullsMatch, boolean byValue) {
    List<List<String>> diff(List<Item> lefts, List<Item> rights) {
      List<Item> freeLefts = new ArrayList<>(lefts);
      List<Item> freeRights = new ArrayList<>(rights);
      List<List<String>> rows = new ArrayList<>();
      for (String status : List.of("same", "changed")) {
        for (Item left : List.copyOf(freeLefts)) {
          freeRights.stream()
              .filter(
                  right ->
                      equal(key, left.key(), right.key())
                          && (status.equals("changed")
                              ? nullsMatch || !left.key().isEmpty()
                              : differences(left, right).isEmpty()))
              .findFirst()
              .ifPresent(
                  right -> {
                    freeLefts.remove(left);
                    freeRights.remove(right);
                    rows.add(row(status, differences(left, right), left, right));
                  });
        }
      }
      freeLefts.forEach(left -> rows.add(row("left-only", "", left, new Item("", "", "", ""))));
      freeRights.forEach(
          right -> rows.add(row("right-only", "", new Item(right.key(), "", "", ""), right)));
      return rows;
    }

    private static List<String> row(String status, String differences, Item left, Item right) {
      return List.of(
          status,
          differences,
          left.key(),
          left.number(),
          left.note(),
          left.id(),
          right.note(),
          right.number(),
          right.id());
    }

    private static boolean equal(KeyKind kind, String left, String right) {
      return kind.order(/* descending= */ false, /* nullsFirst= */ false).compare(left, right) == 0;
    }

    private String differences(Item left, Item right) {
      return Stream.of(
              equal(byValue ? KeyKind.NUM : KeyKind.ALPHA, left.number(), right.number())
                  ? ""
                  : "n",
              left.note().equals(right.note()) ? "" : "note")
          .filter(name -> !name.isEmpty())
          .collect(Collectors.joining(";"));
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
            dice.oneIn(2));
    List<Item> lefts = randomItems(dice, oracle.key(), "l");
    List<Item> rights = randomItems(dice, oracle.key(), "r");
    writeText(
        "l.csv",
        new Table(
                List.of("k", "n", "note", "lid"),
                lefts.stream()
                    .map(item -> List.of(item.key(), item.number(), item.note(), item.id()))
                    .toList())
            .text("\n"));
    writeText(
        "r.csv",
        new Table(
                List.of("note", "k", "n", "rid"),
                rights.stream()
                    .map(item -> List.of(item.note(), item.key(), item.number(), item.id()))
                    .toList())
            .text("\r\n"));
    boolean all = dice.oneIn(2);
    String diff =
        "diff ./l.csv ./r.csv --skip 0 --footer 0 --stats ./stats.json --on k"
            + oracle.key().suffix
            + (oracle.nullsMatch() ? " --nulls-match" : "")
            + (oracle.byValue() ? " --compare n:num,note" : "")
            + (all ? " --all" : "");

    Table found =
        tenon(diff + dice.runOptions(bytes("l.csv").length + bytes("r.csv").length)).table();

    List<List<String>> rows = oracle.diff(lefts, rights);
    found.mustEqualInAnyOrder(
        new Table(
            RESULT_COLUMNS,
            rows.stream().filter(row -> all || !row.get(0).equals("same")).toList()));
    assertThat(stats().differences())
        .isEqualTo(
            new Stats.Differences(
                count(rows, 0, "changed"),
                count(rows, 0, "left-only"),
                count(rows, 0, "right-only"),
                count(rows, 0, "same"),
                List.of(
                    new Stats.Changes("n", count(rows, 1, "n(;.*)?")),
                    new Stats.Changes("note", count(rows, 1, ".*note")))));
    found.mustEqual(tenon(diff).table());
  }

  private static long count(List<List<String>> rows, int column, String pattern) {
    return rows.stream().filter(row -> row.get(column).matches(pattern)).count();
  }

  private static List<Item> randomItems(Dice dice, KeyKind key, String side) {
    String hot = dice.oneIn(2) ? key.draw(new Dice(1)) : null;
    return IntStream.range(0, dice.rowCount())
        .mapToObj(
            i ->
                new Item(
                    hot != null && dice.oneIn(2) ? hot : key.draw(dice),
                    dice.pick("7", "7.0", "8", ""),
                    dice.oneIn(2) ? "usual" : dice.awkwardValue(),
                    side + i))
        .toList();
  }
}
