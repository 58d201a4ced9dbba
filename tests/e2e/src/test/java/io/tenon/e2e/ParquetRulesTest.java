package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Parquet's types and nulls mean to the commands, and what is refused. */
final class ParquetRulesTest extends ParquetFiles {
  private void saveStrings(String name, String values) throws IOException {
    save(
        name,
        "SELECT generate_subscripts(a, 1) AS id, unnest(a) AS s FROM (SELECT [%s] AS a)"
            .formatted(values));
  }

  private void saveNested() throws IOException {
    save(
        "a.parquet",
        "SELECT [i, 2] AS tags, i AS id, {x: i, y: [MAP {'k': 1}]} AS deep, 'n' || i AS name"
            + " FROM range(1, 3) t(i)");
    write("b.csv", "id,w / 1,x / 5,y");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cat ./a.parquet",
        "sort ./a.parquet --by tags --select id",
        "cat ./a.parquet --where tags= --select id",
        "join ./a.parquet ./b.csv --on id --select name --rejects ./r.csv",
        "diff ./a.parquet ./a.parquet --on id"
      })
  void aNestedColumnThatIsUsedIsRefusedByName(String command) throws IOException {
    saveNested();

    tenon(command + " -o ./o.csv").stops("a.parquet", "tags", "--select id,name");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sort ./a.parquet --by id:desc --select name --bad-rows ./bad.csv | name / n2 / n1
          join ./b.csv ./a.parquet --on id --mode semi | id,w / 1,x
          join ./a.parquet ./b.csv --on id --select name,w --report ./r.html | name,w / n1,x
          join ./a.parquet ./b.csv --on id --select w --rejects ./r.csv --rejects-select name | w / x
          join ./a.parquet ./b.csv --on id --select w --rejects ./r.tsv --rejects-select name | w / x
          diff ./a.parquet ./a.parquet --on id --ignore tags,deep --all --select status | status / same / same
          diff ./a.parquet ./a.parquet --on id --ignore tags,deep --cells | status,id,column,left,right
          reconcile ./a.parquet ./b.csv --rule id --select name,w | name,w / n1,x
          """)
  void aNestedColumnThatNothingUsesDoesNoHarm(String command, String rows) throws IOException {
    saveNested();

    tenon(command).prints(rows);
  }

  @Test
  void bytesThatAreNoTextAreAQuestionThatHexAnswers() throws IOException {
    save(
        "a.parquet",
        "FROM (VALUES (1, 'ok'::BLOB), (2, '\\xFF\\x00'), (3, ''), (4, NULL)) t(id, b)");

    tenon("cat ./a.parquet -o ./o.csv").fails("a.parquet", "UTF-8", "--hex b", "--select");
    tenon("cat ./a.parquet --select id").prints("id / 1 / 2 / 3 / 4");
    tenon("cat ./a.parquet --hex b").printsExactly("id,b\n1,6f6b\n2,ff00\n3,\"\"\n4,\n");
    tenon("cat ./a.parquet --hex id").isRefused("--hex", "int32");
    tenon("cat ./a.parquet --hex b -o ./o.parquet").succeeds();
    mustBeAlike("FROM './o.parquet'", "FROM './a.parquet'");
  }

  @Test
  void aReportOfADiffShowsTheIgnoredColumnsThatItCanRead() throws IOException {
    save("a.parquet", "SELECT 1 AS id, 2 AS v, 'shown' AS s, '\\xFF'::BLOB AS b, [1] AS tags");
    write("b.csv", "id,v / 5,2");

    tenon("diff ./a.parquet ./b.csv --on id --compare v --select status --report ./r.html")
        .prints("status / left-only / right-only");

    assertThat(text("r.html")).contains(">shown<");
  }

  @Test
  void halvesOfACharacterInTwoValuesAreNoText() throws IOException {
    save("a.parquet", "SELECT unnest(['\\xC3'::BLOB, '\\xA9']) AS b");

    tenon("cat ./a.parquet -o ./o.csv").fails("--hex b");
  }

  @Test
  void anyStringSurvivesAShuffle() throws IOException {
    saveStrings(
        "a.parquet",
        "chr(65279) || 'x', chr(65535), chr(65533), chr(0), chr(26), chr(13), 'a' || chr(10), '\"',"
            + " ',', ' ', '', NULL, '\\N', '\"\"', '\\'");

    tenon("sort ./a.parquet --by id:desc --select s,id -o ./o.parquet").succeeds();

    mustBeAlike("SELECT id, s FROM './o.parquet'", "FROM './a.parquet'");
  }

  @Test
  void nullTheEmptyStringAndBackslashNAreWrittenApart() throws IOException {
    saveStrings("a.parquet", "NULL, '', '\\N'");

    tenon("cat ./a.parquet").printsExactly("id,s\n1,\n2,\"\"\n3,\"\\N\"\n");
    tenon("cat ./a.parquet --out-null NULL").printsExactly("id,s\n1,NULL\n2,\"\"\n3,\"\\N\"\n");
    tenon("cat ./a.parquet --quote-all --out-null=")
        .printsExactly("\"id\",\"s\"\n\"1\",\n\"2\",\"\"\n\"3\",\"\\N\"\n");
  }

  @Test
  void backslashNIsAValueInKeysAndConditions() throws IOException {
    saveStrings("a.parquet", "NULL, '\\N', 'z', 'A'");

    tenon("join ./a.parquet ./a.parquet --on s --select left.id,right.id --keep-order")
        .prints("id,id_right / 2,2 / 3,3 / 4,4");
    tenon("sort ./a.parquet --by s --select id").prints("id / 4 / 2 / 3 / 1");
    tenon("cat ./a.parquet --where s= --select id").prints("id / 1");
    tenon("cat ./a.parquet --where s=\\N --select id").prints("id / 2");
    tenon("cat ./a.parquet --null \\N --where s= --select id").prints("id / 1 / 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --quote-all", " --out-null NULL", " --out-delimiter ,"})
  void aDiffOfTwoParquetInputsTellsNullFromEmpty(String dialect) throws IOException {
    saveStrings("a.parquet", "NULL, '', '\\N', NULL, '', '\\N'");
    saveStrings("b.parquet", "NULL, '', '\\N', '', '\\N', NULL");
    String diff = "diff ./a.parquet ./b.parquet" + dialect;

    tenon(diff + " --on id --select status,id")
        .prints("status,id / changed,4 / changed,5 / changed,6");
    assertThat(tenon(diff).table().column("id"))
        .containsExactlyInAnyOrder("4", "4", "5", "5", "6", "6");
  }

  @Test
  void theCellsOfADiffShowNullAndEmptyApart() throws IOException {
    saveStrings("a.parquet", "NULL, '', '\\N'");
    saveStrings("b.parquet", "'', '\\N', NULL");
    String diff = "diff ./a.parquet ./b.parquet --on id --cells";

    tenon(diff)
        .printsExactly(
            Csv.lines(
                "status,id,column,left,right / changed,1,s,,\"\" / changed,2,s,\"\",\"\\N\""
                    + " / changed,3,s,\"\\N\","));
    tenon(diff + " -o ./o.parquet").succeeds();
    assertThat(query("SELECT \"left\", \"right\" FROM './o.parquet'"))
        .containsExactly("NULL,", ",\\N", "\\N,NULL");
  }

  @Test
  void aDiffAgainstTextComparesStoredValuesAndNotSpellings() throws IOException {
    save(
        "a.parquet",
        "SELECT i AS id, 1.5::DECIMAL(9,2) AS v, 1e3::DOUBLE AS f, TIMESTAMP '2026-03-01 12:00' AS"
            + " t, true AS b, if(i = 1, '', NULL) AS s FROM range(1, 4) t(i)");
    write(
        "b.csv",
        "id,v,f,t,b,s / 1,1.5,1000.0,2026-03-01 12:00:00,TRUE, /"
            + " 2,1.500,1e3,2026-03-01T12:00,true,\"\" / 3,1.51,1000,2026-03-01 12:00:01,false,x");

    tenon("diff ./a.parquet ./b.csv --on id --all --select status,differences")
        .prints("status,differences / same, / same, / changed,v;t;b;s");
  }

  @Test
  void aStoredTypeActsAsASchema() throws IOException {
    save(
        "a.parquet",
        "SELECT v::DOUBLE AS f, v AS s FROM unnest(['NaN', '10', '-inf', '9', NULL]) t(v)");

    tenon("sort ./a.parquet --by f --select s,f")
        .prints("s,f / -inf,-Infinity / 9,9 / 10,10 / NaN,NaN / ,");
    tenon("sort ./a.parquet --by s --select s --limit 3").prints("s / -inf / 10 / 9");
    tenon("join ./a.parquet ./a.parquet --on f --select f --keep-order")
        .prints("f / NaN / 10 / -Infinity / 9");
  }

  @Test
  void filesAreAlignedByNameAndFoldersGiveColumns() throws IOException {
    save("in/zone=07/a.parquet", "SELECT 1 AS id, 'x' AS s");
    save("in/zone=8/b", "SELECT 'y' AS s, 2 AS id");
    writeText("in/_SUCCESS", "");

    tenon("cat ./in").prints("id,s,zone / 1,x,07 / 2,y,8");
    tenon("sort ./in --by zone:desc --select id").prints("id / 2 / 1");
  }

  @Test
  void filesWhoseTypesDifferNeedOneType() throws IOException {
    save("in/a.parquet", "SELECT 1.5::DECIMAL(4,1) AS v");
    save("in/b.parquet", "SELECT 2.25::DECIMAL(9,2) AS v");

    tenon("cat ./in")
        .fails("a.parquet", "decimal(4,1)", "b.parquet", "decimal(9,2)", "--types v:decimal");
    tenon("cat ./in --types v:decimal -o ./o.parquet").succeeds();
    assertThat(valuesOf("o.parquet", "v")).containsExactly("1.50", "2.25");
  }

  @Test
  void aUnionHasNullForWhatAFileLacks() throws IOException {
    save("in/a.parquet", "SELECT 1 AS id, 'x' AS s");
    save("in/b.parquet", "SELECT DATE '2026-03-01' AS d, 2 AS id");

    tenon("cat ./in").fails("a.parquet", "b.parquet", "--union");
    tenon("cat ./in --union -o ./o.parquet").succeeds().says("b.parquet", "lacks");
    mustBeAlike("FROM './o.parquet'", "FROM read_parquet('./in/*', union_by_name = true)");
  }

  @ParameterizedTest
  @ValueSource(strings = {"./a.parquet ./b.csv", "./b.csv ./a.parquet"})
  void anInputHasOneFormat(String files) throws IOException {
    save("a.parquet", "SELECT 1 AS id");
    write("b.csv", "id / 2");

    tenon("cat " + files + " -o ./o.csv").fails("a.parquet", "Parquet");
  }

  @Test
  void textThatStartsAndEndsAsParquetDoesIsText() throws IOException {
    writeText("a.csv", "PAR1,PAR2\n1,x\n2,PAR1");

    tenon("cat ./a.csv").prints("PAR1,PAR2 / 1,x / 2,PAR1");
  }

  @Test
  void anOptionForTextIsRefused() throws IOException {
    save("a.parquet", "SELECT 1 AS id");

    tenon("cat ./a.parquet --delimiter ; --skip 2").isRefused("Parquet", "--delimiter", "--skip");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          decimal(4,2) | 1.230    | 1.23       | 1.235
          decimal(4,2) | -99.99   | -99.99     | 100
          float        | 16777216 | 16777216.0 | 16777217
          double       | 0.1      | 0.1        | 9007199254740993
          int          | 7        | 7          | 7.5
          byte         | -128     | -128       | 128
          """)
  void aValueThatWouldBeRoundedMakesABadRow(String type, String good, String stored, String bad)
      throws IOException {
    write("a.csv", "id,v / a,%s / b,%s".formatted(good, bad));
    String cat = "cat ./a.csv --decimal . -o ./o.parquet --types v:" + type;

    tenon(cat).fails("line 3", bad, "--bad-rows");
    tenon(cat + " --bad-rows ./bad.csv").succeeds();

    assertThat(valuesOf("o.parquet", "v")).containsExactly(stored);
    assertThat(table("bad.csv").column("record")).containsExactly("b," + bad);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          decimal | 1.5        | 0.0625                        | DECIMAL(18,4) | 0.0625
          decimal | 1.5        | 12345678901234567890          | DECIMAL(38,1) | 12345678901234567890.0
          date    | 2026-03-01 | 2026-03-01T12:00:00           | TIMESTAMP     | 2026-03-01 12:00:00
          date    | 2026-03-01 | 2026-03-01T12:00:00.000000001 | TIMESTAMP_NS  | 2026-03-01 12:00:00.000000001
          """)
  void aLaterValueWidensItsColumn(
      String type, String usual, String late, String storedType, String stored) throws IOException {
    writeText("a.csv", Csv.generate("id,v", 5000, i -> i + "," + (i < 4999 ? usual : late)));

    tenon("cat ./a.csv --split-size 20k -o ./o.parquet --types v:" + type).succeeds();

    assertThat(typesOf("o.parquet")).isEqualTo("VARCHAR " + storedType);
    assertThat(valuesOf("o.parquet", "v")).hasSize(5000).endsWith(stored);
    assertThat(query("SELECT count(*) FROM './o.parquet' WHERE v = '" + usual + "'"))
        .containsExactly("4999");
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 5000})
  void amountsInSeveralCurrenciesAreNoColumnOfNumbers(int rows) throws IOException {
    writeText("a.csv", Csv.generate("id,v", rows, i -> i + (i < rows - 1 ? ",$1.50" : ",€2.50")));

    tenon("cat ./a.csv --types v:decimal -o ./o.parquet").fails("$", "€");
  }

  @ParameterizedTest
  @ValueSource(strings = {"alpha", "nocase"})
  void aTextTypeStillTellsAnEmptyStringFromNull(String type) throws IOException {
    save("a.parquet", "FROM (VALUES (1, ''), (2, NULL), (3, '')) t(id, s)");
    save("b.parquet", "FROM (VALUES (1, NULL), (2, NULL), (3, '')) t(id, s)");

    tenon("diff ./a.parquet ./b.parquet --on id --cells --as s:" + type)
        .printsExactly("status,id,column,left,right\nchanged,1,s,\"\",\n");
  }

  @Test
  void aStringThatLooksLikeNullNeedsQuotesOrAnEscape() throws IOException {
    save("a.parquet", "SELECT 1 AS id, chr(92) || 'N' AS s");

    tenon("cat ./a.parquet --out-quote none").fails("row 1", "taken for null");
  }

  @Test
  void theKeyOfAFullJoinHoldsBothSidesOrIsSaidToBeText() throws IOException {
    save("a.parquet", "SELECT 1::INT AS k, DATE '2026-01-02' AS day");
    save("t.parquet", "SELECT TIMESTAMP '2026-01-03 04:00:00' AS day");
    write("b.csv", "k / 007");
    String join =
        "join ./a.parquet ./b.csv --on k --mode full --select k --keep-order --overwrite -o"
            + " ./o.parquet";

    tenon(join + " --right-types k:long").succeeds();
    mustBeAlike("FROM './o.parquet'", "FROM (VALUES (1::BIGINT), (7::BIGINT)) t(k)");
    assertThat(tenon(join).err()).contains("'k'", "written as strings");
    tenon("cat ./o.parquet").prints("k / 1 / 007");
    tenon(
            "join ./a.parquet ./t.parquet --on day --mode full --select day --keep-order -o"
                + " ./d.parquet")
        .succeeds();
    tenon("cat ./d.parquet").prints("day / 2026-01-02T00:00:00 / 2026-01-03T04:00:00");
  }

  @Test
  void textInAnyNotationBecomesItsValue() throws IOException {
    write("a.csv", "n;x / 1.234,5;-0,0 / (7,25);0 / 0,500;-5 / 12%;1e3");

    tenon("cat ./a.csv --types n:decimal(9,2),x:double --decimal , -o ./o.parquet").succeeds();
    tenon("cat ./o.parquet").prints("n,x / 1234.50,-0 / -7.25,0 / 0.50,-5 / 0.12,1000");
  }

  @Test
  void adviceOnSpellingReadsAStoredNumberWithItsPoint() throws IOException {
    save("a.parquet", "SELECT 1 AS id, 1.234 AS v");
    write("b.csv", "id;v / 1;1.234");

    assertThat(tenon("diff ./a.parquet ./b.csv --on id --decimal ,").err())
        .contains("1 changed")
        .doesNotContain("--as");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " --quote-all",
        " --out-null NULL",
        " --out-delimiter ;",
        " --as s:text",
        " --as s:nocase"
      })
  void againstParquetOnlyABareBackslashNIsNull(String options) throws IOException {
    saveStrings("a.parquet", "'\\N', NULL, ' \\N', '\\N', NULL");
    write("b.csv", "id,s / 1,\"\\N\" / 2,\\N / 3, \\N / 4,\\N / 5,\"\\N\"");

    for (String inputs : List.of("./a.parquet ./b.csv", "./b.csv ./a.parquet")) {
      Result changes = tenon("diff " + inputs + " --on id --select id" + options);
      assertThat(changes.prints("id / 4 / 5").err()).doesNotContain("--as");
      assertThat(tenon("diff " + inputs + " --select id" + options).table().column("id"))
          .containsExactlyInAnyOrder("4", "4", "5", "5");
    }
  }

  @Test
  void aFileWithBackslashNEqualsItsExport() throws IOException {
    saveStrings("a.parquet", "'\\N', NULL, '', ' \\N', 'x'");
    tenon("cat ./a.parquet -o ./a.csv").succeeds();

    for (String key : List.of("", " --on id", " --on s", " --on s,id")) {
      tenon("diff ./a.parquet ./a.csv --max-differences 0" + key).succeeds().says("5 same");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "reduce"})
  void aQuotedBackslashNIsAKeyAgainstParquet(String strategy) throws IOException {
    saveStrings("a.parquet", "'\\N', NULL");
    write("b.csv", "n,s / quoted,\"\\N\" / bare,\\N");
    String options = " --on s --keep-order --strategy " + strategy;

    tenon("join ./a.parquet ./b.csv --select id,n" + options).prints("id,n / 1,quoted");
    tenon("join ./b.csv ./a.parquet --select id,n --nulls-match" + options)
        .prints("id,n / 1,quoted / 2,bare");
    tenon("join ./b.csv ./b.csv --select left.n" + options).prints("n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--rule s", "--rule id=n:text --rule s"})
  void aQuotedBackslashNIsAKeyInEveryRule(String rules) throws IOException {
    saveStrings("a.parquet", "'\\N', NULL");
    write("b.csv", "n,s / quoted,\"\\N\" / bare,\\N");

    tenon("reconcile ./a.parquet ./b.csv --select id,n " + rules).prints("id,n / 1,quoted");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "nocase", "loose", "text --quote-all"})
  void spacesThatATypeIgnoresLeaveTheEmptyString(String type) throws IOException {
    saveStrings("a.parquet", "' ', ' ', ' ', NULL, ' NA '");
    saveStrings("b.parquet", "'', NULL, '  ', ' ', NULL");

    Result changes =
        tenon("diff ./a.parquet ./b.parquet --on id --select id --null NA --as s:" + type);

    assertThat(changes.prints("id / 2 / 4").err()).doesNotContain("--as");
  }

  @Test
  void theAdviceOnNestedColumnsKeepsStatusAndKeys() throws IOException {
    saveNested();
    save("c.parquet", "SELECT [i] AS tags, i AS id, 'm' AS name FROM range(2, 4) t(i)");
    String diff = "diff ./a.parquet ./c.parquet";
    String join = "join ./a.parquet ./c.parquet --on id --mode full --keep-order";

    tenon(diff + " --on id -o ./o.csv").stops("--ignore tags");
    tenon(diff + " --on id --ignore tags,deep")
        .prints(
            "status,differences,id,name,name_right / left-only,,1,n1, / changed,name,2,n2,m"
                + " / right-only,,3,,m");
    tenon(diff + " --ignore tags,deep")
        .printsInAnyOrder(
            "status,id,name / left-only,1,n1 / left-only,2,n2 / right-only,2,m / right-only,3,m");
    tenon(join + " -o ./o.csv").stops("the keys by their bare names");
    tenon(join + " --select id,left.name,right.name")
        .prints("id,name,name_right / 1,n1, / 2,n2,m / 3,,m");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "cat ./a.parquet -o ./o.csv",
        "cat ./a.parquet --select s -o ./o.csv",
        "sort ./a.parquet --by s -o ./o.csv",
        "join ./a.parquet ./b.csv --on s --mode anti -o ./o.csv",
        "join ./a.parquet ./b.csv --on s -o ./j.parquet --rejects ./o.csv",
        "partition ./a.parquet --parts 1 -o ./o.csv/"
      })
  void noRowOfOneColumnBecomesABlankLine(String command) throws IOException {
    save("a.parquet", "SELECT unnest(['a', NULL, '', ' ', 'b' || chr(10) || chr(10), NULL]) AS s");
    write("b.csv", "s,n / z,1");

    tenon(command).succeeds();

    tenon("diff ./a.parquet ./o.csv --max-differences 0").succeeds().says("6 same");
  }

  @Test
  void theNullOfOneColumnIsWrittenAsAnEmptyFieldIs() throws IOException {
    save("a.parquet", "SELECT unnest(['a', NULL, '', 'b']) AS s");

    tenon("cat ./a.parquet").printsExactly("s\na\n\"\"\n\"\"\nb\n");
    tenon("cat ./a.parquet --out-null \\N").printsExactly("s\na\n\\N\n\"\"\nb\n");
    tenon("cat ./a.parquet --out-null=").printsExactly("s\na\n\n\"\"\nb\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"DATE", "TIMESTAMP"})
  void nanosecondsDoNotHoldTheKeysOfACoarserType(String type) throws IOException {
    save("a.parquet", "SELECT " + type + " '9999-12-31' AS k");
    save("b.parquet", "SELECT TIMESTAMP_NS '2026-01-03 04:00:00.000000001' AS k");

    tenon("join ./a.parquet ./b.parquet --on k --mode full --keep-order -o ./o.parquet")
        .succeeds()
        .says("written as strings");

    assertThat(String.join(" ", valuesOf("o.parquet", "k")))
        .matches("9999-12-31(T00:00:00)? 2026-01-03T04:00:00.000000001");
  }

  @Test
  void adviceOnFloatsForeseesNoBadRowThatWouldNotCome() throws IOException {
    String floats =
        "SELECT i AS id, (['%s', 'inf', '-inf', 'nan'])[i]::DOUBLE AS x FROM range(1, 5) t(i)";
    save("a.parquet", floats.formatted("0.0"));
    save("b.parquet", floats.formatted("-0.0"));
    String diff = "diff ./a.parquet ./b.parquet --on id --select id";

    assertThat(tenon(diff).prints("id / 1").err()).contains("--as x:num").doesNotContain("bad row");
    tenon(diff + " --as x:num").prints("id");
  }

  @ParameterizedTest
  @ValueSource(strings = {"NaN", "nan", "NAN"})
  void notANumberMayHaveAnyCase(String spelling) throws IOException {
    save("a.parquet", "FROM (VALUES (1, 1.5::DOUBLE), (2, 'NaN')) t(id, x)");
    write("b.csv", "id,x / 1,1.5 / 2," + spelling);

    tenon("diff ./a.parquet ./b.csv --on id").succeeds().says("2 same");
    tenon("join ./b.csv ./a.parquet --on x --select right.id --keep-order").prints("id / 1 / 2");
    tenon("cat ./a.parquet --select id --where x=" + spelling).prints("id / 2");
    tenon("diff ./a.parquet ./b.csv --on id --as x:num~0.1 --left-null NaN -o ./o.csv")
        .fails("--right-null " + spelling);
  }

  @Test
  void withoutQuotesOnlyASpelledNullDiffersFromTheEmptyString() throws IOException {
    saveStrings("a.parquet", "NULL, ''");

    tenon("cat ./a.parquet --out-quote none").printsExactly("id,s\n1,\n2,\n");
    tenon("cat ./a.parquet --out-quote none --out-null \\N").printsExactly("id,s\n1,\\N\n2,\n");
  }

  @Test
  void aResultWithoutColumnsIsRefused() throws IOException {
    writeBytes("empty.csv", new byte[0]);
    tenon("cat ./empty.csv --header 0 -o ./o.parquet").isRefused("no columns", "--schema");
  }
}
