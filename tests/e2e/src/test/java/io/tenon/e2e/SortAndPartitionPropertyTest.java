package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.hash.Hashing;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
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
final class SortAndPartitionPropertyTest extends Workspace {
  /** The input has a column for each kind of key, named after it. */
  private static final List<String> HEADER =
      Stream.concat(Stream.of(KeyKind.values()).map(KeyKind::name), Stream.of("id", "note"))
          .toList();

  private static final Comparator<List<String>> ALL_EQUAL = Comparator.comparingInt(List::size);
  private static final Order NO_ORDER = new Order("", List.of(), ALL_EQUAL, ALL_EQUAL);

  private record Order(
      String keys,
      List<KeyKind> kinds,
      Comparator<List<String>> comparator,
      Comparator<List<String>> tiesAsText) {
    /** Rows are equal in it as they would be in a join. */
    Comparator<List<String>> strict() {
      return comparator.thenComparing(tiesAsText);
    }

    private Stream<String> valuesIn(List<String> row) {
      return kinds.stream().map(kind -> row.get(HEADER.indexOf(kind.name())));
    }

    boolean isMissing(List<String> row) {
      return !kinds.isEmpty() && valuesIn(row).allMatch(String::isEmpty);
    }

    boolean hasPlaceholder(List<String> row) {
      return valuesIn(row).anyMatch("N/A"::equals);
    }
  }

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

