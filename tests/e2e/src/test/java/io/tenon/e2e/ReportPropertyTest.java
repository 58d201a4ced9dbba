package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The page is the same however the job ran, and its samples are the rows that it says they are. */
@ExtendWith(Dice.Named.class)
class ReportPropertyTest extends Workspace {
  private record Row(int key, String id, BigDecimal amount) {}

  static LongStream seeds() {
    return Dice.seeds(6);
  }

  /** The keys ascend, for a merge join. Few amounts differ, so that many tie. */
  private List<Row> writeRows(String name, Dice dice) throws IOException {
    List<Row> rows = new ArrayList<>();
    StringBuilder text = new StringBuilder("note,k,id,v\n");
    for (int key = 100; key < 190; key += dice.below(4)) {
      Row row =
          new Row(key, "r" + rows.size(), BigDecimal.valueOf(dice.below(41) - 20, dice.below(2)));
      rows.add(row);
      text.append(
          "\"%s\",%s,%s,%s\n"
              .formatted(dice.awkwardValue().replace("\"", "\"\""), key, row.id(), row.amount()));
      if (dice.oneIn(4)) {
        text.append("x,").append(key).append(dice.pick(",too,many,1\n", ",word,none\n"));
      }
    }
    if (dice.readsParquet()) {
      Table table = Table.parse(text.toString());
      // No row of Parquet has too many fields.
      writeParquet(
          name, table.withRows(table.rows().stream().filter(row -> row.size() == 4).toList()), "*");
      return rows;
    }
    var bytes = new ByteArrayOutputStream();
    try (var out = name.endsWith(".gz") ? new GZIPOutputStream(bytes) : bytes) {
      out.write(text.toString().getBytes(UTF_8));
    }
    writeBytes(name, bytes.toByteArray());
    return rows;
  }

  private ReportPage report(String command) throws IOException {
    tenon(command + " --bad-rows ./bad.csv -o ./o.csv --report ./r.html --overwrite").succeeds();
    return new ReportPage(text("r.html")).addsUp();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aJoinShowsItsLargestUnmatchedRowsUnderEveryStrategy(long seed) throws IOException {
    Dice dice = new Dice(seed);
    List<Row> lefts = writeRows("l.csv", dice);
    List<Row> rights = writeRows("r.csv", dice);
    boolean hasTotal = seed % 2 == 0;
    String join =
        "join ./l.csv ./r.csv --on k --types v:double"
            + (hasTotal ? " --total v" : "")
            + dice.pick(
                "", " --select left.id,right.id", " --rejects ./x.tsv --right-rejects ./y.csv");

    ReportPage page = report(join);

    assertThat(idsIn(page.table("Unmatched rows of l.csv")))
        .isEqualTo(largestAlone(lefts, rights, hasTotal));
    assertThat(idsIn(page.table("Unmatched rows of r.csv")))
        .isEqualTo(largestAlone(rights, lefts, hasTotal));
    for (String strategy :
        List.of(
            "replicated", "replicated -D tenon.tasks.isolated=true", "reduce", "skewed", "merge")) {
      String options = " --strategy " + strategy + dice.runOptions(bytes("l.csv").length);
      assertThat(report(join + options).withoutTimeAndCommand())
          .as(options)
          .isEqualTo(page.withoutTimeAndCommand());
    }
  }

  private static List<String> idsIn(List<String> table) {
    return table.stream()
        .flatMap(row -> List.of(row.split("\\|", -1)).stream())
        .filter(cell -> cell.matches("r\\d+"))
        .toList();
  }

  private static List<String> largestAlone(List<Row> rows, List<Row> others, boolean hasTotal) {
    return rows.stream()
        .filter(row -> others.stream().noneMatch(other -> other.key() == row.key()))
        .sorted(
            Comparator.comparing(row -> hasTotal ? row.amount().abs().negate() : BigDecimal.ZERO))
        .limit(10)
        .map(Row::id)
        .toList();
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void otherCommandsGiveOnePageHoweverTheyRun(long seed) throws IOException {
    Dice dice = new Dice(seed);
    writeRows("l.csv", dice);
    writeRows("r.csv.gz", dice);

    for (String command :
        List.of(
            "reconcile ./l.csv ./r.csv.gz --rule k,v:num --rule k,v:num~9 --rule k,v:sum~3",
            "join ./l.csv ./r.csv.gz --on k --mode semi",
            "diff ./l.csv ./r.csv.gz --on k",
            "sort ./l.csv --by k --limit 9",
            "partition ./l.csv --parts 3")) {
      String options = dice.runOptions(bytes("l.csv").length);
      assertThat(report(command + " --total v" + options).withoutTimeAndCommand())
          .as(command + options)
          .isEqualTo(report(command + " --total v").withoutTimeAndCommand());
    }
  }
}
