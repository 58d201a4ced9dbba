package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class UnionTest extends Workspace {
  private static final String BOTH = " ./m1.csv ./m2.csv --union";

  @BeforeEach
  void writeMonths() throws IOException {
    write("m1.csv", "id,name,fax / 2,Elm,555 / 1,\"\",");
    write("m2.csv", "NAME,id,channel / Oak,3,web");
  }

  static LongStream seeds() {
    return Dice.seeds(20);
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void eachValueStaysInItsRowAndUnderItsName(long seed) throws IOException {
    Dice dice = new Dice(seed);
    Set<String> names = new LinkedHashSet<>();
    List<Map<String, String>> records = new ArrayList<>();
    long size = 0;
    for (int file = 0, files = 1 + dice.below(4); file < files; file++) {
      List<String> header = new ArrayList<>(List.of("id"));
      for (String name : List.of("a", "b", "c", "d", "e")) {
        if (dice.oneIn(2)) {
          header.add(dice.below(header.size() + 1), name);
        }
      }
      names.addAll(header);
      List<List<String>> rows = new ArrayList<>();
      for (int row = dice.rowCount(); row > 0; row--) {
        Map<String, String> record = new HashMap<>();
        header.forEach(name -> record.put(name, dice.awkwardValue()));
        record.put("id", "" + records.size());
        records.add(record);
        rows.add(header.stream().map(record::get).toList());
      }
      String text = new Table(header, rows).text(dice.pick("\n", "\r\n"));
      writeText("in/" + file + ".csv", text);
      size += text.length();
    }
    int least = dice.oneIn(2) ? 0 : dice.below(records.size() + 1);
    String output = dice.pick("out.csv", "out/");

    tenon(
            "cat ./in --union --header 1 --skip 0 --footer 0 -o ./"
                + output
                + (least > 0 ? " --where id:num>=" + least : "")
                + dice.runOptions(size))
        .succeeds();

    List<List<String>> expected =
        records.stream()
            .skip(least)
            .map(record -> names.stream().map(name -> record.getOrDefault(name, "")).toList())
            .toList();
    output(output).mustEqual(new Table(List.copyOf(names), expected));
  }

  @Test
  void whatAFileLacksIsNullAndTheSummarySaysSo() throws IOException {
    tenon("cat ./m1.csv ./m2.csv").fails("--union");
    tenon("cat" + BOTH)
        .printsExactly("id,name,fax,channel\n2,Elm,555,\n1,\"\",,\n3,Oak,,web\n")
        .says("m1.csv lacks 'channel', which is null", "m2.csv lacks 'fax'");
    tenon("cat" + BOTH + " --out-null NULL --select name,fax")
        .printsExactly("name,fax\nElm,555\n\"\",NULL\nOak,NULL\n");
  }

  @Test
  void optionsMayNameAColumnThatOnlyALaterFileHas() throws IOException {
    writeText("in/1.csv", Csv.generate("id,name", 1100, row -> row + ",sum"));
    write("in/2.csv", "sum,id / 9,-1 / 10,-2");
    write("r.csv", "sum,size / 10,large");

    tenon("sort ./in --union --by sum:desc --limit 2 --total sum --split-size 4k")
        .prints("id,name,sum / -2,,10 / -1,,9")
        .says("adds up to 19");
    tenon("join ./in ./r.csv --left-union --on sum --left-types sum:int --select id,size")
        .prints("id,size / -2,large");
  }

  @Test
  void aFileIsHeldToItsOwnColumnsAndHeader() throws IOException {
    writeText("a.csv", Csv.generate("id,b,c,d,e,n", 1100, row -> row + ",1,2,3,4,5"));
    write("b.csv", "n,id,x / 7,-1,p / n,id,x / 8,-2 / 9,-3,q,r / ten,-4,s");

    tenon(
            "cat ./a.csv ./b.csv --union --types n:int --where id<0 --pad-short-rows"
                + " --bad-rows ./bad.csv")
        .prints("id,b,c,d,e,n,x / -1,,,,,7,p / -2,,,,,8,");

    assertThat(table("bad.csv").column("record")).containsExactly("9,-3,q,r", "ten,-4,s");
    assertThat(text("bad.csv")).contains("4 fields, not 3");
  }

  @Test
  void sheetsAndFoldersKeepTheirValues() throws IOException {
    tenon("cat ./m2.csv -o ./t/y=2/m.xlsx").succeeds();
    write("t/y=1/m.csv", "id,fax / 2,555");

    tenon("cat ./t --union").prints("id,fax,NAME,channel,y / 2,555,,,1 / 3,,Oak,web,2");

    write("t/y=3/m.csv", "id,y / 4,3");
    tenon("cat ./t --union").fails("'y' only in its folder's name");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id,x,x / 1,2,3 | id,x,x,y / 4,5,6,7 | id,x,x,y / 1,2,3, / 4,5,6,7",
        "id,n,N / 1,2,3 | N,ID / 4,5 | id,n,N / 1,2,3 / 5,,4",
        "id / 1 | n;id / 2,5;3 | id;n / 1; / 3;2,5",
        "id,n, / 1,2, | m,id / 3,4 | id,n,m / 1,2, / 4,,3"
      })
  void headersAreMerged(String first, String second, String merged) throws IOException {
    write("m1.csv", first);
    write("m2.csv", second);

    tenon("cat" + BOTH).printsExactly(Csv.lines(merged));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3,Oak,7 / 4,Fir,8 | seems to have no header",
        "Oak,web / Fir,shop | could be the header or the first row",
        "3,name,7 / 4,Fir,8 | could be a row",
        "id,name,name / 3,Oak,Fir | the name 'name' is repeated"
      })
  void aFileThatCannotBeAlignedIsRefused(String text, String reason) throws IOException {
    write("m2.csv", text);

    tenon("cat" + BOTH).fails("m2.csv", reason);
  }

  @Test
  void namesByPositionAreRefused() throws IOException {
    tenon("cat" + BOTH + " --header 0").isRefused("--union", "--header 0");
    tenon("cat" + BOTH + " --schema a,b,c,d").isRefused("--union", "--types");
  }

  @Test
  void theSummaryStaysShort() throws IOException {
    for (int file = 0; file < 60; file++) {
      write("in/" + file + ".csv", "id,c%d / %d,1".formatted(file / 2, file));
    }

    Result result = tenon("cat ./in --union --select id").succeeds().says("50 more files");

    assertThat(result.err().lines()).hasSize(8);
  }
}
