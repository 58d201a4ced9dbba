package io.tenon.e2e;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Talend's schemas, and the options that its rules need. */
final class TalendOptionsTest extends Workspace {
  private Result sortWithExported(String pattern) throws IOException {
    writeText(
        "s.xml",
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <schema dbmsId="x">
          <column label="id, old" talendType="id_Short" type="VARCHAR" pattern="&quot;dd-MM-yyyy&quot;"/>
          <column label="born" talendType="id_Date" pattern="%s"/>
        </schema>
        """
            .formatted(pattern.isEmpty() ? "" : "&quot;" + pattern + "&quot;"));
    return tenon(
        words(
            "sort ./a.csv --header 0 --delimiter ; --by born --schema", "@" + inFolder("./s.xml")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                          | 02-01-2021                   | 01-02-2021
          dd.MM.yy                    | 1.1.68                       | 1.1.01
          HH:mm:ss.S                  | 10:00:00.5                   | 10:00:00.10
          dd/MM/yyyy[u]               | 04/01/2021[1]                | 03/02/2021[3]
          EEE MMM dd HH:mm:ss z yyyy  | Mon Jan 04 10:00:00 CET 2021 | Mon Jan 04 09:30:00 UTC 2021
          """)
  void anExportedPatternMeansWhatSimpleDateFormatMakesOfIt(
      String pattern, String earlier, String later) throws IOException {
    write("a.csv", "2;" + later + " / 1;" + earlier);

    sortWithExported(pattern).printsExactly("id, old;born\n1;%s\n2;%s\n".formatted(earlier, later));
  }

  @ParameterizedTest
  @ValueSource(strings = {"dd-mm-yyyy", "YYYY-MM-dd", "yyyy-MM-DD", "dd/MM/yyyy q"})
  void aMistakenPatternIsRefusedByName(String pattern) throws IOException {
    write("a.csv", "1;01-01-2021");

    sortWithExported(pattern).isRefused(pattern);
  }

  @ParameterizedTest
  @CsvSource({
    "Integer,2147483647,2147483648",
    "id_Short,-32768,32768",
    "Byte,127,128",
    "BigDecimal,1.50,x",
    "id_Date,28-02-2021,31-02-2021"
  })
  void talendsTypeNamesAreUnderstood(String type, String good, String bad) throws IOException {
    write("a.csv", good + " / " + bad);

    tenon("sort ./a.csv --header 0 --skip 0 --footer 0 --by v --schema v:" + type)
        .fails("line 2", bad);
  }

  @Test
  void longRowsAreCutAndCounted() throws IOException {
    write("a.csv", "k,v / 2,b,more / 1,a,, / 3,c / 4,d / 5,e");

    tenon("sort ./a.csv --header 1 --by k --cut-long-rows")
        .prints("k,v / 1,a / 2,b / 3,c / 4,d / 5,e")
        .says("past the last column in 1 row");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--keep-blank-rows", "--empty-lines skip"})
  void aFileOfBlankRowsCanBeData(String option) throws IOException {
    writeText("a.csv", ",\n ,\n");

    tenon("sort ./a.csv --header 0 --by 1 " + option).printsExactly(",\n ,\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"replicated", "reduce --keep-order", "merge"})
  void rejectsCanHaveColumnsOfTheirOwn(String strategy) throws IOException {
    write("l.csv", "k,a,b / 1,p,q / 2,r,s");
    write("r.csv", "k,c / 1,x");

    tenon(
            "join ./l.csv ./r.csv --on k --select 'a,null as gap,c' --rejects ./u.csv"
                + " --rejects-select 'b,null as c,left.k as id' --out-null - --strategy "
                + strategy)
        .prints("a,gap,c / p,-,x");

    table("u.csv").mustEqual("b,c,id / s,-,2");
  }

  @Test
  void aColumnMayBeCalledNull() throws IOException {
    write("a.csv", "k,NULL / 1,x");

    tenon("sort ./a.csv --by k --select 'null as v'").prints("v / x");
  }
}
