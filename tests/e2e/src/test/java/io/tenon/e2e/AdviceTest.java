package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Advice on a column leads to the right result in one step. */
final class AdviceTest extends Workspace {
  /** The values are those of column k, and the rows are numbered from 1. */
  private void writeColumn(String values) throws IOException {
    StringBuilder text = new StringBuilder("id;k\n");
    int id = 1;
    for (String value : values.split(" / ", -1)) {
      text.append(id++).append(';').append(value).append('\n');
    }
    writeText("a.csv", text.toString());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          Oct-14 / Jan-15 / Dec-14              => --by k      => --types 'k:date(MMM-yy)'                 => 1 3 2
          Oct-14 / Jan-15 / Dec-14              => --by k:date => --types 'k:date(MMM-yy)'                 => 1 3 2
          Oct-15 / TBD / N/A / Jan-15           => --by k      => --types 'k:date(MMM-yy)' --null N/A --null TBD => 4 1 2 3
          15-JAN-24 01.30.00 PM / 15-JAN-24 10.30.00 AM => --by k => --types 'k:date(dd-MMM-yy hh.mm.ss a)' => 2 1
          3 / 2 / 1 / 4 / (2)? / x1 / N/A / 0   => --by k      => --null '(2)?' --null x1 --null N/A       => 8 3 2 1 4 5 6 7
          3 / N/A / 1 / TBD / 2                 => --by k:num  => --null N/A --null TBD                    => 3 5 1 2 4
          yes / N/A / no / TBD                  => --by k:boolean => --null N/A --null TBD                 => 3 1 2 4
          1,234 / 12                            => --by k --types k:int => --decimal .                     => 2 1
          1.234 kg / 12 kg                      => --by k      => --decimal ,                              => 2 1
          """)
  void addingWhatIsAdvisedWorks(String values, String options, String advice, String order)
      throws IOException {
    writeColumn(values);

    assertThat(tenon("sort ./a.csv " + options).fails(advice).err()).doesNotContain("PATTERN");
    assertThat(tenon("sort ./a.csv --select id " + options + " " + advice).succeeds().out())
        .isEqualTo("id\n" + order.replace(' ', '\n') + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          Oct-14 / Jan-15         => cat --types k:date,id:int => cat --types  => 'id:int,k:date(MMM-yy)'
          1 / 2.5 / 3             => cat --types k:int         => cat --types  => k:decimal --decimal .
          1 / $2 / 3              => cat --types k:int         => cat --types  => k:decimal
          1 / 300                 => cat --types k:byte        => cat --types  => k:long
          5 Okt 2014 / 6 Okt 2014 => cat --types k:date        => cat --types  => k:string
          03/04/2021 / 04/05/2021 / 2021-01-01 => sort --by k  => sort --by    => 'k:date(dd/MM/yyyy)'
          25/04/2021 / 26/04/2021 => sort --by k:date(MM/dd/yyyy):desc => sort --by => 'k:date(dd/MM/yyyy):desc'
          """)
  void replacingAnOptionAsAdvisedWorks(String values, String first, String next, String advice)
      throws IOException {
    writeColumn(values);

    tenon(first + " ./a.csv").fails(advice);
    tenon(next + " " + advice + " ./a.csv").succeeds();
  }

  @Test
  void ordinalsHaveAPattern() throws IOException {
    writeColumn("22nd Jan 2015 / 1st Oct 2014");
    String type = "k:date(dd['st']['nd']['rd']['th'] MMM yyyy)";

    tenon("sort ./a.csv --by k").fails("--types '" + type.replace("'", "'\\''") + "'");
    tenon(words("sort ./a.csv --by k --select id --types", type)).prints("id / 2 / 1");
  }

  @Test
  void theQuestionThatAnAnswerLeadsToIsAskedAtOnce() throws IOException {
    writeColumn("03/04/2021 / 04/03/2021 / 0000-00-00");

    tenon("sort ./a.csv --by k")
        .fails(
            "--null 0000-00-00",
            "'k:date(dd/MM/yyyy)' to read '03/04/2021' as 2021-04-03",
            "'k:date(MM/dd/yyyy)' to read '03/04/2021' as 2021-03-04");
    tenon("sort ./a.csv --by k --select id --null 0000-00-00 --types k:date(dd/MM/yyyy)")
        .prints("id / 2 / 1 / 3");
  }

  @Test
  void whatWouldNotReadTheColumnIsNotOffered() throws IOException {
    writeColumn("1,5 / 2.5 / 3,5 / 4.5");
    assertThat(tenon("sort ./a.csv --by k").fails().err()).doesNotContain("--null");

    writeColumn("Oct-14 / 1st Oct 2014");
    assertThat(tenon("sort ./a.csv --by k").fails("k:text").err()).doesNotContain("date(");

    writeColumn("2021-01-01 / Oct-14 / 2021-01-02");
    assertThat(tenon("cat ./a.csv --types k:date").fails().err()).doesNotContain("date(", "key");
  }

  @Test
  void aWholeTypeAsksForAWholeNumber() throws IOException {
    writeColumn("1 / x");

    tenon("cat ./a.csv --types k:int").fails("is not a whole number", "--null x");
  }

  @Test
  void oneRunAsksAboutEachOpenColumnOfBothInputsOnce() throws IOException {
    write("l.csv", "d,e / 03/04/2021,05/06/2021");
    write("r.csv", "d,e / 03/04/2021,25/06/2021");

    Result result = tenon("join ./l.csv ./r.csv --on d:date,e:date --types d:date").fails();

    assertThat(result.err().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("l.csv, column 'd'", "--left-types"),
            line -> assertThat(line).contains("l.csv, column 'e'", "--left-types"),
            line -> assertThat(line).contains("r.csv, column 'd'", "--right-types"),
            line -> assertThat(line).contains("tenon describe"));
  }
}
