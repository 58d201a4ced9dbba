package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Tenon;
import io.tenon.spec.CatSpec;
import io.tenon.spec.InputSpec;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CatTest extends Workspace {
  private static final String SALES = "id,name,sum / 2,Elm,1.50 / 007,\"\",20 / 1,\"A,sh\",";

  @BeforeEach
  void writeSales() throws IOException {
    write("a.csv", SALES);
  }

  @Test
  void rowsKeepTheirOrderAndTextAndAFileMayBeNamedTwice() throws IOException {
    String rows = "2,Elm,1.50\n007,\"\",20\n1,\"A,sh\",\n";

    tenon("cat ./a.csv ./a.csv --split-size 7").printsExactly("id,name,sum\n" + rows + rows);
  }

  @Test
  void rowsThatAreLeftOutAreAccountedFor() throws IOException {
    write("b.csv", "sum,id,name / 5,8,Oak / 6,9 / 7,10,Fir");

    tenon(
            "cat ./a.csv ./b.csv --where sum>=5 --derive less=negate(sum) --select name,less"
                + " --total sum --bad-rows ./bad.csv --report ./r.html -o ./out.csv")
        .succeeds()
        .says("2 filtered", "1 bad");

    assertThat(text("out.csv")).isEqualTo("name,less\n\"\",-20\nOak,-5\nFir,-7\n");
    assertThat(text("bad.csv")).contains("\"6,9\"");
    assertThat(text("r.html")).contains("3 rows of", "were copied");
  }

  @Test
  void aResultWithoutRowsHasItsHeaderUnlessAGateWithholdsIt() throws IOException {
    tenon("cat ./a.csv --where sum>99").printsExactly("id,name,sum\n");
    tenon("cat ./a.csv --min-rows 4 -o ./out.csv").exitsWith(3).changesNothing();
  }

  @Test
  void javaCopiesToAWorkbookAndAJobFileFromThereToAFolder() throws IOException {
    write("b.csv", "id,name / 2,Elm / 1,Ash");
    Tenon.run(
        CatSpec.builder(InputSpec.of(inFolder("./b.csv"))).output(inFolder("./b.xlsx")).build());
    writeText("job", tenon("cat ./b.xlsx -o ./out/ --emit job").succeeds().out());

    tenon("run ./job").succeeds();

    output("out/").mustEqual("id,name / 2,Elm / 1,Ash");
  }

  @Test
  void eachSpellingOfNullIsReplacedThoughThereIsNoKey() throws IOException {
    write("a.csv", "id,v / 1,NA / 2, / 3,x");

    tenon("cat ./a.csv --null NA --out-null NULL").prints("id,v / 1,NULL / 2,NULL / 3,x");
  }
}
