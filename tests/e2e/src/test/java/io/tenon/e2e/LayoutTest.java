package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Headers, and the lines that are no rows, are found by their structure or get a question. */
@Tag("slow")
final class LayoutTest extends Workspace {
  private static final List<String> WAYS =
      List.of("", " --split-size 5 -D tenon.tasks.isolated=true");
  private static final String STATEMENT =
      "day,text,sum / 2024-03-20,a,-45.10 / 2024-03-14,b,500.00 / 2024-03-11,c,7.00";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          2,b / 1,a                                        => --by 1                     => 1,a / 2,b
          id,2019,2020 / 2,5,6 / 1,7,8                     => --by 1                     => id,2019,2020 / 1,7,8 / 2,5,6
          town,2024-01-31 / b,6 / a,8                      => --by 1                     => town,2024-01-31 / a,8 / b,6
          Made by us,Lot 4, 11 May / w,l / 40,9 / 39,8     => --by 1                     => w,l / 39,8 / 40,9
          By,Al, / id,name,n / 2,b,5 / 1,a,6               => --by id                    => id,name,n / 1,a,6 / 2,b,5
          `# 5" disks,"new / # a, b / k,v / 2,b / 1,a`     => --by k                     => k,v / 1,a / 2,b
          `##x=1 / #k,v / 2,b / 1,a`                       => --by 1                     => `#k,v / 1,a / 2,b`
          `# note / 2,b / 1,a`                             => --by 1                     => 1,a / 2,b
          `#f00,2 / #0f0,1`                                => --by 2                     => `#0f0,1 / #f00,2`
          k,v / 2,b / %"a,b / 1,a / %                      => --by k --comment %         => k,v / 1,a / 2,b
          % c / k,v / 2,b / 1,a                            => --by k --comment % --header 1 => k,v / 1,a / 2,b
          t,c / s,[C] / 2,5 / 1,7                          => --by t --skip 1            => t,c / 1,7 / 2,5
          track x / b,5 / a,1                              => --by 1 --header 0 --skip 1 => a,1 / b,5
          x,y / r1,5,7 / r2,3,9                            => --by x --row-names         => ,x,y / r2,3,9 / r1,5,7
          k,v / 3,c / "k","v" / 1,a                        => --by k                     => k,v / 1,a / 3,c
          Stock / k,v / 3,c / Stock / k,v / 1,a            => --by k                     => k,v / 1,a / 3,c
          k,n / b,2 / a,1 / c,3 / d,N/A                    => --by n:desc                => k,n / c,3 / b,2 / a,1 / d,N/A
          k,n,m / a,1,2 / b,-,3 / c,3,4 / d,4,5 / e,-,-    => --by k                     => k,n,m / a,1,2 / b,-,3 / c,3,4 / d,4,5 / e,-,-
          k,n /  / b,2 /  / c,N/A /  / a,1 /  / d,5        => --by k                     => k,n / a,1 / b,2 / c,N/A / d,5
          id#town#zip / 10#Leeds#LS1 / 9#York#YO1          => --by 1                     => id#town#zip / 9#York#YO1 / 10#Leeds#LS1
          Tree name / Red oak / Black elm                  => --by 1 --header 1          => Tree name / Black elm / Red oak
          k,v / 2,"a \\"b\\"" / 1,c                        => --by k                     => k,v / 1,c / 2,"a ""b""\"
          "k",27" / 2,5" disk / 1, "x,y"                   => --by k                     => "k",27" / 1, "x,y" / 2,5" disk
          k||v / 2||5" disk / 1||a                         => --by k --delimiter ||      => k||v / 1||a / 2||5" disk
          k,v / 2,"x / 1,y"                                => --by k --quote none        => k,v / 1,y" / 2,"x
          k,v / 2,"x / 1,y                                 => --by k --quote none --out-delimiter ; => k;v / 1;y / 2;\"""x"
          k,n / ---,--- / b,2 / K,N / ---,--- / a,1       => --by k                     => k,n / a,1 / b,2
          t,c / s,C / 2,5 / 3,6 / t,c / s,C / 1,7          => --by t --skip 1            => t,c / 1,7 / 2,5 / 3,6
          UK, / k,v / b,x / UK, / a,y                      => --by k --header 2          => k,v / UK, / a,y / b,x
          k,n,m / b,NA,NA / a,1,2 / c,3,4 / d,5,6          => --by k                     => k,n,m / a,1,2 / b,NA,NA / c,3,4 / d,5,6
          2,a / 1,b,5 / 3,c,6                              => --by 1 --pad-short-rows    => 1,b,5 / 2,a, / 3,c,6
          track a / hide / b;2 / a;1                       => --by 2 --header 0 --skip 2 => a;1 / b;2
          k,v / Oct 1 2024,b / Sept 3 2024,a               => --by k                     => k,v / Sept 3 2024,a / Oct 1 2024,b
          k,v / 24/12/21,b / 03/01/21,a                    => --by k                     => k,v / 03/01/21,a / 24/12/21,b
          Title / k,v / 2,b / 1,a                          => --by k --keep-preamble         => Title / k,v / 1,a / 2,b
          Spend over 25,000 /  / k|v / 2|b / 1|a            => --by 1                     => k|v / 1|a / 2|b
          Name:;Ash / Sum:;1,00 / k;v / 2;b / 1;a           => --by 1                     => k;v / 1;a / 2;b
          'k','v' / 'c','d' / 'a','b'                      => --by k                     => k,v / "a","b" / "c","d"

