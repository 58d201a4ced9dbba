package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The sums of each fate are those of the rows that a command has written for it. */
@ExtendWith(Dice.Named.class)
@Tag("slow")
final class TotalsPropertyTest extends Workspace {
  private static final List<String> COLUMNS = List.of("id", "k", "kind", "v");
  private static final String SHAPED =
      " --decimal . --total v --where kind!=out --bad-rows ./bad.csv --stats"
          + " ./stats.json -o ./out.csv";

  static LongStream seeds() {
    return Dice.seeds(60);
  }

  /** {@code text} is how the file spells the value. */
  private record Item(String id, String key, boolean isOut, String text, BigDecimal value) {

    boolean isFiltered() {
      return isOut && !text.equals("n/a");
    }

    boolean isBad() {
      return !isFiltered() && (text.equals("n/a") || key.equals("x"));
    }
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void ofAJoinOrADiff(long seed) throws IOException {
    Dice dice = new Dice(seed);
    List<Item> lefts = write("l", dice);
    List<Item> rights = write("r", dice);
    String run = SHAPED + dice.runOptions(bytes("l.csv").length + bytes("r.csv").length);
    String match = dice.pick("all", "first", "last", "one-to-one");
    boolean isDiff = dice.oneIn(4);

    tenon(
            (isDiff
                    ? "diff --all"
                    : "join --match %s --strategy %s --dropped ./dropped.csv"
                        .formatted(match, dice.pick("replicated", "reduce", "skewed")))
                + " ./l.csv ./r.csv --on k:num --select left.id,right.id"
                + run)
        .succeeds();

    Table result = table("out.csv");
    Table pairs = result.withRows(result.rows().stream().filter(row -> !row.contains("")).toList());
    assertThat(sums(0)).isEqualTo(expected(lefts, pairs.column("id"), List.of()));
    assertThat(sums(1))
        .isEqualTo(
            expected(
                rights,
                pairs.column("id_right"),
                isDiff ? List.of() : table("dropped.csv").column("id")));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void ofASortOrAPartitioning(long seed) throws IOException {
    Dice dice = new Dice(seed);
    List<Item> items = write("a", dice);
    String command =
        dice.pick(
            "sort --by k:num",
            "sort --by k:num --limit 3",
            "sort --by k:num --unique",
            "sort --by id --per k:num --limit 2",
            "partition --parts 1 --by k:num",
            "partition --parts 1 --sort k:num");

    tenon(command + " ./a.csv" + SHAPED + dice.runOptions(bytes("a.csv").length)).succeeds();

    List<String> written = table(command.startsWith("sort") ? "out.csv" : "out_0.csv").column("id");
    List<String> others = items.stream().map(Item::id).filter(id -> !written.contains(id)).toList();
    assertThat(sums(0)).isEqualTo(expected(items, written, others));
    assertThat(items)
        .noneMatch(item -> (item.isFiltered() || item.isBad()) && written.contains(item.id()));
    assertThat(table("bad.csv").rows()).hasSize((int) items.stream().filter(Item::isBad).count());
  }

  private static Stats.Sums expected(List<Item> items, List<String> used, List<String> dropped) {
    Predicate<Item> isGood = item -> !item.isFiltered() && !item.isBad();
    return new Stats.Sums(
            sumOf(items, item -> true),
            sumOf(items, item -> used.contains(item.id())),
            sumOf(
                items,
                isGood.and(item -> !used.contains(item.id()) && !dropped.contains(item.id()))),
            sumOf(items, isGood.and(item -> dropped.contains(item.id()))),
            sumOf(items, Item::isFiltered),
            sumOf(items, Item::isBad))
        .plain();
  }

  private static BigDecimal sumOf(List<Item> items, Predicate<Item> counts) {
    return items.stream().filter(counts).map(Item::value).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private List<Item> write(String name, Dice dice) throws IOException {
    List<Item> items =
        IntStream.range(0, dice.rowCount()).mapToObj(i -> randomItem(name + i, dice)).toList();
    writeInput(
        dice,
        name + ".csv",
        new Table(
            COLUMNS,
            items.stream()
                .map(
                    item ->
                        List.of(item.id(), item.key(), item.isOut() ? "out" : "in", item.text()))
                .toList()),
        "\n");
    return items;
  }

  private static Item randomItem(String id, Dice dice) {
    BigDecimal value = BigDecimal.valueOf(dice.below(2_000_000) - 500_000, dice.below(4));
    value = dice.oneIn(4) ? value.add(BigDecimal.TEN.pow(12 + dice.below(30))) : value;
    String plain = value.abs().toPlainString();
    String text =
        dice.pick(
            value.toPlainString(),
            value.signum() < 0 ? "($" + plain + ")" : "$" + plain,
            String.format(Locale.US, "%,." + value.scale() + "f", value),
            value.movePointRight(2).toPlainString() + "%",
            value.movePointLeft(3).toPlainString() + "e3");
    boolean hasNone = dice.oneIn(10);
    return new Item(
        id,
        dice.pick("", "x", "1", "2", "3", "4", "" + dice.below(50)),
        dice.oneIn(4),
        hasNone ? dice.pick("", "n/a") : text,
        hasNone ? BigDecimal.ZERO : value);
  }
}
