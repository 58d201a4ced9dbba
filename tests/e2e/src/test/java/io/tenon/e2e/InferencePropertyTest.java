package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Tenon makes of a file rests on all of it, and its advice reads the file. */
@ExtendWith(Dice.Named.class)
@Tag("slow")
final class InferencePropertyTest extends Workspace {
  private static final Pattern ADVICE =
      Pattern.compile("[Gg]ive ((?:--[a-z-]+(?: (?:'[^']*'|\\d+|none|[.,](?= |$)))? ?)+)");

  private static final List<List<String>> VALUES =
      List.of(
          List.of("7", "10", "-3", "0.5", "1e3", "inf"),
          List.of("1,234", "12", "2,500"),
          List.of("12,5", "1.234,5", "7"),
          List.of("1,234.5", "$9", "5%"),
          List.of("01/02/2024", "03/04/2023"),
          List.of("25/01/2024", "2024-03-04"),
          List.of("01/25/2024"),
          List.of("3.9.18", "3.10.13"),
          List.of("N/A", "NaN", "", "\\N"),
          List.of("0E9", "00A", "K7", "oak", "elm", "ash", "yew", "fir", "bay"));

  static LongStream seeds() {
    return Dice.seeds(25);
  }

  /** What a user can tell apart: the question, or the order and how the key was compared. */
  private List<String> outcome(List<String> keys, String options) throws IOException {
    writeText("a.csv", Csv.generate("k,v", keys.size(), i -> Csv.line(List.of(keys.get(i), "x"))));
    Result result = tenon("sort ./a.csv " + options);
    return result.status() == 0
        ? Stream.concat(
                result.table().column("k").stream().map(key -> key.replace("\\N", "")),
                Stream.of(result.err()))
            .toList()
        : List.of(result.exitsWith(1).err());
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void shufflingAColumnGivesTheSameOrderOrTheSameQuestion(long seed) throws IOException {
    Dice dice = new Dice(seed);
    List<String> usual = dice.pick(VALUES);
    List<String> rare = dice.pick(VALUES);
    List<String> keys = new ArrayList<>();
    IntStream.range(0, 1200).forEach(i -> keys.add(dice.pick(usual)));
    IntStream.range(0, dice.pick(List.of(1, 3, 1100, 1500)))
        .forEach(i -> keys.add(dice.pick(rare)));
    // A word in the first or the last row alone would be taken for a header's or a trailer's.
    String by = "--skip 0 --footer 0 --by k" + dice.pick("", ":desc") + ",k:alpha";

    List<String> expected = outcome(keys, by);
    Collections.reverse(keys);
    assertThat(outcome(keys, by + dice.runOptions(10_000))).isEqualTo(expected);
    Collections.shuffle(keys, new Random(seed));
    assertThat(outcome(keys, by + dice.runOptions(10_000))).isEqualTo(expected);
  }

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void anOddValueIsTreatedAlikeInRow3AndRow300000(long trial) throws IOException {
    Dice dice = new Dice(Dice.seed((int) trial));
    String usual = dice.pick("12", "01/02/2024", "1,234", "N/A", "2024-03-04");
    String odd = dice.pick("25/01/2024", "12,5", "N/A", "12 kg", "7");
    List<String> outcomes = new ArrayList<>();
    for (int row : List.of(3, 300_000)) {
      writeText(
          "a.csv",
          Csv.generate("k,v", 300_005, i -> Csv.line(List.of(i == row - 1 ? odd : usual, "x"))));
      Result result = tenon("sort ./a.csv --by k");
      outcomes.add(result.status() + " " + result.out().hashCode() + " " + result.err());
    }
    assertThat(outcomes.get(1)).isEqualTo(outcomes.get(0));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void followingTheAdviceReadsTheFile(long seed) throws IOException {
    Dice dice = new Dice(seed);
    String delimiter = dice.pick(",", ";", "\t", "|");
    int count = dice.pick(List.of(8, 60, 2500));
    List<String> rows =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    "%02d/%02d/%d,item %s,%d"
                        .formatted(
                            1 + i % 12,
                            1 + i / 12 % 12,
                            2000 + i / 144,
                            (char) ('a' + i % 26),
                            1 + dice.below(900)))
            .toList();
    List<String> lines =
        new ArrayList<>(
            dice.pick(List.of(List.of(), List.of("Stock list", ""), List.of("# one", "# two"))));
    lines.add("day,text,sum");
    lines.addAll(
        dice.pick(
            List.of(
                List.of(),
                List.of(",,[kg]"),
                List.of("date,text,number", "", ",,[kg]"),
                List.of("in kilograms"))));
    lines.addAll(rows);
    lines.addAll(
        dice.pick(
            List.of(
                List.of(),
                List.of("Saldo,,5"),
                List.of("", "Razem,,5", "Uwagi,,"),
                List.of("End of list", "Printed today"),
                List.of("", "when,what,much", "01/01/2020,x,5"),
                List.of("", "a,b", "1,2", "3,4"))));
    byte[] file = (String.join("\n", lines).replace(",", delimiter) + "\n").getBytes(UTF_8);
    writeBytes("a.csv", file);
    write("r.csv", "day,n / 1999-01-01,1");
    String command =
        dice.pick(
                "sort ./a.csv --by day",
                "join ./a.csv ./r.csv --on day:date --mode anti --keep-order",
                "sort - --by day:date")
            + " --out-delimiter , --threads 2";

    Result result = tenonReading(file, command);
    for (int questions = 0; result.status() != 0; questions++) {
      Matcher advice = ADVICE.matcher(result.err());
      assertThat(advice.find() && questions < 3).as("advice that leads on in %s", result).isTrue();
      command += " " + advice.group(1);
      result = tenonReading(file, command);
    }
    result.table().mustEqual(Table.parse("day,text,sum\n" + String.join("\n", rows) + "\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Title / k;v / 10,5;a / 9;c",
        "25/01/2024,b / 03/12/2023,a",
        "k|v / 0E9|a / 00A|b / 00B|c"
      })
  void explainPrintsOptionsThatPinTheReading(String file) throws IOException {
    write("a.csv", file);
    String command = "sort ./a.csv --by " + (file.contains("k") ? "k " : "1 ");
    String pins = pinsOf(command);

    Result pinned = tenon(command + pins).printsExactly(tenon(command).succeeds().out());
    assertThat(pinned.err()).doesNotContain("compared", "overrules");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sort ./a.csv --by id --unique ",
        "sort ./a.csv --by v --per id --limit 1 ",
        "sort ./a.csv --by id --per id --limit 1 ",
        "sort ./a.csv --by id:desc --per id --limit 1 "
      })
  void theyMakeNoTwoKeysOne(String command) throws IOException {
    write("a.csv", "id,v / 007,a / 7,b / 8,c");

    tenon(command + pinsOf(command)).prints("id,v / 007,a / 7,b / 8,c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"id", "id:num"})
  void norDoTheyMoveARowToAnotherPart(String order) throws IOException {
    write("a.csv", "id,v / 007,a / 7,b / 8,c");
    String command = "partition ./a.csv --by id --parts 4 --sort " + order;

    tenon(command + " -o ./guessed.csv").succeeds();
    tenon(command + " -o ./pinned.csv " + pinsOf(command + " -o ./pinned.csv ")).succeeds();

    for (int part = 0; part < 4; part++) {
      assertThat(bytes("pinned_" + part + ".csv")).isEqualTo(bytes("guessed_" + part + ".csv"));
    }
  }

  private String pinsOf(String command) throws IOException {
    return tenon(command + "--explain")
        .succeeds()
        .out()
        .lines()
        .filter(line -> line.contains("to pin"))
        .findFirst()
        .orElseThrow()
        .replaceFirst(".*?: ", "");
  }
}
