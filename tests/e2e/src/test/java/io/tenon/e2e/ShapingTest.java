package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Conditions, derived columns, zones and totals. */
final class ShapingTest extends Workspace {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "type=charge | 1 3",
        "type:nocase=CHARGE | 1 3",
        "type!=refund | 1 3 4",
        "type= | 4",
        "type!= | 1 2 3",
        "type<d | 1 3",
        "type matches ^re | 2",
        "type:nocase matches RGE$ | 1 3",
        "type matches .* | 1 2 3",
        "sum>=9 | 3 4",
        "sum>5,5 | 3 4",
        "sum<=-5.00 | 2",
        "sum=1.200 | 3",
        "sum!=5 | 2 3 4",
        "day>2026-02-01 | 3",
        "day<=01.02.2026 | 1 2",
        "day!=31.01.2026 | 2 3 4",
        "day>='2026-02-01' | 2 3",
        "sum>\"100\" | 3",
        "code=007 | 1",
        "code=7 | 1 2",
        "code=\"7\" | 2",
        "code matches ^\\d{3}$ | 1 3",
        "code matches 8 | 3"
      })
  void aConditionLetsThrough(String condition, String ids) throws IOException {
    write(
        "a.csv",
        "id;type;sum;day;code / 1;charge;5,00;31.01.2026;007 / 2;refund;-5,00;01.02.2026;7 /"
            + " 3;charge;1.200,00;02.02.2026;080 / 4;;9,00;;");

    tenon(words("sort ./a.csv --by id --footer 0 --select id --where", condition))
        .prints("id / " + ids.replace(" ", " / "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "v==1 | is not one",
        "v<>1 | is not one",
        "v>1 and v<5 | is not one",
        "v>1,v<5 | is not one",
        "v | is not COLUMN OP VALUE",
        "v< | needs a value",
        "v matches ( | RE2",
        "v:num matches 1 | only :nocase",
        "v>$1 | has a currency",
        "v:num=x | does not fit",
        "v>x | numbers as text",
        "v=k | two columns",
        "d>=2026-04 | whole date",
        "d=2026-04 | whole date",
        "w=1 | no column 'w'"
      })
  void aWrongConditionIsRefused(String condition, String message) throws IOException {
    write("a.csv", "k,v,d / a,1,2026-04-01");
    tenon(words("sort ./a.csv --by k --where", condition)).isRefused(message);
  }

  @Test
  void theSummarySaysHowADoubtfulValueWasRead() throws IOException {
    write("a.csv", "k;v;w / a;1.000,00;r10 / b;2,50;r6");

    tenon("sort ./a.csv --by k --select k --where v>=1.000")
        .prints("k / a")
        .says("read '1.000' in --where as 1000");
    tenon("sort ./a.csv --by k --select k --where w>r5")
        .prints("k / b")
        .says("read 'r5' in --where as text");
  }

  @Test
  void aValueIsReadAsItsColumnIsEvenIfThatStartsEmpty() throws IOException {
    String[] days = {"03/04/2026", "25/03/2026"};
    writeText(
        "a.csv", Csv.generate("k,d,v", 5002, i -> i + "," + (i < 5000 ? "" : days[i % 2]) + ",1"));
    write("iso.csv", "k,d / 1,2026-03-04");

    tenon("sort ./a.csv --by k --select k --where d>=01/04/2026")
        .prints("k / 5000")
        .says("as 2026-04-01");
    tenon("sort ./iso.csv --by k --where d>=01/04/2026").fails("more than one reading");
  }

  @Test
  void computedNumbersFollowTheDecimalCommaOfTheirColumns() throws IOException {
    write("a.csv", "k|a|b / 1|1.500,00|1,00 / 2|2,50|");
    write("b.csv", "k|a|b / 1||1.200 / 2|1.100,50|");

    tenon("sort ./a.csv --by k --derive p=abs(a) --where p>=1.000 --select p")
        .prints("p / 1500.00")
        .says("wrote 'p' with a decimal point");
    tenon("sort ./b.csv --by k --footer 0 --derive p=minus(a,b)").fails("'1.200'", "--decimal");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 20_000})
  void aConditionChoosesOneCurrency(int firstDollar) throws IOException {
    writeText(
        "a.csv",
        Csv.generate(
            "k,cur,v", firstDollar + 2, i -> i + (i == firstDollar ? ",USD,$1.50" : ",EUR,€2.50")));
    String near = "reconcile ./a.csv ./a.csv --derive p=abs(v) --rule k,v:num~1,p";

    assertThat(tenon(near + " --where cur=EUR").table().rows()).hasSize(firstDollar + 1);
    tenon(near + " --where cur=USD --select k").prints("k / " + firstDollar);
    tenon(near + " --where k>=0").fails("one currency", "--where");
    tenon(near + " --where cur=EUR --total v").fails("one currency", "partition");
  }

  @Test
  void aMergeJoinFiltersAndAddsUp() throws IOException {
    writeText("l.csv", Csv.generate("k,v", 100, i -> i / 2 + "," + i));
    writeText("r.csv", Csv.generate("k,v", 100, i -> i + ",0.5"));

    tenon(
            "join ./l.csv ./r.csv --on k:num --strategy merge --split-size 50 --left-where v>=10"
                + " --total v")
        .succeeds()
        .says(
            "4,950: 4,905 matched, 0 unmatched, 45 filtered", "50.0: 22.5 matched, 27.5 unmatched");
  }

  @Test
  void aWorkbookHasTheSumsAndComputedNumbers() throws IOException {
    write("l.csv", "k;v / a;-1,234 / b;2,5");

    tenon(
            "sort ./l.csv --by k --limit 1 --derive w=abs(v) --select k,w --total v -o"
                + " ./o.xlsx#Kept --dropped ./o.xlsx#Rest")
        .succeeds();

    tenon("sort ./o.xlsx#Kept --by k --where w<2").prints("k,w / a,1.234");
    assertThat(
            tenon("sort ./o.xlsx#Summary --header 0 --skip 0 --footer 0 --by 1:text")
                .succeeds()
                .out())
        .contains("Sorted,1,-1.234", "Dropped as surplus,1,2.500", "All rows read,2,1.266");
  }

  @Test
  void filteredRowsNeitherTypeAKeyNorAreBad() throws IOException {
    write("a.csv", "kind,v / n,10 / t,pear 1 / t,plum 2 / n,9 / t,fig 3");

    tenon("sort ./a.csv --by v --where kind=n")
        .prints("kind,v / n,9 / n,10")
        .says("2 used, 3 filtered");
    tenon("sort ./a.csv --by v --types v:int --where v>9 --where kind=n").prints("kind,v / n,10");
    tenon("sort ./a.csv --by v --where v>9").fails("line 3", "'pear 1'", ":text");
    tenon("sort ./a.csv --by kind --where kind=n --total v").fails("line 3", "not a number");
  }

  @Test
  void filteredRowsStillShowTheDecimalMark() throws IOException {
    writeText("a.csv", Csv.generate("kind|v", 30_000, i -> i < 29_999 ? "in|1.000" : "out|2,5"));

    tenon("sort ./a.csv --by kind --limit 1 --where kind=in --derive w=abs(v) --select w")
        .prints("w / 1000");
  }

  @Test
  void aSidesConditionsAddToThoseOfBoth() throws IOException {
    write("l.csv", "k,ok,v / a,y,1 / b,n,2 / c,y,3");
    write("r.csv", "k,ok / a,y / b,y / c,y");

    tenon("join ./l.csv ./r.csv --on k --where ok=y --left-where v>1 --select k").prints("k / c");
  }

  @Test
  void eachFunctionGivesItsValues() throws IOException {
    write(
        "a.csv",
        "id;t;a;b;at / 1;pay I-12, ok;1.250,50;0,5;2026-01-31T23:30-05:00 / 2;I-7;;3,00;2026-02-01"
            + " / 3;none;;;");

    tenon(
            "sort ./a.csv --by id --out-delimiter , --derive 'r=extract(t,I-(\\d+))' --derive"
                + " 'w=extract(t,\"\\d+, \\w+\")' --derive m=minus(a,b) --derive n=negate(m)"
                + " --derive s=abs(n) --derive d=day(at) --derive o=month(d) --derive f=file()"
                + " --derive 'e=extract(f,\\w+\\.csv)' --select r,w,m,n,s,d,o,e")
        .prints(
            "r,w,m,n,s,d,o,e / 12,\"12, ok\",1250.00,-1250.00,1250.00,2026-01-31,2026-01,a.csv /"
                + " 7,,-3.00,3.00,3.00,2026-02-01,2026-02,a.csv / ,,,,,,,a.csv");
  }

  @Test
  void aDerivedColumnIsWrittenOnlyWhereItIsSelected() throws IOException {
    write("l.csv", "id,t / 1,no 5 / 2,no 6 / 3,no 5");
    write("r.csv", "n,name / 5,five");
    String derive = " --left-derive 'n=extract(t,\\d+)'";

    tenon("join ./l.csv ./r.csv --on n" + derive)
        .prints("id,t,n,name / 1,no 5,5,five / 3,no 5,5,five");
    tenon("join ./l.csv ./r.csv --on n --select left.*,left.n --rejects ./lr.csv" + derive)
        .prints("id,t,n / 1,no 5,5 / 3,no 5,5");
    table("lr.csv").mustEqual("id,t / 2,no 6");
    tenon(
            "sort ./l.csv --by n --unique --select *,n --dropped ./d.csv"
                + derive.replace("left-", ""))
        .prints("id,t,n / 1,no 5,5 / 2,no 6,6");
    table("d.csv").mustEqual("id,t / 3,no 5");
    tenon("diff ./l.csv ./l.csv --on id --all --select status --derive f=file()")
        .prints("status / same / same / same");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x=sum(v) | is not NAME=FUNCTION",
        "x=minus(v) | minus(A,B)",
        "x=abs(negate(v)) | its own --derive",
        "V=abs(v) | already has",
        "x=abs(x) | derived before",
        "x=minus(v,1) | only the names"
      })
  void aWrongDerivationIsRefused(String derivation, String message) throws IOException {
    write("a.csv", "k,v / a,1");

    tenon(words("sort ./a.csv --by k --derive", derivation)).isRefused(message);
  }

  @Test
  void timesWithoutAnOffsetAreInTheZoneAndDaysStayEqual() throws IOException {
    write(
        "l.csv",
        "a,at / summer,01.07.2026 12:00 / winter,15.01.2026 12:00 / day,15.03.2026 / own,01.07.2026"
            + " 12:00 UTC");
    write(
        "r.csv",
        "b,at / 1,2026-07-01T10:00:00Z / 2,2026-01-15 11:00 / 3,2026-03-15 /"
            + " 4,2026-07-01T14:00+02:00");

    tenon("join ./l.csv ./r.csv --on 'at:date(dd.MM.yyyy)' --left-zone Europe/Berlin --select a,b")
        .prints("a,b / summer,1 / winter,2 / day,3 / own,4");
  }

  @Test
  void aZoneDecidesTheDayAndRefusesSkippedTimes() throws IOException {
    write("a.csv", "id,at / 1,2026-06-30T23:30Z / 2,2026-07-01 00:30 / 3,2026-06-30 23:59");

    tenon(
            "partition ./a.csv --zone Europe/Berlin --derive d=day(at) --method value --by d -o"
                + " ./p.csv")
        .succeeds();
    assertThat(table("p_2026-07-01.csv").column("id")).containsExactly("1", "2");
    tenon("sort ./a.csv --by at --zone Europe/Berlin --where at>=2026-07-01 --select id")
        .prints("id / 2 / 1");
    write("a.csv", "id,at / 1,2026-03-29 02:30");
    tenon("sort ./a.csv --by at:date --zone Europe/Berlin").fails("clocks of Europe/Berlin skip");
    tenon("sort ./a.csv --by at --zone Berlin").isRefused("is not a zone");
  }

  @Test
  void aSumIsExactPastTheEndOfALong() throws IOException {
    writeText("a.csv", Csv.generate("k,v", 3000, i -> "a,9999999999999999") + "b,0.10\n");

    tenon("sort ./a.csv --by k --limit 1 --total v")
        .says("adds up to 29,999,999,999,999,997,000.10: 9,999,999,999,999,999.00 used");
  }

  @Test
  void aSecondCurrencyIsFoundInTheLastRow() throws IOException {
    writeText("a.csv", Csv.generate("k,v", 30_000, i -> "a," + (i < 29_999 ? "$5.00" : "€5.00")));

    tenon("sort ./a.csv --by k --total v --bad-rows ./bad.csv -o ./out.csv")
        .fails("one currency", "$", "€");
  }

  @Test
  void aTotalNeedsItsColumnOnOneSide() throws IOException {
    write("l.csv", "k,v / a,1.5");
    write("r.csv", "k,name / a,x");

    tenon("join ./l.csv ./r.csv --on k --total v")
        .succeeds()
        .says("adds up to 1.5", "r.csv has no column 'v'");
    tenon("join ./l.csv ./r.csv --on k --total v=v").isRefused("r.csv has no column 'v'");
    tenon("join ./l.csv ./r.csv --on k --total w").isRefused("no column 'w'");
  }
}
