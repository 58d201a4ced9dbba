package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@ExtendWith(Dice.Named.class)
final class SortAndPartitionPropertyTest extends Workspace {
  /** The input has a column for each kind of key, named after it. */
  private static final List<String> HEADER =
      Stream.concat(Stream.of(KeyKind.values()).map(KeyKind::name), Stream.of("id", "note"))
          .toList();

  private record Order(String keys, Comparator<List<String>> comparator) {}

  static LongStream manySeeds() {
    return Dice.seeds(30);
  }

  static LongStream seeds() {
    return Dice.seeds(10);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("manySeeds")
  void sortAgreesWithAStableSortInMemory(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Table input = writeRandomFiles(dice);
    Order order = randomOrder(dice);
    String out = dice.pick("out.csv", "out/");

    tenon(
            "sort ./in --stats ./stats.json --by %s -o ./%s".formatted(order.keys(), out)
                + runOptions(dice, input))
        .succeeds();

    output(out).mustEqual(input.sorted(order.comparator()));
    assertAllRowsWereUsed(input);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void hashPartsFollowMurmur3(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Table input = writeRandomFiles(dice);
    List<KeyKind> keys =
        dice.pick(
            List.of(
                List.of(KeyKind.ALPHA),
                List.of(KeyKind.TEXT),
                List.of(KeyKind.TEXT, KeyKind.ALPHA),
                List.of(KeyKind.ALPHA, KeyKind.TEXT)));
    String by = String.join(",", keys.stream().map(kind -> kind.name() + kind.suffix).toList());

    assertPartitions(dice, input, "--by " + by, i -> hash(input.rows().get(i), keys));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void roundRobinCountsOverTheWholeInput(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Table input = writeRandomFiles(dice);

    assertPartitions(dice, input, dice.pick("", "--method round-robin"), i -> i);
  }

  private void assertPartitions(Dice dice, Table input, String method, IntUnaryOperator slotOfRow)
      throws IOException {
    int parts = dice.pick(List.of(1, 2, 6, 7, 40));
    boolean sorted = dice.oneIn(2);
    Order order = randomOrder(dice);

    tenon(
            "partition ./in --stats ./stats.json -o ./out/p.csv --parts "
                + parts
                + " "
                + method
                + (sorted ? " --sort " + order.keys() : "")
                + runOptions(dice, input))
        .succeeds();

    assertThat(list("out")).hasSize(parts);
    for (int part = 0; part < parts; part++) {
      int wanted = part;
      Table expected =
          input.withRows(
              IntStream.range(0, input.rows().size())
                  .filter(i -> slotOfRow.applyAsInt(i) % parts == wanted)
                  .mapToObj(input.rows()::get)
                  .toList());
      table("out/p_" + part + ".csv")
          .mustEqual(sorted ? expected.sorted(order.comparator()) : expected);
    }
    assertAllRowsWereUsed(input);
  }

  private void assertAllRowsWereUsed(Table input) throws IOException {
    int rows = input.rows().size();
    assertThat(stats().inputs()).containsExactly(new Stats.Input("input", rows, rows, 0, 0, 0));
    assertThat(stats().rowsOf("output")).isEqualTo(rows);
  }

  private static int hash(List<String> row, List<KeyKind> keys) {
    StringJoiner key = new StringJoiner("\0");
    for (KeyKind kind : keys) {
      String value = row.get(HEADER.indexOf(kind.name()));
      key.add(kind == KeyKind.TEXT ? KeyKind.tidy(value) : value);
    }
    return Hashing.murmur3_32_fixed(0).hashBytes(key.toString().getBytes(UTF_8)).asInt()
        & 0x7fffffff;
  }

  /** Spreads random rows over one to three files, and returns them in input order. */
  private Table writeRandomFiles(Dice dice) throws IOException {
    List<Table> files = new ArrayList<>();
    for (int file = 0, count = 1 + dice.below(3); file < count; file++) {
      List<List<String>> rows = new ArrayList<>();
      for (int i = dice.rowCount(); i > 0; i--) {
        List<String> row = new ArrayList<>();
        Stream.of(KeyKind.values()).forEach(kind -> row.add(kind.draw(dice)));
        row.addAll(List.of(file + "-" + i, dice.awkwardValue()));
        rows.add(row);
      }
      files.add(new Table(HEADER, rows));
      writeText("in/" + file + ".csv", files.get(file).text(dice.pick("\n", "\r\n")));
    }
    return Table.concatenate(files);
  }

  private static Order randomOrder(Dice dice) {
    List<KeyKind> unused = new ArrayList<>(List.of(KeyKind.values()));
    unused.remove(KeyKind.TEXT);
    StringJoiner keys = new StringJoiner(",");
    List<Comparator<List<String>>> comparators = new ArrayList<>();
    for (int i = dice.below(3); i >= 0; i--) {
      KeyKind kind = unused.remove(dice.below(unused.size()));
      String direction = dice.pick("", ":asc", ":desc", ":desc");
      String nulls = dice.pick("", ":nulls-first", ":nulls-last");
      keys.add(kind.name() + kind.suffix + direction + nulls);
      comparators.add(
          Comparator.comparing(
              row -> row.get(HEADER.indexOf(kind.name())),
              kind.order(direction.equals(":desc"), nulls.equals(":nulls-first"))));
    }
    return new Order(
        keys.toString(), comparators.stream().reduce(Comparator::thenComparing).orElseThrow());
  }

  private static String runOptions(Dice dice, Table input) {
    return dice.runOptions(input.text("\n").length());
  }
}
