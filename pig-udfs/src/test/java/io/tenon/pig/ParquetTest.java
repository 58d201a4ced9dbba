package io.tenon.pig;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.infer.Sniffer;
import io.tenon.input.ReadHints;
import io.tenon.input.TableRequest;
import io.tenon.input.TableSource;
import io.tenon.pig.relation.FunctionOptions;
import io.tenon.pig.script.PigLocations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The loader and the storer on Parquet. {@code make.py}, beside the files, shows what they hold.
 */
class ParquetTest {
  private Folder folder;

  @BeforeEach
  void copyInputs(@TempDir Path path) throws IOException {
    folder = new Folder(path).write("names.csv", "id,name\n01,\\N\n2,\"\\N\"\n4,\"\"\n9,Oak\n");
    for (String name : List.of("flat.parquet", "awkward.parquet")) {
      Files.copy(Path.of("src/test/resources/parquet", name), path.resolve(name));
    }
  }

  private Folder.Result tenon(String line) {
    return folder.tenon(line.split(" ", -1));
  }

  private List<String> linesOf(String name) {
    return tenon("cat @/" + name + (name.endsWith(".parquet") ? "" : " --footer 0"))
        .succeeded()
        .out()
        .lines()
        .toList();
  }

  private String typesOf(String name) throws IOException {
    Configuration conf = new Configuration();
    TableSource source =
        new Sniffer(
                new TableRequest(
                    name,
                    PigLocations.list(folder.path().resolve(name).toString(), conf),
                    FunctionOptions.loader("", conf).reading(),
                    new ReadHints(List.of(), true, Set.of(), false, false, List.of()),
                    0,
                    conf,
                    notice -> {}))
            .source();
    return IntStream.range(0, source.columns().size())
        .mapToObj(column -> requireNonNull(source.storedTypeOf(column)).describe())
        .collect(Collectors.joining(" "));
  }

  @Test
  void fieldsHaveTheFilesTypesAndKeepThemWhenStored() throws IOException {
    folder
        .shortPig(
            """
            a = LOAD '@/flat.parquet' LOADER();
            STORE a INTO '@/copy.parquet' STORER();
            b = FOREACH a GENERATE id + 1 AS n, big + 1 AS b, 1.0 / ratio AS r, small * 2 AS s,
                amount, (paid ? 'y' : 'n') AS p, GetYear(day) AS y, GetMilliSecond(wall) AS ms, note,
                SIZE(note) AS letters;
            STORE b INTO '@/text' STORER();
            none = FILTER a BY id > 9;
            STORE none INTO '@/none.parquet' STORER();
            """)
        .succeeded();

    assertThat(folder.path().resolve("copy.parquet/part-m-00000.parquet")).exists();
    assertThat(linesOf("copy.parquet")).isEqualTo(linesOf("flat.parquet"));
    assertThat(typesOf("copy.parquet"))
        .isEqualTo(typesOf("flat.parquet").replace("float16", "float32"))
        .isEqualTo(typesOf("none.parquet"));
    assertThat(folder.parts("text"))
        .containsExactly(
            """
            n,b,r,s,amount,p,y,ms,note,letters
            2,18446744073709551616,NaN,2.2,1.5000000000,y,2024,0,"",0
            3,1,-Infinity,Infinity,0.0000000000,n,1969,999,"\\N",2
            4,,,,,,,,,
            5,8,-0.0,2.0E-30,-0.2500000000,y,10183,123,"a,""b\""",5
            """);
  }

  @Test
  void otherFieldsAreStoredWithPigsTypesOrTheGivenOnes() throws IOException {
    folder.write(
        "a.txt", "1\t2\t1.1\t-0.0\ttrue\t\\N\tx\t2024-02-29T01:00:00+01:00\t1.5\t99\n\t\n");
    folder
        .shortPig(
            """
            a = LOAD '@/a.txt' AS (i:int, l:long, f:float, d:double, b:boolean, s:chararray,
                raw:bytearray, t:datetime, m:bigdecimal, w:biginteger);
            STORE a INTO '@/own.parquet' STORER();
            STORE a INTO '@/given.parquet' STORER('--types m:decimal(9,2),l:byte,raw:string');
            one = FOREACH a GENERATE s;
            STORE one INTO '@/one.parquet' STORER();
            """)
        .succeeded();

    assertThat(typesOf("own.parquet"))
        .isEqualTo(
            "int32 int64 float32 float64 boolean string binary instant(6) decimal(38,18)"
                + " decimal(38,0)");
    assertThat(typesOf("given.parquet"))
        .isEqualTo(
            "int32 int8 float32 float64 boolean string string instant(6) decimal(9,2)"
                + " decimal(38,0)");
    assertThat(linesOf("given.parquet"))
        .endsWith("1,2,1.1,-0,true,\"\\N\",x,2024-02-29T00:00:00Z,1.50,99", ",,,,,,,,,");
    assertThat(tenon("cat @/one.parquet --out-null NULL").succeeded().out())
        .isEqualTo("s\n\"\\N\"\nNULL\n");
  }

