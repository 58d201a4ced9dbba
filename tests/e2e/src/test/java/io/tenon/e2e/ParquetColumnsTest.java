package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Parquet gives null for a column that a command does not ask for. So each command here uses
 * columns that it does not write, and all its outputs must be those that it makes of text.
 */
@ExtendWith(Dice.Named.class)
final class ParquetColumnsTest extends Workspace {
  private static final String TYPES =
      "id:string,k:int,kind:string,v:decimal(9,2),w:decimal(9,2),day:date,note:string";
  private static final String CASTS =
      "* REPLACE (k::INT AS k, v::DECIMAL(9,2) AS v, w::DECIMAL(9,2) AS w, day::DATE AS day)";

  private static final String JOIN = "join L R --select left.id,right.id --on k ";
  private static final String PAGE = " --report OUT/r.html";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cat L --select id --where kind=a --where day>=2026-01-03 --total v --total w" + PAGE,
        "cat L --derive d=minus(v,w) --derive e=abs(d) --derive m=month(day) --select e,m",
        "cat L --select id --types note:int --bad-rows OUT/bad.csv --total w",
        "sort L --derive d=minus(v,w) --by d:desc,day --select id --total w",
        "sort L --by v --per kind --limit 2 --select id --dropped OUT/d.csv" + PAGE,
        "sort L --by v --per kind --limit 2 --select id --total w" + PAGE,
        "sort L --by kind,day --unique --select id --dropped OUT/d.tsv",
        "sort L --by note:num --select id --bad-rows OUT/bad.csv",
        "partition L --method value --by kind --sort v --select id",
        "partition L --derive m=month(day) --method value --by m --select id --where w>0",
        "partition L --parts 3 --by kind --select id --total v",
        "partition L --max-rows 9 --where kind=b --select id",
        JOIN + "--strategy replicated --total v --right-where kind!=a" + PAGE,
        JOIN + "--strategy replicated --match one-to-one --where w>-5 --right-rejects OUT/r.csv",
        JOIN + "--strategy reduce --match last --dropped OUT/d.csv --total w" + PAGE,
        JOIN + "--strategy skewed --mode full --rejects OUT/l.tsv --rejects-select day,note",
        JOIN + "--strategy merge --rejects OUT/l.csv --rejects-select w --where kind!=c" + PAGE,
        JOIN + "--as-of day --strategy replicated --total v",
        JOIN + "--as-of day:date~9d --strategy reduce --rejects OUT/l.csv",
        "join L R --derive m=month(day) --on m,kind --mode anti --select id" + PAGE,
        "join L R --on note,k --select left.v,right.day --rejects OUT/l.xlsx",
        "diff L R --on k --select status,differences" + PAGE,
        "diff L R --on k --cells --as v:num~5 --ignore id --total w",
        "diff L R --on k --compare v=w,kind --select status,left.id,right.note" + PAGE,
        "diff L L --on id --right-where kind!=a --select status,left.k",
        "diff L R --compare kind,k --total v" + PAGE,
        "diff L R --derive m=month(day) --on k --compare m --select status,differences",
        "reconcile L R --rule k,kind --rule kind,day:date~2d,v:num~9 --rule kind,w:sum~50"
            + " --select rule,left.id,right.id --total v"
            + PAGE,
        "reconcile L R --derive m=month(day) --rule m,k --rule note,kind --select match"
            + " --rejects OUT/l.csv --right-rejects OUT/r.tsv"
      })
  void aCommandMakesOfParquetWhatItMakesOfText(String command) throws IOException {
    Dice dice = new Dice(Dice.seed(command.length()));
    Table left = randomRows("l", dice);
    Table right = randomRows("r", dice);
    String options = command.startsWith("join") ? " --keep-order" : "";
    options += " -o OUT/o.csv --stats ./stats.json" + dice.runOptions(2000);
    String types = command.contains("--types") ? "" : " --types " + TYPES;

    writeText("l", left.text("\n"));
    writeText("r", right.text("\n"));
    Map<String, Object> fromText = outputsOf(command + options + types + " --skip 0 --footer 0");
    writeParquet("l", left, CASTS);
    writeParquet("r", right, CASTS);
    Map<String, Object> fromParquet = outputsOf(command + options);

    assertThat(stats().rowsOf("output")).isPositive();
    assertThat(fromParquet.keySet()).isEqualTo(fromText.keySet());
    fromText.forEach(
        (name, content) -> assertThat(fromParquet.get(name)).as(name).isEqualTo(content));
  }

  /** It takes the files away, so that the next run has the same paths. */
  private Map<String, Object> outputsOf(String command) throws IOException {
    String line = command.replaceAll(" L\\b", " ./l").replaceAll(" R\\b", " ./r");
    Result result = tenon(line.replace("OUT/", "./out/") + " --overwrite").succeeds();
    Map<String, Object> outputs = new TreeMap<>();
    outputs.put("counts", stats().inputs());
    outputs.put("summary", result.err());
    if (command.contains("--total")) {
      outputs.put("sums", sums(0));
    }
    for (String name : list("out")) {
      outputs.put(name, contentOf("out/" + name));
      Files.delete(folder.resolve("out/" + name));
    }
    return outputs;
  }

  private Object contentOf(String name) throws IOException {
    if (name.endsWith(".html")) {
      // What the page says of the inputs' formats differs, but its tables have the rows.
      return text(name).lines().filter(line -> line.contains("<td")).toList();
    }
    if (name.endsWith(".xlsx")) {
      return new String(Zips.read(bytes(name)).get("xl/worksheets/sheet1.xml"), UTF_8);
    }
    if (name.endsWith("bad.csv")) {
      return table(name).select("reason", "record").unordered();
    }
    return name.contains("/o") ? text(name) : text(name).lines().sorted().toList();
  }

  /** The keys ascend, for a merge join. */
  private static Table randomRows(String side, Dice dice) {
    List<List<String>> rows = new ArrayList<>();
    for (int key = 1; rows.size() < 60; key += dice.below(3)) {
      rows.add(
          List.of(
              side + rows.size(),
              "" + key,
              dice.pick("a", "b", "c", ""),
              BigDecimal.valueOf(dice.below(4000) - 2000, 2).toString(),
              dice.oneIn(9) ? "" : BigDecimal.valueOf(dice.below(4000) - 2000, 2).toString(),
              LocalDate.of(2025, 12, 1).plusDays(dice.below(200)).toString(),
              dice.pick("1", "2", "3", "x,y", "")));
    }
    return new Table(List.of("id", "k", "kind", "v", "w", "day", "note"), rows);
  }
}
