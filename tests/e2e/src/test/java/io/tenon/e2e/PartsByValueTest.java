package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PartsByValueTest extends Workspace {
  private static final String BY_REGION = "partition ./a.csv --method value --by region ";

  @Test
  void noValueLeavesTheFolderOrSharesAName() throws IOException {
    write(
        "a.csv",
        "id,region / 1,EU / 2,../x / 3, EU / 4, / 5,eu / 6,\\N / 7,50% / 8,Ж / 9,ж / 10,New York.");

    tenon(BY_REGION + "-o ./o/s.csv").succeeds();

    assertThat(list("o"))
        .containsExactlyInAnyOrder(
            "s_.csv",
            "s_..%2Fx.csv",
            "s_50%25.csv",
            "s_EU.csv",
            "s_%65u.csv",
            "s_Ж.csv",
            "s_%D0%B6.csv",
            "s_New York%2E.csv");
    table("o/s_EU.csv").mustEqual("id,region / 1,EU / 3, EU");
    table("o/s_.csv").mustEqual("id,region / 4, / 6,\\N");
  }

  @Test
  void hivesLayoutIsReadBackWholeWithOrWithoutTheColumn() throws IOException {
    String rows =
        "id,region,year / 1,a=b/c,2024 / 2,,2024 / 3,NULL,2025 / 4,__HIVE_DEFAULT_PARTITION__,2024"
            + " / 5,Zürich,";
    write("a.csv", rows);

    for (String select : List.of("*", "id")) {
      tenon(
              "partition ./a.csv --method value --by region,year -o ./o/ --overwrite --select "
                  + select)
          .succeeds();
      tenon("sort ./o --by id").prints(rows);
    }
    assertThat(list("o"))
        .containsExactlyInAnyOrder(
            "_SUCCESS",
            "region=a%3Db%2Fc",
            "region=__HIVE_DEFAULT_PARTITION__",
            "region=%4EULL",
            "region=%5F_HIVE_DEFAULT_PARTITION__",
            "region=Zürich");
  }

  @Test
  void anEmptyInputKeepsItsHeaderInAFolder() throws IOException {
    write("a.csv", "id,region");

    tenon(BY_REGION + "-o ./o/").succeeds();

    tenon("sort ./o --by id").prints("id,region");
  }

  @Test
  void aFolderIsReplacedWholeButOnlyIfItIsOneOfThisKind() throws IOException {
    write("a.csv", "id,region / 1,EU / 2,US");
    tenon(BY_REGION + "-o ./o/").succeeds();
    write("a.csv", "id,region / 1,EU");

    tenon("sort ./a.csv --by id -o ./o/ --overwrite").isRefused("region=");
    tenon(BY_REGION + "-o ./o/ --overwrite").succeeds();
    assertThat(list("o")).containsExactly("_SUCCESS", "region=EU");

    tenon("sort ./a.csv --by id -o ./o/region=own/").succeeds();
    tenon(BY_REGION + "-o ./o/ --overwrite").isRefused("region=own/_SUCCESS");
  }

  @Test
  void filesOfOtherValuesAreNamedAndNoInputIsReplaced() throws IOException {
    write("a.csv", "id,region / 1,EU / 2,US");
    tenon(BY_REGION + "-o ./s.csv").succeeds();
    write("a.csv", "id,region / 3,EU");

    tenon(BY_REGION + "-o ./s.csv").isRefused("s_EU.csv", "--overwrite");
    tenon(BY_REGION + "-o ./s.csv --overwrite").succeeds().says("s_US.csv").changesOnly("s_EU.csv");
    tenon("partition ./s_EU.csv --method value --by region -o ./s.csv --overwrite")
        .isRefused("would replace the input");
    tenon(BY_REGION + "-o ./t.csv --bad-rows ./t_EU.csv").isRefused("overlap");
  }

  @Test
  void tooManyPartsAndOverlongNamesAreRefused() throws IOException {
    writeText("a.csv", Csv.generate("id,region", 10_001, i -> i + ",r" + i));
    tenon(BY_REGION + "-o ./o/").fails("more than 10,000 values", "--parts");
    tenon(BY_REGION + "-o ./o/ --split-size 40k").fails("more than 10,000 values");
    tenon("partition ./a.csv --max-rows 1 -o ./o/").fails("10,001 files", "at least 2");

    write("a.csv", "id,region / 1," + "/".repeat(90));
    tenon(BY_REGION + "-o ./o/").fails("too long");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--method value",
        "--method value --by id --parts 2",
        "--max-rows 2 --by id",
        "--max-rows 2 --parts 2",
        "--max-rows 0",
        "--by id"
      })
  void optionsThatMakeNoPartitioningAreRefused(String options) throws IOException {
    write("a.csv", "id,region / 1,EU");

    tenon("partition ./a.csv -o ./p.csv " + options).isRefused("--");
  }

  @Test
  void rowsOfNullsOrDashesAreReadBack() throws IOException {
    write("a.csv", "a,b,region / x,y,EU / ,,EU / ---,---,US / ,,US / ,===,ZA");

    tenon(BY_REGION + "--select a,b --footer 0 -o ./o/").succeeds();

    tenon("sort ./o --by region")
        .prints("a,b,region / x,y,EU / ,,EU / ---,---,US / ,,US / ,===,ZA");
    tenon(BY_REGION + "--select 'a as region' -o ./p/").isRefused("'region'");
  }
}