  @Test
  void foldersUnionsProjectionsAndBadRows() throws IOException {
    folder.write("a.csv", "id,n,more\n1,5,kept\n2,five,shown\n").write("b.csv", "n,id\n6,3\n");
    tenon("cat @/a.csv -o @/in/year=2023/a.parquet").succeeded();
    tenon("cat @/b.csv -o @/in/year=2024/b.parquet").succeeded();
    folder
        .shortPig(
            """
            a = LOAD '@/in' LOADER('--union --types n:int --bad-rows @/bad');
            b = FOREACH a GENERATE year, n + 1 AS n;
            STORE b INTO '@/out' STORER();
            c = LOAD '@/awkward.parquet' LOADER('--types seen:string');
            d = FOREACH c GENERATE seen, id;
            STORE d INTO '@/flat' STORER();
            """)
        .succeeded();

    assertThat(linesOf("out")).containsExactlyInAnyOrder("year,n", "2023,6", "2024,7");
    assertThat(folder.parts("bad")).singleElement().asString().contains("2,five,shown");
    assertThat(linesOf("flat")).endsWith("2023-11-14T22:13:20.123456Z,2");
  }

  @ParameterizedTest
  @CsvSource({
    "join @/flat.parquet @/names.csv --on id --mode full, .parquet",
    "join @/names.csv @/flat.parquet --on id --mode left, .csv",
    "join @/flat.parquet @/flat.parquet --on note, .parquet",
    "sort @/flat.parquet --by ratio:desc, .parquet"
  })
  void anEmittedScriptGivesTheCommandsRowsAndTypes(String command, String format)
      throws IOException {
    tenon(command + " -o @/direct" + format + "/").succeeded();
    folder
        .pig(tenon(command + " -o @/pig" + format + "/ --emit pig").succeeded().out())
        .succeeded();

    List<String> expected = linesOf("direct" + format);
    assertThat(linesOf("pig" + format))
        .hasSizeGreaterThan(2)
        .containsExactlyInAnyOrderElementsOf(expected);
    if (command.startsWith("sort")) {
      assertThat(linesOf("pig" + format)).isEqualTo(expected);
    }
    if (format.equals(".parquet")) {
      assertThat(typesOf("pig.parquet")).isEqualTo(typesOf("direct.parquet"));
    }
  }

  @Test
  void aScriptIsNotEmittedIfItWouldLoseTypes() {
    assertThat(tenon("cat @/names.csv --types id:int -o @/out.parquet/ --emit pig").failure())
        .contains("cannot express the types of --schema or --types");
  }

  @Test
  void keyedFieldsAreTextAndStillKeepTheirTypes() throws IOException {
    folder
        .shortPig(
            """
            a = LOAD '@/flat.parquet' LOADER('--side left --on note');
            plain = LOAD '@/flat.parquet' LOADER();
            notes = FOREACH plain GENERATE note, id;
            b = tenon_keyed(notes, '--side right --on note');
            joined = tenon_inner_join(a, b, 'hash', '');
            STORE joined INTO '@/out.parquet' STORER('--on note');
            """)
        .succeeded();

    List<String> flat = linesOf("flat.parquet");
    assertThat(linesOf("out.parquet"))
        .containsExactlyInAnyOrder(
            flat.get(0) + ",id_right", flat.get(2) + ",2", flat.get(4) + ",4");
    assertThat(typesOf("out.parquet"))
        .isEqualTo(typesOf("flat.parquet").replace("float16", "float32") + " int32");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          awkward | | id, seen | | finer than Pig's datetime
          awkward | | id, tags | | choose the others with a FOREACH
          flat | | amount | --types amount:decimal(9,1) | does not fit the output's decimal(9,1)
          flat | | id * 100 AS id | | '200' in column 'id' does not fit the output's int8
          flat | | id * 16777217 AS n | --types n:float | does not fit the output's float32
          flat | | AddDuration(day, 'PT1H') AS day | | does not fit the output's date
          flat | --sort id | CONCAT('00', id) AS id | | '001' in column 'id' does not fit
          """)
  void whatWouldChangeAValueIsRefused(
      String file, String reading, String fields, String writing, String message)
      throws IOException {
    String script =
        "a = LOAD '@/%s.parquet' LOADER('%s'); b = FOREACH a GENERATE %s; STORE b INTO '@/out.parquet' STORER('%s');"
            .formatted(file, Objects.toString(reading, ""), fields, Objects.toString(writing, ""));

    assertThat(folder.shortPig(script).failure()).contains(message);
    assertThat(folder.path().resolve("out.parquet")).doesNotExist();
  }

  @Test
  void theStorerNeedsASchemaForParquetAndTakesNoTypesForText() throws IOException {
    String load = "a = LOAD '@/names.csv'; STORE a INTO ";
    assertThat(folder.shortPig(load + "'@/out.parquet' STORER();").failure())
        .contains("the relation has no schema");
    assertThat(folder.shortPig(load + "'@/out' STORER('--types id:int');").failure())
        .contains("takes --types only for");
  }
}