          k,v / 2,'5191230567984561' / 1,'5191230567984562' => --by k                    => k,v / 1,'5191230567984562' / 2,'5191230567984561'
          SKU-9,open / SKU-1,shut / SKU-5,open             => --by 1                     => SKU-1,shut / SKU-5,open / SKU-9,open
          ftp://c.example,up / ftp://a.example,down / ftp://b.example,up => --by 1       => ftp://a.example,down / ftp://b.example,up / ftp://c.example,up
          b;12,50;3,00 / a;7,25;1,10                       => --by 2                     => a;7,25;1,10 / b;12,50;3,00
          k,a,b,c / 2,x,4,y / 1,x,2,y / 3,x,5,y / 4,,,     => --by k                     => k,a,b,c / 1,x,2,y / 2,x,4,y / 3,x,5,y / 4,,,
          k,n / 2,5 / 1,7 / This list is given for information only. => --by k           => k,n / 1,7 / 2,5
          k,v / b,x / a,y /  / Prices may change and no liability is accepted. / Ask us for the current terms => --by k --header 1 => k,v / a,y / b,x
          k,v / 2,"Oak" inn / 1,a                          => --by k                     => k,v / 1,a / 2,"Oak" inn
          """)
  void isReadRightly(String file, String options, String lines) throws IOException {
    write("a.csv", file);
    for (String way : WAYS) {
      tenon("sort ./a.csv " + options + way).printsExactly(Csv.lines(lines));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          town,2019,2020 / a,5,6 / b,7,8                   => --header 1
          a@x.example / b@x.example                        => --header 0
          1,a,missing / 2,b,5 / 3,c,6                      => --header 0
          track x / b,5 / a,1                              => --header 0 --skip 1
          x,y / r1,5,7 / r2,3,9                            => --row-names
          `#name,town / bo,Paris / al,Rome`                => --header 1
          id,name / 2,Elm,x / 1,Ash,y / 3,Oak,z            => --cut-long-rows to leave the last fields out (first row id: '2'
          id|name|n / 2|b|20 / 1|a|10 / TRAILER|2|30       => --footer 1
          $ / Total,462.90                                 => --footer 1
          day,text,n / ,Opening balance,5 / 2024-01-01,a,1 / 2024-01-02,b,2 => --skip 1
          k,text,n / R1,a,1 / R2,b,2 / ,Subtotal,3 / R3,c,4 / R4,d,5 => --where 'text!=Subtotal'
          price / 1,50 / 2,75 / 3,10                       => give --delimiter '\\t' --header 1
          $ / 2024-03-31,Closing balance,461.90            => --footer 1
          $ / 2024-03-31,Total,461.90                      => --footer 1
          shop,n / A,1 / B,2 / All,3                       => --footer 1
          $ / Subtotal,,461.90 / 2024-04-01,d,1 / 2024-04-02,e,2 => --where
          H|20240331|1 / D|1|10 / D|2|20 / D|3|30 / T|3|60 => --skip 1
          k;v;n / 1;Rent;10 / 2;";20 / 3;";30 / 4;Gym;40   => --quote none
          2024-03-12,Ash, J,-5 / 2024-03-13,b,1 / 2024-03-14,c,2 => line 1: the row has 4
          $ / 2024-03-21,Fee                               => give --pad-short-rows
          k,v / a,x / b,y / c,z / d,w / e,u /  / Note: all is provisional, and may change => --footer 1
          Item,,Sum / Opening,,1 / Credits,,2 / Debits,,3 / Closing,,4 /  / $ => --header 7
          tree / Oak / Elm / Ash / Yew /  / Source: the register of trees => --footer 1
          Made by,Town / the lab,Leeds /  / tree,kind / Oak,wood / Elm,wood => --header 4
          Red,,Old vine,half / Red,,New vine,full / Loire,2007,Sec,3 / Alsace,2009,Sec,4 => --header 0
          k,n / a,1 / b,2 / c,3 /  / Figures are provisional, => --footer 1
          $ / Saldo,,1 /  / Errors and omissions are excepted. => --footer 2
          $ /  / Total of all rows shown                   => --footer 1
          k,note / 1,first / 2,one line / and the rest of its text => --footer 1
          k,v / 1,'a' / 2,'b'                              => --quote "'"
          a,b / x,y / z,w /  / k,v,n / 1,a,5 / 2,b,6 / 3,c,7 => --header 5
          t,c,f / ,[C],[l/s] / 1,2,3 / 4,5,6 / 7,8,9       => --skip 1
          $ / Saldo,,462.90                                => --footer 1
          $ /  / Razem,,1 / Uwagi,,                        => --footer 2
          $ /  / when,what,much / 2024-01-01,x,1           => line 6
          $ /  / region,sales / north,15 / south,5         => --footer 3
          $ / Saldo,,1 / day,text,sum / 2024-01-01,x,1     => line 5
          $ / sum,text,day / 1,x,2024-01-01                => another order
          $ / # late note / 2024-01-01,x,1                 => --comment '#'
          a,b / g1,x,y / g2,1,2 / g3,3,4 / g4,5,6          => --row-names
          "a" "b" / "g 1" 1 2 / "g 2" 3 4 / "g 3" 5 6      => --row-names
          al,NA / bo,3 / cy,1 / di,7                       => --header 0
          a.jpg,cat / b.jpg,dog / c.jpg,fox                => --header 0
          0f8fad5b-d9cb-469f / 7c9e6679-7425-40de          => --header 0
          ,400,410,420 / s2,1,2,3 / s1,4,5,6               => --header 1
          k,n / x,3 / y,10 / z,4 / Total,17 / Printed,     => --footer 2
          $ /  / ,Closing balance,461.90                   => --footer 1
          k#v / a#b / c#d                                  => --delimiter '#'
          k|v|n / 1|"a|x / 2|b|y / 3|c"|z                  => --quote none
          """)
  void isAQuestion(String file, String remedy) throws IOException {
    write("a.csv", file.replace("$", STATEMENT));
    tenon("partition ./a.csv --parts 1 -o ./p.csv").fails("a.csv", remedy);
    tenon("partition ./a.csv --parts 1 -o ./p.csv --split-size 40").fails("a.csv", remedy);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Oak,city,unknown / Ash,town,100 / Elm,town,50",
        "Ash,town,100 / Elm,town,50 / Oak,city,unknown / Yew,town,5"
      })
  void aMistypedKeyMakesNoHeaderOfARow(String rows) throws IOException {
    write("a.csv", "name,kind,size / " + rows);
    tenon("sort ./a.csv --by city").isRefused("'kind'");
  }

  @Test
  void aFooterIsAdvisedOnlyIfEveryFileHasIt() throws IOException {
    write("in/a.csv", "k,n / x,3 / y,10 / Total,13");
    write("in/b.csv", "k,n / q,3 / r,1");
    assertThat(tenon("sort ./in --by n").fails("a.csv", "--where 'k!=Total'").err())
        .doesNotContain("--footer 1");
    write("in/b.csv", "k,n / q,3 / Total,3");
    tenon("sort ./in --by n").fails("--footer 1");
    tenon("sort ./in --by n --footer 1").prints("k,n / x,3 / q,3 / y,10");
  }

  @Test
  void aFooterDoesNotHideTheTotalsOfJoinedFiles() throws IOException {
    write("a.csv", "k,n / x,3 / y,10 / Total,13 / k,n / q,3 / Total,3");
    tenon("sort ./a.csv --by n --footer 1").fails("line 4", "joined");
  }

  @Test
  void skipIsNotTakenToCountFromTheTop() throws IOException {
    write("a.csv", "Title / k,v / 2,b / 1,a");
    tenon("sort ./a.csv --by k --skip 1").fails("--header 2");
  }

  @Test
  void everyLineIsCounted() throws IOException {
    write("a.csv", "Title /  / k,v / ,cm / 2,b / %c /  / k,v / 3,c,d / 1,a /  / End");
    for (String way : WAYS) {
      tenon(
              "sort ./a.csv --by k --header 3 --skip 1 --footer 1 --comment % --bad-rows ./bad.csv"
                  + " --overwrite --stats ./stats.json"
                  + way)
          .prints("k,v / 1,a / 2,b")
          .says("skipped 5 other lines");
      assertThat(stats().inputs()).containsExactly(new Stats.Input("input", 6, 2, 0, 1, 3, 5));
    }
  }

  @Test
  void noticesAreInTheStatisticsEvenWhenQuiet() throws IOException {
    write("a.csv", "2,b / 1,a");
    assertThat(tenon("sort ./a.csv --by 1 --quiet --stats ./stats.json").succeeds().err())
        .isEmpty();
    assertThat(String.join("\n", stats().notices()))
        .contains("has no header", "compared '1' as numbers");
  }

  @Test
  void aSortInPlaceKeepsAnyNumberOfCommentLines() throws IOException {
    String comments = Csv.generate("##format=1", 20_000, i -> "##contig=<ID=c" + i + ",\"n=1>");
    writeText("a.vcf", comments + "#CHROM\tPOS\n1\t30\n1\t4\n");
    tenon("sort ./a.vcf --by POS -o ./a.vcf --overwrite").succeeds();
    assertThat(text("a.vcf")).isEqualTo(comments + "#CHROM\tPOS\n1\t4\n1\t30\n");
  }

  @Test
  void anUnnamedColumnThatIsFirstUsedLateIsAColumn() throws IOException {
    byte[] piped =
        (Csv.generate("id,item,,", 3000, i -> i + ",saw,,") + "-1,saw,,late\n").getBytes(UTF_8);
    assertThat(tenonReading(piped, "sort - --by id").succeeds().out())
        .startsWith("id,item,,\n-1,saw,,late\n0,saw,,\n");
  }

  @Test
  void aTableBelowALongTitleIsNotTakenForOneColumn() throws IOException {
    writeText(
        "a.csv",
        Csv.generate("Notes", 300, i -> "note") + Csv.generate("k;v", 1000, i -> i + ";x"));
    tenon("partition ./a.csv --parts 1 -o ./p.csv").fails("--header");
    tenon("partition ./a.csv --parts 1 -o ./p.csv --header 302")
        .succeeds()
        .says("wrote 1,000 rows");
  }

  @Test
  void theExtensionBreaksATie() throws IOException {
    writeText("a.tsv", "unit,geo\tn\nPC,BE\t10\nPC,AT\t7\n");
    tenon("sort ./a.tsv --by n").printsExactly("unit,geo\tn\nPC,AT\t7\nPC,BE\t10\n");
  }

  @Test
  void aByteOrderMarkWhereFilesWereJoinedIsNoPartOfAKey() throws IOException {
    writeText("a.csv", "\ufeff2,b\n\ufeff\"1\",a\n");
    tenon("sort ./a.csv --by 1:num").printsExactly("\"1\",a\n2,b\n");
  }

  @Test
  void adviceInAJoinNamesTheSidesOption() throws IOException {
    write("l.csv", "mail,day / a@x.example,03/04/2021 / b@x.example,04/03/2021");
    write("r.csv", "a@x.example / c@x.example");
    tenon("join ./l.csv ./r.csv --on mail=1").fails("--right-header 0");
    tenon("join ./l.csv ./r.csv --on mail=1 --right-header 0 --mode anti")
        .prints("mail,day / b@x.example,04/03/2021");
    tenon("join ./l.csv ./l.csv --on day:date").fails("--left-types 'day:date(dd/MM/yyyy)'");
    tenon(
            "join ./l.csv ./l.csv --on day --select left.mail,right.mail --left-types"
                + " day:date(dd/MM/yyyy) --right-types day:date(MM/dd/yyyy)")
        .printsInAnyOrder("mail,mail_right / a@x.example,b@x.example / b@x.example,a@x.example");
  }

  @Test
  void aDumpedNullMatchesNothing() throws IOException {
    write("l.csv", "id,boss / 1,\\N / 2,7");
    write("r.csv", "boss,team / \\N,none / 7,ops");
    tenon("join ./l.csv ./r.csv --on boss --left-types boss:int").prints("id,boss,team / 2,7,ops");
    tenon("join ./l.csv ./r.csv --on boss").prints("id,boss,team / 2,7,ops");
  }

  @Test
  void aMergeJoinTriesTheOtherOrderThatItsSampleAllows() throws IOException {
    // Only the last two keys show that this is the order of text.
    writeText("a.csv", Csv.generate("k,v", 60_000, i -> (100_000 + i) + ",x") + "9,x\n");
    tenon("join ./a.csv ./a.csv --on k --strategy merge --mode semi -o ./out.csv")
        .succeeds()
        .says("wrote 60,001 rows");
  }

  @Test
  void proseBelowTheTableIsQuotedUnlessTheFooterIsGiven() throws IOException {
    write("a.csv", STATEMENT + " /  / This statement is no advice.");
    for (String way : WAYS) {
      tenon("sort ./a.csv --by sum" + way)
          .succeeds()
          .says("read 4 rows", "'This statement is no advice.'");
    }
    tenon("sort ./a.csv --by sum --footer 0").fails("line 6");
    write("a.csv", STATEMENT + " / This statement is no advice. / 2024-01-01,x,1");
    tenon("sort ./a.csv --by sum").fails("line 5");
  }

  @Test
  void anOptionThatLeadsToTheSameLineAgainIsNotOffered() throws IOException {
    write("a.csv", STATEMENT + " / Total,462.90");
    assertThat(tenon("sort ./a.csv --by sum").fails("--footer 1").err()).doesNotContain("--pad");
  }

  @Test
  void oneRunAsksAboutBothInputs() throws IOException {
    write("l.csv", "k,n,day / x,3,01/02/2024 / y,4,02/01/2024 / z,1,03/01/2024 / Total,8,");
    write("r.csv", "k,day / a,2024-01-01 / b,2024-01-02 / (2 rows)");
    tenon("join ./l.csv ./r.csv --on day:date")
        .fails("--left-footer 1", "--right-footer 1", "--left-types", "tenon describe");
  }

  @Test
  void describeTakesTheFirstAnswerAndPinsIt() throws IOException {
    write("a.csv", STATEMENT + " / Total,462.90");
    tenon("describe ./a.csv").succeeds().says("took --footer 1", "to pin this reading: --footer 1");
  }

  @Test
  void aLaterPartWithoutAHeaderIsAllRows() throws IOException {
    write("in/part-0", "id,v / 2,b / 1,a");
    write("in/part-1", "4,d / 3,c");
    tenon("sort ./in --by id").prints("id,v / 1,a / 2,b / 3,c / 4,d");

    write("in/part-1", "key,w / 4,d / 3,c");
    assertThat(tenon("sort ./in --by id").fails("--union").err()).doesNotContain("--header 0");
  }

  @Test
  void aNoteAmongTheFilesIsNamed() throws IOException {
    write("in/data.csv", "k,v / 2,b / 1,a");
    write("in/README.txt", "Exported for the audit. / See the site.");
    tenon("sort ./in --by k").fails("README.txt seems to be a note", "data.csv");
  }

  @Test
  void subtotalsAndATotalAreAskedAboutTogether() throws IOException {
    String day = "2024-03-01,x,1 / 2024-03-02,y,1 / Subtotal,,2";
    write("a.csv", "day,text,n / " + day + " / " + day + " / Total,,4");
    tenon("cat ./a.csv").fails("give --footer 2", "--where 'day!=Subtotal'");
    tenon("cat ./a.csv --footer 2 --where day!=Subtotal").succeeds().says("wrote 4 rows");
  }

  @Test
  void aRowWithOneBadValueIsNotTakenForATitle() throws IOException {
    write("a.csv", "k,n / a,100 CR / b,7 / c,8 / d,9");
    assertThat(tenon("cat ./a.csv --types n:decimal").fails("line 2").err())
        .doesNotContain("--skip");
  }
}
