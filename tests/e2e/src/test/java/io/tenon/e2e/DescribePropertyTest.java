package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A description is what naive Java finds, however the job is cut. */
@ExtendWith(Dice.Named.class)
class DescribePropertyTest extends Workspace {
  private static final DateTimeFormatter GERMAN =
      DateTimeFormatter.ofPattern("dd.MM.yyyy", Locale.ROOT);

  /** Its {@code decisive} value leaves no doubt about its type. */
  private record Kind(
      String type, String decisive, Function<Dice, String> value, Comparator<String> order) {}

  private static List<Kind> kinds(int spread) {
    return List.of(
        new Kind(
            "long",
            "1",
            dice -> "" + (dice.below(spread) - 9),
            Comparator.comparing(Long::valueOf)),
        new Kind(
            "decimal",
            "0,5",
            dice -> dice.below(spread) - 9 + dice.pick("", "", ",5", ",50", ",125"),
            Comparator.comparing(value -> new BigDecimal(value.replace(',', '.')))),
        new Kind(
            "date(dd.MM.yyyy)",
            "31.12.2025",
            dice -> GERMAN.format(LocalDate.ofEpochDay(dice.below(spread))),
            Comparator.comparing(value -> LocalDate.parse(value, GERMAN))),
        new Kind("string", "007", dice -> "" + dice.below(spread), Comparator.naturalOrder()),
        new Kind(
            "string",
            "first 1",
            dice ->
                dice.pick("a,b ", "two\nlines ", "\"", "naïve 東京 ", "the same start ")
                    + dice.below(spread),
            Comparator.naturalOrder()));
  }

  static LongStream seeds() {
    return Dice.seeds(16);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void eachColumnIsWhatNaiveJavaFinds(long seed) throws IOException {
    Dice dice = new Dice(seed);
    boolean isLarge = seed % 4 == 0;
    int rows = isLarge ? 30_000 : 1 + dice.rowCount();
    List<Kind> kinds = kinds(isLarge ? 40_000 : dice.pick(List.of(3, 50, 5000)));
    List<List<String>> columns = kinds.stream().map(kind -> valuesOf(kind, rows, dice)).toList();
    // The last column keeps a row of nulls from being a blank one.
    String text =
        Csv.generate(
            "a,b,c,d,e,row",
            rows,
            row -> Csv.line(columns.stream().map(all -> all.get(row)).toList()) + "," + row);
    writeText("a.csv", text);

    Result result =
        tenon("describe ./a.csv --header 1 --delimiter ," + dice.runOptions(text.length()));

    List<List<String>> found = Csv.parse(result.succeeds().out());
    assertThat(found).hasSize(kinds.size() + 2);
    for (int column = 0; column < kinds.size(); column++) {
      check(found.get(column + 1), kinds.get(column), columns.get(column));
    }
  }

  private static List<String> valuesOf(Kind kind, int rows, Dice dice) {
    int decisive = dice.below(rows);
    return IntStream.range(0, rows)
        .mapToObj(
            row ->
                row == decisive ? kind.decisive() : dice.oneIn(9) ? "" : kind.value().apply(dice))
        .toList();
  }

  private static void check(List<String> row, Kind kind, List<String> all) {
    List<String> values = all.stream().filter(value -> !value.isEmpty()).toList();
    Map<String, Long> counts =
        values.stream().collect(Collectors.groupingBy(value -> value, Collectors.counting()));
    Comparator<String> order = kind.order().thenComparing(Comparator.naturalOrder());
    assertThat(row.subList(1, 3)).containsExactly(kind.type(), "" + (all.size() - values.size()));
    assertThat(row.subList(4, 6))
        .containsExactly(Collections.min(values, order), Collections.max(values, order));
    if (counts.size() > 10_000) {
      assertThat(row.get(3)).startsWith("~");
      assertThat(Double.parseDouble(row.get(3).substring(1)) / counts.size()).isBetween(0.97, 1.03);
      assertThat(row.get(6)).isEmpty();
      return;
    }
    String commonest =
        counts.entrySet().stream()
            .filter(entry -> entry.getValue() > 1)
            .sorted(
                Map.Entry.<String, Long>comparingByValue()
                    .reversed()
                    .thenComparing(Map.Entry.comparingByKey()))
            .limit(3)
            .map(entry -> entry.getKey() + " (" + entry.getValue() + ")")
            .collect(Collectors.joining(", "));
    assertThat(row.get(3)).isEqualTo("" + counts.size());
    assertThat(row.get(6)).isEqualTo(commonest);
  }
}
