package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people save them give the right rows, or a question that names an option. */
final class SavedFilesTest extends Workspace {
  private static final String SORT = "sort ./a.csv --by k --out-delimiter , ";
  private static final String CLEAN = "k,v / 1,é / 2,b";

  static Stream<Arguments> spellingsOfOneTable() {
    String plain = "k,v\r\n2,b\r\n1,é\r\n";
    return Stream.of(
        form("a byte-order mark before a quote", "\ufeff\"k\",v\n2,b\n1,é", ""),
        form("UTF-16, little end first", "\ufeff" + plain, UTF_16LE, ""),
        form("UTF-16, big end first", "\ufeff" + plain, UTF_16BE, ""),
        form("UTF-16 with no mark", plain, UTF_16LE, "--encoding UTF-16LE"),
        form("a Windows code page", plain, ISO_8859_1, "--encoding windows-1252"),
        form("EBCDIC", plain, Charset.forName("IBM037"), "--encoding IBM037"),
        form("CR line ends", "k,v\r2,b\r1,é\r", ""),
        form("mixed line ends", "k,v\r2,b\r\r\n1,é\n", ""),
        form("blank rows", "\nk,v\n\n2,b\n  \n,\n1,é\n\n\n", ""),
        form("a title", "Sales report,\n,\nk,v\n2,b\n1,é\n", ""),
        form("export details", "Stock list\nExported: 2021-03-04\n\nk;v\n2;b\n1;é\n", ""),
        form("a sep line", "sep=|\nk|v\n2|b\n1|é\n", ""),
        form("a separator after each row", "k,v\n2,b,\n1,é,\n", ""),
        form("a separator after the header", "k,v,\n2,b\n1,é\n", ""),
        form("an end-of-file character", plain + "\032", ""),
        form("tabs", "k\tv\n2\tb\n1\té\n", ""),
        form("every field quoted", "\"k\";\"v\"\n\"2\";\"b\"\n\"1\";\"é\"\n", ""),
        form("a counted header", "a,b\n\nk,v\n2,b\n1,é\n", "--header 3"),
        form("a counted footer", "k,v\n2,b\n1,é\n\"The\nend\"\n\nx,y,z\n\n", "--footer 2"),
        form("names from a schema", "2,b\n1,é\n", "--header 0 --schema k:int,v"),
        form("Hive's delimiter", "k\1v\n2\1b\n1\1é\n", "--delimiter \\u0001"),
        form("a delimiter of several bytes", "k§§v\n2§§b\n1§§é\n", "--delimiter §§"),
        form("a delimiter like a variable", "k${x}v\n2${x}b\n1${x}é\n", "--delimiter ${x}"),
        form("a long record separator", "k,v<>\n2,b<>\n1,é<>\n", "--record-separator <>\\n"),
        form("a delimiter pattern", "k v\n2   b\n1\t é\n", "--delimiter-regex \\s+"),
        form("a record pattern", "k,v;2,b;;;1,é;;", "--record-separator-regex ;+"),
        form("another quote", "k,v\n~2~,b\n1,~é~\n", "--quote ~"));
  }

  private static Arguments form(String name, String text, String options) {
    return form(name, text, UTF_8, options);
  }

  private static Arguments form(String name, String text, Charset charset, String options) {
    return argumentSet(name, text.getBytes(charset), options);
  }

