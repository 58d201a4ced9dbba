package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.e2e.ReconcileOracle.Item;
import io.tenon.e2e.ReconcileOracle.Part;
import io.tenon.e2e.ReconcileOracle.Rule;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Dice.Named.class)
@Tag("slow")
final class ReconcilePropertyTest extends Workspace {
  private static final List<String> COLUMNS = List.of("id", "k", "o", "v", "d", "note");
  private static final List<Part> AMOUNTS =
      List.of(
          Part.bounded("v:num~0", false, "0", "0"),
          Part.bounded("v:num~0.5", false, "-0.5", "0.5"),
          Part.bounded("v:num~-2.50..0", false, "-2.5", "0"),
          Part.bounded("v:num~1..2", false, "1", "2"),
          Part.share("v:num~10%", "0", "0.1"),
          Part.share("v:num~5%~1", "1", "0.05"));
  private static final List<Part> DAYS =
      List.of(
          Part.bounded("d:date~1d", true, "-1", "1"),
          Part.bounded("d:date~0..3d", true, "0", "3"),
          Part.bounded("d:date~-48..-24h", true, "-2", "-1"));
  private static final List<Part> SUMS =
      List.of(
          Part.bounded("v:sum", false, "0", "0"),
          Part.bounded("v:sum~-20..5", false, "-20", "5"),
          Part.share("v:sum~60%", "0", "0.6"));

  static LongStream seeds() {
    return Dice.seeds(80);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void rulesAgreeWithComparingEverySetWithEveryOther(long seed) throws IOException {
    Dice dice = new Dice(seed);
    int keys = dice.pick(List.of(1, 4, 40));
    int spread = dice.pick(List.of(4, 40, 400));
    List<Item> lefts = randomItems(dice, "l", keys, spread);
    List<Item> rights = randomItems(dice, "r", keys, spread);
    List<Rule> rules = Stream.generate(() -> randomRule(dice)).limit(1 + dice.below(4)).toList();
    writeInput(dice, "l.csv", tableOf(lefts), "\n");
    writeInput(dice, "r.csv", tableOf(rights), "\r\n");
    String output = dice.pick("out.csv", "out/");

    tenon(
            "reconcile ./l.csv ./r.csv --total v --stats ./stats.json --rejects"
                + " ./lr.csv --right-rejects ./rr.csv -o ./"
                + output
                + rules.stream().map(rule -> " --rule " + rule.text()).collect(Collectors.joining())
                + dice.pick("", " --select rule,match,left.id,right.id")
                + dice.runOptions(bytes("l.csv").length + bytes("r.csv").length))
        .succeeds();

    ReconcileOracle oracle = new ReconcileOracle(lefts, rights, rules);
    output(output)
        .select("rule", "match", "id", "id_right")
        .mustEqual(new Table(List.of("rule", "match", "id", "id_right"), oracle.result));
    table("lr.csv").mustEqual(tableOf(oracle.lefts));
    table("rr.csv").mustEqual(tableOf(oracle.rights));
    assertThat(stats().reconciliation()).isEqualTo(new Stats.Reconciliation(oracle.outcomes));
    assertThat(sums(0)).isEqualTo(sumsOf(lefts, oracle.lefts));
    assertThat(sums(1)).isEqualTo(sumsOf(rights, oracle.rights));
  }

  private static Stats.Sums sumsOf(List<Item> all, List<Item> open) {
    BigDecimal none = BigDecimal.ZERO;
    return new Stats.Sums(
            sumOf(all), sumOf(all).subtract(sumOf(open)), sumOf(open), none, none, none)
        .plain();
  }

  private static BigDecimal sumOf(List<Item> items) {
    return items.stream()
        .filter(item -> !item.amount().isEmpty())
        .map(Item::amountValue)
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private static Rule randomRule(Dice dice) {
    Part amount = dice.pick(AMOUNTS);
    Part day = dice.pick(DAYS);
    return new Rule(
        dice.oneIn(2),
        dice.pick(
            List.of(
                List.of(),
                List.of(amount),
                List.of(day),
                List.of(amount, day),
                List.of(day, amount),
                List.of(day, amount, dice.pick(DAYS)),
                List.of(dice.pick(SUMS)))));
  }

  private static List<Item> randomItems(Dice dice, String side, int keys, int spread) {
    List<Item> items = new ArrayList<>();
    for (int count = dice.rowCount(); items.size() < count; ) {
      BigDecimal amount = BigDecimal.valueOf(5L * (dice.below(spread) - spread / 4), 1);
      items.add(
          new Item(
              items.size() + 1,
              side + items.size(),
              dice.oneIn(9) ? "" : "k" + dice.below(keys),
              dice.oneIn(5) ? "" : "o" + dice.below(3 * keys),
              dice.oneIn(15)
                  ? ""
                  : amount
                      .add(dice.oneIn(20) ? BigDecimal.TEN.pow(45) : BigDecimal.ZERO)
                      .setScale(1 + dice.below(2))
                      .toPlainString(),
              dice.oneIn(15)
                  ? ""
                  : LocalDate.of(1969, 12, 30).plusDays(dice.below(spread)).toString()));
    }
    return items;
  }

  private static Table tableOf(List<Item> items) {
    return new Table(
        COLUMNS,
        items.stream()
            .map(
                item ->
                    List.of(
                        item.id(),
                        item.key(),
                        item.other(),
                        item.amount(),
                        item.day(),
                        new Dice(item.number()).awkwardValue()))
            .toList());
  }
}
