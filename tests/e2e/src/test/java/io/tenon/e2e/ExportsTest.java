package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What database clients, banks and accounting programs put around and into their rows. */
final class ExportsTest extends Workspace {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          id,v / --,--- / 2,b / 1,a /  / (2 rows affected)      => --by id --footer 1 => id,v / 1,a / 2,b
          id|v / ---+--- / 2|b / 1|a                            => --by id            => id|v / 1|a / 2|b
          id,v / -,- / 1,a                                      => --by id            => id,v / 1,a / -,-
          Ref: no,name / A1,bo / B2,al                          => --by name          => Ref: no,name / B2,al / A1,bo
          Account:,12345 / Currency:,EUR / day,sum / 2,5 / 1,7  => --by 1             => day,sum / 1,7 / 2,5
          H,BANK / D,2,x / D,1,y / T,2                          => --by id --header 1 --footer 1 --schema t,id,v => t,id,v / D,1,y / D,2,x
          d,v / Feb  5 2024  9:30AM,a / Jan 15 2024 10:30AM,b   => --by d             => d,v / Jan 15 2024 10:30AM,b / Feb  5 2024  9:30AM,a
          d,v / 2024-Dec-01,a / 2024-Feb-01,b                   => --by d             => d,v / 2024-Feb-01,b / 2024-Dec-01,a
          n,v / SEK 10,a / SEK 9,b                              => --by n             => n,v / SEK 9,b / SEK 10,a
          n,v / NULL,a / NULL,b / NULL,c / $10,d / $9,e         => --by n             => n,v / $9,e / $10,d / NULL,a / NULL,b / NULL,c
          d,v / Mary 12,a / DEC100,b / Mark 10,c                => --by d             => d,v / DEC100,b / Mark 10,c / Mary 12,a
          2001,bo / 1002,al                                     => --by 1             => 1002,al / 2001,bo
          06 Jan 2024,a,NULL / 05 Jan 2024,b,(5.00)             => --by 1             => 05 Jan 2024,b,(5.00) / 06 Jan 2024,a,NULL
          2002,bo / 2001,al                                     => --by id --schema id:int,name => id,name / 2001,al / 2002,bo
          2,bo, / 1,al,5                                        => --by 1             => 1,al,5 / 2,bo,
          Customer list /  / id / 2 / 1                         => --by 1             => id / 1 / 2
          d,v / 40-31-48,a / 20-45-77,b                         => --by d             => d,v / 20-45-77,b / 40-31-48,a
          title,n / Up,2 / Total Recall,1                       => --by n             => title,n / Total Recall,1 / Up,2
          """)
  void isReadRightly(String file, String options, String rows) throws IOException {
    write("a.csv", file);

    assertThat(tenon("sort ./a.csv " + options).succeeds().out())
        .isEqualTo(rows.replace(" / ", "\n") + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          first name,city / bo,Paris,x / al,Rome,y / cy,Oslo,z  => --by 1             => --header 1
          account,sum / 123,55 /  / day,account / 2,124 / 1,123 => --by account       => --header 4
          k,n / a,9 / Total Expenses,9                          => --by n             => --footer 1
          d,v / 5.1.24,a / 15.12.23,b                           => --by d             => d:date(dd.MM.yy)
          d,v / 1.2.10,a / 1.0.11,b                             => --by d             => d:natural
          d,v / 24-01-05,a / 23-12-25,b                         => --by d             => d:date(yy-MM-dd)
          d,v / 15-JAN-24 10.30.00 AM,a                         => --by d             => d:date(dd-MMM-yy hh.mm.ss a)
          """)
  void isAQuestion(String file, String options, String remedy) throws IOException {
    write("a.csv", file);

    tenon("sort ./a.csv " + options).fails(remedy);
  }

  @Test
  void hivesDelimiterIsFound() throws IOException {
    writeText("a.csv", "10\1a\n9\1b\n");

    tenon("sort ./a.csv --by 1 --header 0 --out-delimiter ,").prints("9,b / 10,a");
  }

  @Test
  void aKeysPatternLeavesIsoDatesOnTheOtherSideAlone() throws IOException {
    write("l.csv", "d,a / 03/04/2021,p");
    write("r.csv", "d,b / 2021-04-03,x / 2021-03-04,y");

    tenon("join ./l.csv ./r.csv --on d:date(dd/MM/yyyy)").prints("d,a,b / 03/04/2021,p,x");
  }

  @Test
  void whatTenonHadToAssumeIsSaid() throws IOException {
    write("a.csv", "code,name / CR-10,bo / DR-9,al");

    tenon("sort ./a.csv --by code").succeeds().says("compared 'code' as text");
    tenon("sort ./a.csv --by b --schema a,b").fails("--header 0");
  }

  @Test
  void theFilesOfOneInputShareTheirDelimiter() throws IOException {
    write("in/a.csv", "k;n / 1;1,5");
    write("in/b.csv", "k,n / 2,2.5");

    tenon("sort ./in --by k").fails("b.csv", "--delimiter");
  }
}
