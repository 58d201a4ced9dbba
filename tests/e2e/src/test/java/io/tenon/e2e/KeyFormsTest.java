package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Numbers and dates as people write them sort by value or get a question, and never change. */
final class KeyFormsTest extends Workspace {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          k                  | -2 < .5 < 9 < 010 < 1e3 < 2E4 < abc
          k                  | 99999999999999999998 < 99999999999999999999 < 100000000000000000000
          k                  | -1,5 < 9,25 < 10,5
          k                  | 9.5 < 1,234.5 < 10,000 < 1,000,000
          k                  | 9,5 < 1.234,5 < 10.000,25
          k                  | -$3 < $5 < $10.50 < $1,200.00
          k                  | 5 € < 10,50 € < 1 200,00 €
          k                  | -7 < (5) < 3 < 10
          k                  | USD 9 < USD 10
          k                  | 5% < 12.5% < 100%
          k --decimal ,      | 1,234 < 2 < 10,500
          k --decimal .      | 2 < 1,234 < 10,500
          k:num              | -1e400 < -1e-400 < 0 < 1e-400 < 1e400
          k                  | 1969-12-31 < 2021-03-04 < 2021-03-04T00:00:01
          k                  | 2021-03-04T12:00:00+05:00 < 2021-03-04T08:00:00Z
          k                  | 2021-03-04 09:00:00.25 < 2021-03-04 09:00:00.3
          k                  | 25/01/2021 < 01/12/2021 < 01/01/2022
          k                  | 12/25/2020 < 1/2/2021 < 1/10/2021
          k                  | 25.01.2021 < 01.12.2021
          k                  | 2021/9/30 < 2021/10/1
          k                  | 9 Jan 2021 < 10 Feb 2021 < 1 Dec 2021
          k                  | 09-Jan-2021 < 01-Feb-2021
          k                  | Jan 9, 2021 < Feb 1, 2021
          k                  | 1/25/2021 9:00 AM < 1/25/2021 1:00 PM
          k:date(MM/dd/yyyy) | 03/04/2021 < 04/03/2021
          k:date(dd/MM/yyyy) | 04/03/2021 < 03/04/2021
          k:date(HH:mm)      | 09:30 < 10:15
          k:alpha            | 10 < 9 < Z < a
          k:locale(de)       | a < ä < z
          k:locale(sv)       | a < z < ä
          k:natural          | v1.2 < v1.10 < v2
          """)
  void keysSortByValue(String by, String ascending) throws IOException {
    List<String> keys = List.of(ascending.split(" < ", -1));
    writeKeys(Lists.reverse(keys));

    assertThat(tenon("sort ./a.csv --by " + by).table().column("k")).isEqualTo(keys);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          03/04/2021 | 04/03/2021 | dd/MM/yyyy | MM/dd/yyyy
          1,234      | 2          | --decimal  | 1,234
          """)
  void twoReadingsAreAQuestion(String first, String second, String word, String otherWord)
      throws IOException {
    writeKeys(List.of(first, second));

    tenon("sort ./a.csv --by k").fails(word, otherWord);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          25/01/2021 | 01/25/2021 | date
          2021-01-25 | soon       | date
          12,5       | 1,234.5    | num
          $5         | free       | num
          """)
  void aLaterRowThatBreaksATypedKeysReadingIsBad(String usual, String late, String type)
      throws IOException {
    writeText(
        "a.csv",
        Csv.generate("v,k", 1_500, i -> Csv.line(List.of("x", i == 1_200 ? late : usual))));

    tenon("sort ./a.csv --split-size 6k --by k:" + type).fails("a.csv", "line 1202", late);
  }

  @ParameterizedTest
  @CsvSource({
    "int, -2147483648, 2147483648",
    "int, 007, 1.5",
    "long, 9223372036854775807, 9223372036854775808",
    "float, 1.5e3, 1.5f",
    "double, -1e300, 0x10",
    "decimal, 1.50, 1.5.0",
    "boolean, TRUE, maybe",
    "date, 2020-02-29, 2021-02-29",
    "date(dd/MM/yyyy), 30/04/2021, 31/04/2021"
  })
  void aSchemaChecksValuesOutsideTheKey(String type, String good, String bad) throws IOException {
    write("a.csv", "k,v / 1,%s / 2,%s / 3, / 4,NULL".formatted(good, bad));

    tenon("sort ./a.csv --by k --null NULL --bad-rows ./bad.csv --schema k,v:" + type)
        .prints("k,v / 1," + good + " / 3, / 4,NULL");

    assertThat(table("bad.csv").column("line")).containsExactly("3");
  }

  @Test
  void aStoredSchemaNamesColumnsAndTypesKeys() throws IOException {
    write("l.csv", "007,01/12/2021");
    write("r.csv", "id,name / 7,x");
    write("l.schema", "id:int,day:date(dd/MM/yyyy)");

    tenon("join ./l.csv ./r.csv --on id --left-header 0 --left-schema @./l.schema")
        .prints("id,day,name / 007,01/12/2021,x");
  }

  @Test
  void eachSideOfAJoinKeepsItsOwnSpellingOfDatesAndNumbers() throws IOException {
    write("l.csv", "day;price / 25/01/2021;12,5");
    write("r.csv", "day,price,note / 2021-01-25,12.50,same");

    tenon("join ./l.csv ./r.csv --on day:date,price:num")
        .printsExactly("day;price;note\n25/01/2021;12,5;same\n");
  }

  @Test
  void equalTypedValuesShareAPart() throws IOException {
    writeKeys(List.of("7", "007", "7.0", "7e0", "70e-1"));

    tenon("partition ./a.csv --by k:num --parts 16 -o ./out/").succeeds();

    assertThat(parts("out")).hasSize(16).filteredOn(part -> !part.rows().isEmpty()).hasSize(1);
  }

  @Test
  void theMachinesZoneAndLanguageChangeNothing() throws IOException {
    write("l.csv", "ID,at / TITLE,2021-03-28T02:30:00");
    write("r.csv", "id,at,n / title,2021-03-28T02:30:00Z,1");
    Locale locale = Locale.getDefault();
    TimeZone zone = TimeZone.getDefault();
    try {
      Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
      TimeZone.setDefault(TimeZone.getTimeZone("Europe/Berlin"));

      tenon("join ./l.csv ./r.csv --on id:nocase,at:date --mode semi -o ./out/").succeeds();
    } finally {
      Locale.setDefault(locale);
      TimeZone.setDefault(zone);
    }

    table("out/part-00000").mustEqual(table("l.csv"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          k,K     | K
          x, City | city
          2,x     | x
          x,1     | 1
          x,y     | 2
          x,a:b=c | "a:b=c"
          x,"a,b" | "a,b":num
          x,desc  | desc
          """)
  void aColumnIsFoundByNameThenLooselyThenByPosition(String header, String by) throws IOException {
    write("a.csv", header + " / a,2 / b,1");

    assertThat(tenon("sort ./a.csv --header 1 --by " + by).table().rows())
        .isEqualTo(Csv.rows("b,1 / a,2"));
  }

  private void writeKeys(List<String> keys) throws IOException {
    writeText("a.csv", Csv.generate("k,v", keys.size(), i -> Csv.line(List.of(keys.get(i), "x"))));
  }
}