  @ParameterizedTest
  @MethodSource("spellingsOfOneTable")
  void everySpellingGivesTheSameRows(byte[] file, String options) throws IOException {
    writeBytes("a.csv", file);

    tenon(SORT + options).prints(CLEAN);
    tenon(SORT + options + " --split-size 5").prints(CLEAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          k,v / 2,5" disk / 1,a"b"c   |                   | k,v / 1,"a""b""c" / 2,"5"" disk"
          k,v / 2,"x\\"y" / 1,"\\\\"  | --escape \\       | k,v / 1,\\ / 2,"x""y"
          k;v / 2;1,5 / 1;2,5         |                   | k,v / 1,"2,5" / 2,"1,5"
          k / b c / a                 |                   | k / a / b c
          k,v,w / 2 / 1,a             | --pad-short-rows  | k,v,w / 1,a, / 2,,
          k,v / 2,b /  / , / 1,a      | --keep-blank-rows | k,v / 1,a / 2,b / , / ,
          k,v / b,1 / Total,1         | --footer 0        | k,v / Total,1 / b,1
          k,v / Total,1 / b,1         |                   | k,v / Total,1 / b,1
          k,v / b,1 / Totally,1       |                   | k,v / Totally,1 / b,1
          k,v / k,v / a,1             |                   | k,v / a,1
          k,v / 2,b                   | --footer 5        | k,v
          """)
  void readingOptionsSettleWhatAFieldIs(String file, String options, String expected)
      throws IOException {
    write("a.csv", file);

    tenon(SORT + (options == null ? "" : options)).prints(expected);
  }

  @Test
  void aSplitMayBeOneByte() throws IOException {
    writeText("a.csv", "k,v\r\n2,\"\n\"\"\"\r\n1,é\r\nx");

    tenon(SORT + "--footer 1 --split-size 1").prints("k,v / 1,é / 2,\"\n\"\"\"");
  }

  @Test
  void skippedTitleLinesGetANotice() throws IOException {
    write("a.csv", "Sales report / k,v / 2,b / 1,é");

    tenon(SORT).prints(CLEAN).says("a.csv", "--header");
  }

  @Test
  void trailingSeparatorsOnEveryLineLoseNoValue() throws IOException {
    write("a.csv", "k,v, / 2,b, / 1,é,");

    assertThat(tenon(SORT).table().column("v")).containsExactly("é", "b");
  }

  @Test
  void spacesAfterSeparatorsAreIgnoredInNamesAndKeysButKeptInValues() throws IOException {
    write("a.csv", "Name, Age / x, 10 / y, 9");

    tenon("sort ./a.csv --by age").printsExactly("Name, Age\ny, 9\nx, 10\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Total,3", "Grand total,3", "TOTAL:,3", ",Total", "(2 rows)", "Total,3 /  / "})
  void aTotalsRowIsAQuestion(String lastRow) throws IOException {
    write("a.csv", "k,v / b,2 / a,1 / " + lastRow);

    tenon(SORT).fails("a.csv", "line 4", "--footer 1");
    tenon(SORT + "--footer 1").prints("k,v / a,1 / b,2");
  }

  @Test
  void aDelimiterThatIsUnclearIsAQuestion() throws IOException {
    write("a.csv", "k,v;w / 1,a;b / 2,c;d");

    tenon("sort ./a.csv --by 1").fails("a.csv", "--delimiter");
  }

  @Test
  void aLineThatCouldBeTitleOrHeaderIsAQuestion() throws IOException {
    write("a.csv", "k,v / a,b,c / d,e,f / g,h,i");

    tenon("sort ./a.csv --by 1").fails("a.csv", "--header");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 30_000})
  void bytesOfAnotherEncodingAreNeverGuessed(int goodRows) throws IOException {
    String rows = Csv.generate("k,v", goodRows, i -> i + ",plain") + "0,café\n";
    writeBytes("a.csv", rows.getBytes(ISO_8859_1));

    tenon(SORT + "--split-size 100k -o ./out.csv")
        .fails("a.csv", "line " + (goodRows + 2), "--encoding");
  }

  @Test
  void aByteThatTheDeclaredEncodingLacksIsAnError() throws IOException {
    writeBytes("a.csv", "k,v\n1,a\n2,é\n".getBytes(ISO_8859_1));

    tenon(SORT + "--encoding US-ASCII").fails("a.csv", "line 3", "--encoding");
  }

  @Test
  void trailBytesThatLookLikeDelimitersStayInTheirCharacters() throws IOException {
    writeBytes("a.csv", "k|v\n2|ポ\n1|表\n".getBytes(Charset.forName("Shift_JIS")));

    tenon(SORT + "--encoding Shift_JIS --split-size 3").prints("k,v / 1,表 / 2,ポ");
  }

  static Stream<Arguments> binaryFiles() {
    return Stream.of(
        Arguments.of("Parquet", "PAR1\025\004\025\0\0\0PAR1"),
        Arguments.of("workbook", "\320\317\021\340\241\261\032\341\0\0\0\0"),
        Arguments.of("binary", "\0\1\2\377\0\0\376\3\0\n\0\0"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("binaryFiles")
  void aBinaryFileIsNamedForWhatItIs(String kind, String content) throws IOException {
    writeBytes("a.csv", content.getBytes(ISO_8859_1));

    tenon(SORT).stops("a.csv", kind);
  }

  @Test
  void aValueThatIsOnlyALineBreakDoesNotHideTheHeader() throws IOException {
    writeText("a.csv", "id,v\n2,\"\n\"\n1,\"\n\"\n");

    tenon("sort ./a.csv --by 1").printsExactly("id,v\n1,\"\n\"\n2,\"\n\"\n");
  }

  @Test
  void textThatIsNotUtf8GetsAListOfEncodingsThatAllExist() throws IOException {
    writeBytes("a.csv", "town;n\nŁódź;1\n".getBytes(Charset.forName("windows-1250")));
    write("ascii.csv", "k,n / a,1");

    String message =
        tenon("cat ./a.csv").fails("not valid UTF-8", "--encoding", "1250", "1252").err();
    List<String> names =
        Pattern.compile("(\\S+) \\(")
            .matcher(message)
            .results()
            .map(name -> name.group(1))
            .toList();

    assertThat(names).hasSizeGreaterThan(10);
    for (String name : names) {
      tenon("cat ./ascii.csv --encoding " + name).prints("k,n / a,1");
    }
    tenon("cat ./a.csv --encoding windows-1250").printsExactly("town;n\nŁódź;1\n");
  }
}
