package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever surrounds a table, its rows come back: at once, or by following the first advice. */
@ExtendWith(Dice.Named.class)
@Tag("slow")
final class DamagedFilesPropertyTest extends Workspace {
  private static final List<String> NAMES = List.of("id", "text", "day", "amount");
  private static final Pattern FIRST_ADVICE =
      Pattern.compile("(?m)^tenon: .*?; give ((?:--[a-z-]+(?: (?:\\d+|none|'[^']+'))? ?)+)");

  private enum Damage {
    TITLE,
    DETAILS,
    UNITS,
    SPARSE_LAST_ROW,
    TAB_AFTER_QUOTE,
    LATE_BACKSLASH,
    TOTAL,
    SHORT_TOTAL,
    TRAILER,
    PROSE
  }

  /** These leave nothing open. */
  private static final Set<Damage> HARMLESS =
      EnumSet.complementOf(
          EnumSet.of(Damage.UNITS, Damage.TOTAL, Damage.SHORT_TOTAL, Damage.TRAILER));

  static LongStream seeds() {
    return Dice.seeds(120);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void theFirstAdviceGivesTheRowsBack(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Set<Damage> damages =
        Arrays.stream(Damage.values()).filter(damage -> dice.oneIn(4)).collect(Collectors.toSet());
    String delimiter = dice.pick(",", ";", "|");
    List<List<String>> rows = rows(dice, delimiter, damages);
    String text = damaged(rows, delimiter, damages, dice.pick("\n", "\r\n"));
    writeText("a.csv", text);
    String command =
        "cat ./a.csv --out-delimiter , -o ./out.csv"
            + dice.pick("", " --split-size " + (1 + text.length() / 3));

    Result first = tenon(command);
    if (HARMLESS.containsAll(damages)) {
      first.succeeds();
    } else {
      List<String> advice = new ArrayList<>();
      Matcher given = FIRST_ADVICE.matcher(first.fails("tenon describe").err());
      while (given.find()) {
        Arrays.stream(given.group(1).strip().split(" ", -1))
            .map(word -> word.replace("'", ""))
            .forEach(advice::add);
      }
      assertThat(advice).as(first.err()).isNotEmpty();
      tenon(words(command, advice.toArray(String[]::new))).succeeds();
    }
    table("out.csv").mustEqual(new Table(NAMES, rows));
  }

  private static List<List<String>> rows(Dice dice, String delimiter, Set<Damage> damages) {
    List<List<String>> rows = new ArrayList<>();
    String mark = delimiter.equals(";") ? "," : ".";
    for (int row = 0, count = dice.pick(List.of(8, 40, 1500)); row < count; row++) {
      rows.add(
          List.of(
              "" + (101 + row),
              dice.pick("Ash", "Elm, J", "Oak & Yew", "a;b|c"),
              LocalDate.of(2024, 1, 1).plusDays(dice.below(400)).toString(),
              (dice.below(2000) - 500) + mark + (10 + dice.below(90))));
    }
    if (damages.contains(Damage.LATE_BACKSLASH)) {
      rows.add(List.of("9001", "the \"Oak\" inn", "2024-05-06", "1" + mark + "50"));
    }
    if (damages.contains(Damage.SPARSE_LAST_ROW)) {
      rows.add(List.of("9002", "", "", ""));
    }
    return rows;
  }

  private static String damaged(
      List<List<String>> rows, String delimiter, Set<Damage> damages, String lineEnd) {
    List<String> lines = new ArrayList<>();
    for (Damage damage : Damage.values()) {
      if (damage == Damage.UNITS) {
        lines.add(String.join(delimiter, NAMES));
      } else if (damage == Damage.TOTAL) {
        String padding = damages.contains(Damage.TAB_AFTER_QUOTE) ? "\t" : "";
        rows.forEach(row -> lines.add(record(row, padding)));
      }
      if (damages.contains(damage)) {
        lines.addAll(linesOf(damage));
      }
    }
    return lines.stream()
        .map(line -> line.replace("^", delimiter) + lineEnd)
        .collect(Collectors.joining());
  }

  /** Here and below, {@code ^} stands for the delimiter. */
  private static String record(List<String> row, String padding) {
    String text =
        row.get(1).isEmpty() ? "" : '"' + row.get(1).replace("\"", "\\\"") + '"' + padding;
    return String.join("^", row.get(0), text, row.get(2), row.get(3));
  }

  private static List<String> linesOf(Damage damage) {
    return switch (damage) {
      case TITLE -> List.of("Statement of account", "");
      case DETAILS -> List.of("Account:^12345", "Currency:^EUR");
      case UNITS -> List.of("no.^^date^EUR");
      case TOTAL -> List.of("Total^^^462");
      case SHORT_TOTAL -> List.of("Sum^462");
      case TRAILER -> List.of("TRAILER^x^2024-06-30^42");
      case PROSE -> List.of("", "This statement is given for information only.");
      case SPARSE_LAST_ROW, TAB_AFTER_QUOTE, LATE_BACKSLASH -> List.of();
    };
  }
}