  static LongStream limitSeeds() {
    return Dice.seeds(60);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("limitSeeds")
  void limitsAgreeWithCountingInMemory(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Table input = writeRandomFiles(dice);
    Order by = randomOrder(dice);
    Order per = dice.oneIn(3) ? NO_ORDER : randomOrder(dice);
    boolean unique = dice.oneIn(2);
    int limit =
        unique && dice.oneIn(2) ? Integer.MAX_VALUE : dice.pick(List.of(0, 1, 1, 2, 7, 100));
    boolean nullsMatch = dice.oneIn(3);
    boolean select = dice.oneIn(3);
    boolean writesDropped = dice.oneIn(2);
    String out = dice.pick("out.csv", "out/");

    Result result =
        tenon(
            "sort ./in --stats ./stats.json --by %s -o ./%s".formatted(by.keys(), out)
                + (per.keys().isEmpty() ? "" : " --per " + per.keys())
                + (limit == Integer.MAX_VALUE ? "" : " --limit " + limit)
                + (unique ? " --unique" : "")
                + (nullsMatch ? " --nulls-match" : "")
                + (select ? " --select note,id" : "")
                + (writesDropped ? " --dropped ./d.csv" : "")
                + runOptions(dice, input));

    List<List<String>> kept = new ArrayList<>();
    List<List<String>> dropped = new ArrayList<>();
    for (List<String> row :
        input.sorted(per.strict().thenComparing(unique ? by.strict() : by.comparator())).rows()) {
      List<List<String>> group =
          kept.stream().filter(other -> per.strict().compare(row, other) == 0).toList();
      boolean repeat =
          unique
              && (nullsMatch || !by.isMissing(row))
              && group.stream().anyMatch(other -> by.strict().compare(row, other) == 0);
      boolean alone = limit > 0 && !nullsMatch && per.isMissing(row);
      boolean mergesOnAWord =
          group.size() < limit
              ? repeat && (per.hasPlaceholder(row) || by.hasPlaceholder(row))
              : limit > 0 && per.hasPlaceholder(row);
      if (!alone && mergesOnAWord) {
        result.exitsWith(1).says("'N/A'", "--null N/A");
        return;
      }
      (alone || (group.size() < limit && !repeat) ? kept : dropped).add(row);
    }
    result.succeeds();
    output(out)
        .mustEqual(select ? input.withRows(kept).select("note", "id") : input.withRows(kept));
    if (writesDropped) {
      table("d.csv").mustEqualInAnyOrder(input.withRows(dropped));
    }
    assertThat(stats().inputs())
        .containsExactly(
            new Stats.Input("input", input.rows().size(), kept.size(), 0, dropped.size(), 0, 0, 0));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void consecutivePartsAreTheInputCutUp(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Table input = writeRandomFiles(dice);
    int rows = dice.pick(List.of(7, 20, 1000));

    tenon("partition ./in -o ./out/ --select id,note --max-rows " + rows + runOptions(dice, input))
        .succeeds();

    List<Table> parts = parts("out");
    Table.concatenate(parts).mustEqual(input.select("id", "note"));
    assertThat(parts).hasSize(Math.max(input.rows().size() - 1, 0) / rows + 1);
    assertThat(parts.subList(0, parts.size() - 1)).allMatch(part -> part.rows().size() == rows);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void eachValueHasAFileWhoseNameSpellsIt(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Table input = writeRandomFiles(dice);
    Order order = dice.oneIn(2) ? NO_ORDER : randomOrder(dice);

    tenon(
            "partition ./in -o ./out/p.csv --method value --by ALPHA:alpha,TEXT"
                + (order.keys().isEmpty() ? "" : " --sort " + order.keys())
                + runOptions(dice, input))
        .succeeds();

    Map<List<String>, List<List<String>>> expected =
        input.sorted(order.comparator()).rows().stream()
            .collect(
                Collectors.groupingBy(
                    row ->
                        List.of(
                            row.get(HEADER.indexOf("ALPHA")),
                            KeyKind.tidy(row.get(HEADER.indexOf("TEXT"))))));
    List<String> names = expected.isEmpty() ? List.of() : list("out");
    Map<List<String>, List<List<String>>> found = new HashMap<>();
    for (String name : names) {
      List<String> values =
          Stream.of(name.replace(".csv", "").split("_", -1))
              .skip(1)
              .map(value -> URLDecoder.decode(value, UTF_8))
              .toList();
      found.put(values, table("out/" + name).rows());
    }
    assertThat(found).isEqualTo(expected);
    assertThat(names)
        .map(name -> KeyKind.tidy(name).toUpperCase(Locale.ROOT))
        .doesNotHaveDuplicates();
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
      writeInput(dice, "in/" + file + ".csv", files.get(file), dice.pick("\n", "\r\n"));
    }
    return Table.concatenate(files);
  }

  private static Order randomOrder(Dice dice) {
    List<KeyKind> unused = new ArrayList<>(List.of(KeyKind.values()));
    unused.remove(KeyKind.TEXT);
    if (dice.readsParquet()) {
      // Each column of Parquet has a type, so none is guessed to hold numbers.
      unused.remove(KeyKind.MIXED);
    }
    StringJoiner keys = new StringJoiner(",");
    List<Comparator<List<String>>> comparators = new ArrayList<>();
    List<KeyKind> kinds = new ArrayList<>();
    Comparator<List<String>> ties = ALL_EQUAL;
    for (int i = dice.below(3); i >= 0; i--) {
      KeyKind kind = unused.remove(dice.below(unused.size()));
      String direction = dice.pick("", ":asc", ":desc", ":desc");
      String nulls = dice.pick("", ":nulls-first", ":nulls-last");
      keys.add(kind.name() + kind.suffix + direction + nulls);
      kinds.add(kind);
      if (kind == KeyKind.MIXED) {
        ties =
            Comparator.comparing(
                row -> row.get(HEADER.indexOf(kind.name())),
                KeyKind.TEXT.order(direction.equals(":desc"), /* nullsFirst= */ false));
      }
      comparators.add(
          Comparator.comparing(
              row -> row.get(HEADER.indexOf(kind.name())),
              kind.order(direction.equals(":desc"), nulls.equals(":nulls-first"))));
    }
    return new Order(
        keys.toString(),
        kinds,
        comparators.stream().reduce(Comparator::thenComparing).orElseThrow(),
        ties);
  }

  private static String runOptions(Dice dice, Table input) {
    return dice.runOptions(input.text("\n").length());
  }
}
