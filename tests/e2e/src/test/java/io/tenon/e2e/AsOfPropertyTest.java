package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Dice.Named.class)
@Tag("slow")
final class AsOfPropertyTest extends Workspace {

  static LongStream seeds() {
    return Dice.seeds(60);
  }

  /** A null value is negative. */
  private record Item(String id, String key, int value) {}

  private record Oracle(boolean hasKey, boolean nullsMatch, int maxAge) {

    List<Item> inForceFor(Item left, List<Item> rights) {
      List<Item> earlier =
          rights.stream()
              .filter(
                  right ->
                      !hasKey
                          || (right.key().equals(left.key())
                              && (nullsMatch || !left.key().isEmpty())))
              .filter(
                  right ->
                      right.value() >= 0
                          && right.value() <= left.value()
                          && left.value() - right.value() <= maxAge)
              .toList();
      int latest = earlier.stream().mapToInt(Item::value).max().orElse(0);
      return earlier.stream().filter(right -> right.value() == latest).toList();
    }
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void aJoinAgreesWithSearchingForTheLatestRows(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Oracle oracle =
        new Oracle(!dice.oneIn(4), dice.oneIn(3), dice.pick(List.of(Integer.MAX_VALUE, 0, 3)));
    boolean byDate = dice.oneIn(2);
    String mode = dice.pick("inner", "left", "semi", "anti");
    String match = dice.pick("all", "first", "last");
    List<Item> lefts = write("l", dice, byDate);
    List<Item> rights = write("r", dice, byDate);

    Table found =
        tenon(
                "join ./l.csv ./r.csv --keep-order --total n --stats ./stats.json --right-rejects ./rr.csv --as-of v:%s%s --mode %s --match %s --strategy %s"
                        .formatted(
                            byDate ? "date" : "num",
                            oracle.maxAge() > 3 ? "" : "~" + oracle.maxAge() + (byDate ? "d" : ""),
                            mode,
                            match,
                            dice.pick("replicated", "reduce"))
                    + (oracle.hasKey() ? " --on k" : "")
                    + (oracle.nullsMatch() ? " --nulls-match" : "")
                    + dice.runOptions(bytes("l.csv").length + bytes("r.csv").length))
            .table();

    boolean pairs = mode.equals("inner") || mode.equals("left");
    List<List<String>> expected = new ArrayList<>();
    Set<Item> met = new HashSet<>();
    Set<Item> used = new HashSet<>();
    for (Item left : lefts) {
      List<Item> all = oracle.inForceFor(left, rights);
      List<Item> taken =
          all.isEmpty() || match.equals("all")
              ? all
              : List.of(all.get(match.equals("first") ? 0 : all.size() - 1));
      met.addAll(all);
      used.addAll(taken);
      if (pairs) {
        taken.forEach(right -> expected.add(List.of(left.id(), right.id())));
      }
      if (all.isEmpty() ? mode.equals("left") || mode.equals("anti") : mode.equals("semi")) {
        expected.add(pairs ? List.of(left.id(), "") : List.of(left.id()));
      }
    }
    assertThat((pairs ? found.select("l", "r") : found.select("l")).rows()).isEqualTo(expected);
    assertThat(table("rr.csv").column("r"))
        .isEqualTo(rights.stream().filter(right -> !met.contains(right)).map(Item::id).toList());
    assertThat(sums(1).used())
        .isEqualByComparingTo(BigDecimal.valueOf(used.stream().mapToInt(Item::value).sum()));
  }

  private List<Item> write(String side, Dice dice, boolean byDate) throws IOException {
    int spread = dice.pick(List.of(5, 60));
    List<Item> items =
        IntStream.range(0, dice.rowCount())
            .mapToObj(
                i ->
                    new Item(
                        side + i,
                        dice.pick("", "a", "ab", "b", "a key that is longer than two words"),
                        dice.below(spread) - 1))
            .toList();
    IntFunction<String> spelling =
        value ->
            value < 0
                ? ""
                : byDate
                    ? LocalDate.of(1969, 12, 29).plusDays(value).toString()
                    : Double.toString(value - 3.25);
    writeInput(
        dice,
        side + ".csv",
        new Table(
            List.of(side, "k", "v", "n"),
            items.stream()
                .map(
                    item ->
                        List.of(
                            item.id(), item.key(), spelling.apply(item.value()), "" + item.value()))
                .toList()),
        "\n");
    return items;
  }
}
