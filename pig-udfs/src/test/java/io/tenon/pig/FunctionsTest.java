package io.tenon.pig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FunctionsTest {
  private static final String LOADER = " USING io.tenon.pig.DelimitedLoader";
  private static final String STORER = " USING io.tenon.pig.DelimitedStorer";

  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir java.nio.file.Path path) {
    folder = new Folder(path);
  }

  @Test
  void peopleAreJoinedToGroupsAndStoredWithoutTheGroupIds() throws IOException {
    folder.write(
        "people.csv",
"""
id;first name;last name;group id;salary
1;Al;Sample;10;1200.50
2;Bo;Demo;20;990.00
3;Cy;Test;30;1
""");
    folder.write("groups.csv", "group id,group name\n10,Joiners\n20,Turners\n");
    folder
        .pig(
            "people = LOAD '@/people.csv'"
                + LOADER
                + "(); teams = LOAD '@/groups.csv'"
                + LOADER
                + "();"
                + "joined = JOIN people BY group_id, teams BY group_id;"
                + "kept = FOREACH joined GENERATE id, first_name, last_name, salary, group_name;"
                + "STORE kept INTO '@/out'"
                + STORER
                + "('--out-delimiter ;');")
        .succeeded();
    assertThat(folder.parts("out"))
        .containsExactly(
"""
id;first name;last name;salary;group name
1;Al;Sample;1200.50;Joiners
2;Bo;Demo;990.00;Turners
""");
  }

  @Test
  void aLimitLeavesTheFileOfBadRowsWhole() throws IOException {
    folder.write("a.csv", "k,v\n1,a\nbad\n" + "2,b\n".repeat(5000) + "bad too\n3,c\n");
    String load = "a = LOAD '@/a.csv'" + LOADER + "('--bad-rows @/bad');";

    folder
        .pig(
            load
                + "STORE a INTO '@/all'"
                + STORER
                + "();\nexec\n"
                + load
                + "one = LIMIT a 2; STORE one INTO '@/one'"
                + STORER
                + "();")
        .succeeded();

    assertThat(folder.rows("bad"))
        .extracting(row -> row.get(3))
        .containsExactly("record", "bad", "bad too");
  }

  @Test
  void loadThenStoreGivesBackTheValuesAndEachStoreHasItsHeader() throws IOException {
    String text = "order,Unit price,né,a,a\n007,,\"\",\"x,\"\"y\"\"\nz\",1e3\n";
    folder.write("my [1], x/_a.csv", text);
    folder
        .pig(
            "r = LOAD '@/my [1], x/_a.csv'"
                + LOADER
                + "(); STORE r INTO '@/all'"
                + STORER
                + "();s = FOREACH r GENERATE a_2 AS late, order_, (Unit_price IS NULL ? true :"
                + " false) AS absent, (ne == '' ? true : false) AS blank; STORE s INTO '@/some'"
                + STORER
                + "();")
        .succeeded();
    assertThat(folder.parts("all")).containsExactly(text);
    assertThat(folder.parts("some"))
        .containsExactly("late,order,absent,blank\n1e3,007,true,true\n");
  }

  @Test
  void aMissingInputIsNamed() throws IOException {
    assertThat(folder.pig("r = LOAD '@/none.csv'" + LOADER + "(); DUMP r;").failure())
        .contains("none.csv does not exist");
  }

  @Test
  void aSchemaGivesTypedValues() throws IOException {
    folder.write("a.csv", "007;1.50;25/01/2021;Y;2,5\n\\N;;;;\n");
    folder
        .pig(
            "r = LOAD '@/a.csv'"
                + LOADER
                + "('--header 0 --delimiter ; --null \\\\N --schema"
                + " \"n:int,d:decimal,day:date(dd/MM/yyyy),b:boolean,x:double\"');s = FOREACH r"
                + " GENERATE n + 1 AS n, d, day, GetMonth(day) AS month, b, x * 2 AS x; STORE s"
                + " INTO '@/out'"
                + STORER
                + "();")
        .succeeded();
    assertThat(folder.parts("out"))
        .containsExactly("n,d,day,month,b,x\n8,1.50,2021-01-25,1,true,5.0\n,,,,,\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"hash", "replicated", "skewed", "merge"})
  void prunedColumnsStayRightInEveryJoin(String strategy) throws IOException {
    folder
        .write("l.csv", "k,a\n1,\"p\n2,q\"\n2,r\n3,s\nEND\n")
        .write("r.csv", "k;unused;b\n1;7;x\n3;8;y\n");
    folder
        .pig(
            "l = LOAD '@/l.csv'"
                + LOADER
                + "('--footer 1 --split-size 6'); r = LOAD '@/r.csv'"
                + LOADER
                + "();"
                + "j = JOIN l BY k, r BY k USING '"
                + strategy
                + "'; o = FOREACH j GENERATE a, b; STORE o INTO '@/out'"
                + STORER
                + "();")
        .succeeded();
    assertThat(folder.rows("out"))
        .containsExactlyInAnyOrder(List.of("a", "b"), List.of("p\n2,q", "x"), List.of("s", "y"));
  }

  @Test
  void samplersAndCombinedSplitsSeeNoHeaderFooterOrBadRow() throws IOException {
    for (int file = 0; file < 5; file++) {
      folder.write(
          "in/" + file + ".csv", "k,v\n" + (10 - file) + ",a\nbad\n" + file + ",b\nend of file\n");
    }
    String script =
        "DEFINE key io.tenon.pig.SortKey('num:desc'); r = LOAD '@/in'"
            + LOADER
            + "('--footer 1 %s');s = ORDER (FOREACH r GENERATE k, key(k) AS tenon_order) BY"
            + " tenon_order PARALLEL 2; STORE s INTO '@/out'"
            + STORER
            + "();"
            + "t = ORDER r BY v; STORE t INTO '@/sampled'"
            + STORER
            + "();";
    assertThat(folder.pig(script.formatted("")).failure()).contains("0.csv, line 3");
    folder.pig(script.formatted("--bad-rows @/bad")).succeeded();
    assertThat(folder.rows("out"))
        .extracting(row -> row.get(0))
        .containsExactly("k", "10", "9", "8", "7", "6", "4", "3", "2", "1", "0");
    assertThat(folder.rows("sampled")).hasSize(11);
    assertThat(folder.rows("bad"))
        .hasSize(6)
        .last()
        .satisfies(row -> assertThat(row).contains(folder.path() + "/in/4.csv", "3", "bad"));
  }

  @Test
  void keyFunctionsAndThePartitionerFollowTheCommands() throws IOException {
    folder
        .write("l.csv", "k,name\n007,ACME\n,x\n8,b\n")
        .write("r.csv", "id,firm\n7.0,Acme\n,x\n")
        .write("w.csv", "word,n\niceberg,1\n");
    folder
        .pig(
            "DEFINE key io.tenon.pig.JoinKey('num,nocase'); DEFINE spelled"
                + " io.tenon.pig.HashKey('text');l = LOAD '@/l.csv'"
                + LOADER
                + "(); r = LOAD '@/r.csv'"
                + LOADER
                + "(); w = LOAD '@/w.csv'"
                + LOADER
                + "();"
                + "j = JOIN l BY key(k, name), r BY key(id, firm); STORE j INTO '@/joined'"
                + STORER
                + "();g = GROUP w BY spelled(word) PARTITION BY io.tenon.pig.HashPartitioner"
                + " PARALLEL 7;f = FOREACH g GENERATE FLATTEN(w); STORE f INTO '@/parts'"
                + STORER
                + "();")
        .succeeded();
    assertThat(folder.parts("joined")).containsExactly("k,name,id,firm\n007,ACME,7.0,Acme\n");
    assertThat(folder.parts("parts").get(1210000089 % 7)).isEqualTo("word,n\niceberg,1\n");
  }

  @Test
  void aLoaderFiltersDerivesAndKnowsItsZone() throws IOException {
    folder.write(
        "a.csv",
"""
t;Soll;Haben;at
no 12;;10,50;2026-07-01 12:00
no 13;2,00;;2026-07-02 00:30
no 14;1,00;;2026-07-03 12:00
""");
    folder
        .pig(
            "a = LOAD '@/a.csv'"
                + LOADER
                + "('--derive n=extract(t,[0-9]+) --derive paid=minus(Haben,Soll) --derive"
                + " d=day(at) --where n!=14 --types at:date --zone Europe/Berlin');b = FOREACH a"
                + " GENERATE n, paid + paid AS twice, ToString(at) AS time, GetDay(d) AS"
                + " day;STORE b INTO '@/out'"
                + STORER
                + "();")
        .succeeded();
    assertThat(folder.parts("out"))
        .containsExactly(
"""
n,twice,time,day
12,21.00,2026-07-01T12:00:00.000+02:00,1
13,-4.00,2026-07-02T00:30:00.000+02:00,2
""");
  }

  @Test
  void theEmittedJoinKeepsConditionsAndZones() throws IOException {
    folder.write("l.csv", "at,a\n2026-07-01 12:00,1\n2026-07-02,2\n2026-07-02,3\n");
    folder.write("r.csv", "at,b\n2026-07-01T10:00Z,x\n2026-07-02,y\n");
    folder
        .pig(
            folder
                .tenon(
                    "join",
                    "@/l.csv",
                    "@/r.csv",
                    "--on=at:date",
                    "--left-zone=Europe/Berlin",
                    "--left-where=a < 3",
                    "--select=a,b",
                    "-o",
                    "@/out/",
                    "--emit=pig")
                .succeeded()
                .out())
        .succeeded();
    assertThat(folder.rows("out"))
        .containsExactlyInAnyOrder(List.of("a", "b"), List.of("1", "x"), List.of("2", "y"));
  }
}
