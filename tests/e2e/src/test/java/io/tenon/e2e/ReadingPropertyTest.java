package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Reading options work together: any mix of them gives the rows that were written. */
@ExtendWith(Dice.Named.class)
@Tag("slow")
final class ReadingPropertyTest extends Workspace {
  private static final List<String> COLUMNS = List.of("id", "a", "b");
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");
  private static final List<String> VALUE_PIECES =
      List.of("x", "é", " ", ",", ";", "|", "~", "#", "\"", "'", "\\", "\n", "\r\n", "\t", "7");

  private record Dialect(
      String delimiter, String recordEnd, String quote, String escape, String encoding) {
    static Dialect random(Dice dice) {
      return new Dialect(
          dice.pick(",", ";", "\t", "||", "~|", "é;"),
          dice.pick("\n", "\r\n", "\r", "##", "#\n"),
          dice.pick("\"", "\"", "'"),
          dice.pick("", "", "\\"),
          dice.pick("UTF-8", "UTF-8", "ISO-8859-15", "UTF-16"));
    }

    List<String> options() {
      List<String> options = new ArrayList<>();
      Collections.addAll(options, "--delimiter", delimiter, "--quote", quote);
      Collections.addAll(options, "--encoding", encoding);
      if (recordEnd.contains("#")) {
        Collections.addAll(options, "--record-separator", recordEnd);
      }
      if (!escape.isEmpty()) {
        Collections.addAll(options, "--escape", escape);
      }
      return options;
    }

    String record(List<String> fields) {
      return fields.stream().map(this::field).collect(Collectors.joining(delimiter));
    }

    private String field(String value) {
      String special = delimiter + recordEnd + quote + escape + "\r\n";
      if (value.chars().allMatch(c -> special.indexOf(c) < 0)) {
        return value;
      }
      String inner =
          escape.isEmpty()
              ? value.replace(quote, quote + quote)
              : value.replace(escape, escape + escape).replace(quote, escape + quote);
      return quote + inner + quote;
    }
  }

  private final List<List<String>> goodRows = new ArrayList<>();
  private final List<String> badRecords = new ArrayList<>();
  private final List<String> badLines = new ArrayList<>();
  private int blankRows;
  private int skippedLines;

  static LongStream seeds() {
    return Dice.seeds(25);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void everyRowIsUsedOrReportedInAnyDialect(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Dialect dialect = Dialect.random(dice);
    int titles = dice.below(3);
    int footers = dice.below(3);
    int size = 0;
    for (int file = 0, files = 1 + dice.below(3); file < files; file++) {
      List<Integer> order = file == 0 || dice.oneIn(2) ? List.of(0, 1, 2) : List.of(2, 0, 1);
      String text = randomFile(dice, dialect, order, titles, footers);
      writeBytes("in/" + file, text.getBytes(Charset.forName(dialect.encoding())));
      size += text.length();
    }

    tenon(
            words(
                "partition ./in --parts 1 -o ./p.csv --out-delimiter , --bad-rows ./bad.csv"
                    + " --stats ./stats.json --header %d --footer %d".formatted(titles + 1, footers)
                    + dice.runOptions(size),
                dialect.options().toArray(String[]::new)))
        .succeeds();

    table("p_0.csv").mustEqual(new Table(COLUMNS, goodRows));
    assertThat(table("bad.csv").column("record")).isEqualTo(badRecords);
    assertThat(table("bad.csv").column("line")).isEqualTo(badLines);
    int good = goodRows.size();
    int bad = badRecords.size();
    assertThat(stats().inputs())
        .containsExactly(
            new Stats.Input(
                "input", good + bad + blankRows, good, 0, bad, blankRows, skippedLines));
  }

  private String randomFile(
      Dice dice, Dialect dialect, List<Integer> order, int titles, int footers) {
    String end = dialect.recordEnd();
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < titles; i++) {
      String title = dialect.record(List.of(randomValue(dice)));
      blankRows += title.isBlank() ? 1 : 0;
      skippedLines += title.isBlank() ? 0 : 1;
      text.append(title).append(end);
    }
    text.append(dialect.record(order.stream().map(COLUMNS::get).toList())).append(end);
    for (int i = dice.rowCount(); i > 0; i--) {
      List<String> row = List.of("r" + i, randomValue(dice), randomValue(dice));
      if (dice.oneIn(15)) {
        blankRows++;
        text.append(dice.pick("", "  ", dialect.delimiter().repeat(2)));
      } else if (dice.oneIn(15)) {
        String record = dialect.record(row.subList(0, 2));
        badLines.add(String.valueOf(1 + LINE_END.matcher(text).results().count()));
        badRecords.add(record);
        text.append(record);
      } else {
        goodRows.add(row);
        text.append(dialect.record(order.stream().map(row::get).toList()));
      }
      text.append(end);
    }
    skippedLines += footers;
    for (int i = 0; i < footers; i++) {
      text.append(dialect.record(List.of("end", randomValue(dice)))).append(end);
    }
    return text.toString();
  }

  private static String randomValue(Dice dice) {
    return Stream.generate(() -> dice.pick(VALUE_PIECES))
        .limit(dice.below(5))
        .collect(Collectors.joining());
  }
}
