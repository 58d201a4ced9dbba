package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Text that is read with {@code --widths}. */
@ExtendWith(Dice.Named.class)
final class FixedWidthTest extends Workspace {
  private static final String WIDTHS = " --widths id:3,name:8,sum:7";
  private static final String SORT = "sort ./a.txt --by id" + WIDTHS;
  private static final String LINES = "002Müller    12.50\n001Ash, Ltd   3.00\n";
  private static final String ROWS = "id,name,sum\n001,\"Ash, Ltd\",3.00\n002,Müller,12.50\n";

  @Test
  void paddingMayBeMissingOrGoOnAndAllElseIsText() throws IOException {
    writeText(
        "a.txt",
        "\uFEFF001\"Ash\" \\,   3.00     \r\n\r\n002 😀 5\" x\r\n003\r\n    \r\n"
            + "004           1.00\r\n005Oak        2.00\u001A");
    tenon(SORT + " --stats ./stats.json")
        .printsExactly(
            "id,name,sum\n001,\"\"\"Ash\"\" \\,\",3.00\n002,\"😀 5\"\" x\",\n003,,\n004,,1.00\n"
                + "005,Oak,2.00\n");
    assertThat(stats().inputs().get(0).blank()).isEqualTo(2);

    writeText("a.txt", "001Ash\r\n   \r\n\u001A");
    tenon(SORT + " --keep-blank-rows").printsExactly("id,name,sum\n001,Ash,\n,,\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "IBM037", "IBM1047"})
  void widthsCountTheCharactersOfAnyEncoding(String encoding) throws IOException {
    writeBytes("a.txt", LINES.getBytes(Charset.forName(encoding)));
    tenon(SORT + " --split-size 11 --encoding " + encoding).printsExactly(ROWS);
  }

  @Test
  void linesAroundTheTableAreLeftOutAsTold() throws IOException {
    String top = "A title that is longer than the rows\nNo Client   Amount\n--- ------- ------\n";
    String text = top + "# a note\n" + LINES + "No Client   Amount\nEnd of the list, with 2 rows\n";
    var packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(text.replace('\n', '~').getBytes(UTF_8));
    }
    writeBytes("a.txt", packed.toByteArray());
    tenon(SORT + " --header 2 --skip 1 --footer 1 --comment # --record-separator ~")
        .printsExactly(ROWS);
  }

  @Test
  void aBadRowIsReportedAsTheFileHasIt() throws IOException {
    writeText(
        "a.txt", LINES + "\n003Elm, \"é\"   4.00!\n004 Oak, Jr   four  \n005Fir          NA\n");
    tenon(SORT).fails("a.txt, line 4", "19 characters", "add up to 18", "--cut-long-rows");

    tenon(SORT + " --types sum:decimal --null NA --bad-rows ./bad.csv")
        .printsExactly(ROWS + "005,Fir,NA\n");
    assertThat(table("bad.csv").select("line", "record").rows())
        .containsExactly(
            List.of("4", "003Elm, \"é\"   4.00!"), List.of("5", "004 Oak, Jr   four  "));

    tenon(SORT + " --cut-long-rows --where id=003 --out-delimiter | --schema id,who,sum:string")
        .printsExactly("id|who|sum\n003|\"Elm, \"\"é\"\"\"|4.00\n");

    writeBytes("a.txt", LINES.getBytes(ISO_8859_1));
    tenon(SORT).fails("line 1", "--encoding");
  }

  @Test
  void filesShareTheWidthsWhateverTheirHeadersSay() throws IOException {
    writeText("in/city=Ulm, Donau/a.txt", "HDR 2026-01\n2\"x\"ab\n\n");
    writeText("in/city=Bonn/a.txt", "HDR 2026-02\n1y  cd\n3long!!\n");
    tenon("sort ./in --by k --widths k:1,v:3,rest:1,rest:1 --header 1 --bad-rows ./bad.csv")
        .printsExactly("k,v,rest,rest,city\n1,y,c,d,Bonn\n2,\"\"\"x\"\"\",a,b,\"Ulm, Donau\"\n");
    assertThat(table("bad.csv").column("record")).containsExactly("3long!!");
  }

  @Test
  void nothingIsGuessedOfOneColumnOrOfNoRows() throws IOException {
    writeText("a.txt", "name;x\n#b;1\na;2\n");
    tenon("sort ./a.txt --by v:alpha --widths v:6").printsExactly("v\n#b;1\na;2\nname;x\n");
    writeText("a.txt", "");
    tenon(SORT).printsExactly("id,name,sum\n");
  }

  @Test
  void oneSideOfAJoinMayBeDelimited() throws IOException {
    writeText("a.txt", LINES);
    write("b.csv", "id;city / 001;Ulm");
    String join = "join ./a.txt ./b.csv --on id --left-widths id:3,name:8,sum:7";
    tenon(join + " --delimiter ; --out-delimiter , --rejects ./open.csv")
        .prints("id,name,sum,city / 001,\"Ash, Ltd\",3.00,Ulm");
    assertThat(text("open.csv")).isEqualTo("id,name,sum\n002,Müller,12.50\n");
    tenon(join + " --escape ^").isRefused("--escape and --left-widths", "--right-escape");
  }

  @Test
  void aJobFileKeepsTheWidths() throws IOException {
    writeText("a.txt", LINES);
    writeText("job.properties", tenon(SORT + " --emit job").succeeds().out());
    tenon("run ./job.properties").printsExactly(ROWS);
    assertThat(tenon(SORT + " --explain").succeeds().out())
        .contains("fixed widths of 18 characters")
        .doesNotContain("--delimiter");
  }

  @Test
  void whatContradictsTheWidthsIsRefused() throws IOException {
    writeText("a.txt", LINES);
    for (String option : List.of("delimiter", "delimiter-regex", "quote", "escape")) {
      tenon(SORT + " --" + option + " ;").isRefused("--" + option + " and --widths contradict");
    }
    tenon("sort ./a.txt --by 1 --widths 3,8").isRefused("NAME:WIDTH");
    tenon("sort ./a.txt --by 1 --widths id:0").isRefused("'id'", "from 1");
    tenon(SORT + " --schema a,b").isRefused("--schema has 2 columns");
    tenon(SORT + " -o ./a.txt --overwrite").isRefused("lose its fixed widths");
    tenon(SORT + " -o ./b.xlsx").succeeds();
    tenon("sort ./b.xlsx --by id" + WIDTHS).isRefused("b.xlsx is a workbook", "--widths");
  }

  static LongStream seeds() {
    return Dice.seeds(10);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void rowsAreWhatNaiveCuttingGives(long seed) throws IOException {
    Dice dice = new Dice(seed);
    List<Integer> widths = new ArrayList<>(List.of(5));
    List<String> names = new ArrayList<>(List.of("k"));
    StringBuilder spec = new StringBuilder("k:5");
    for (int column = dice.below(5); column >= 0; column--) {
      widths.add(1 + dice.below(dice.oneIn(2) ? 3 : 40));
      names.add("c" + column);
      spec.append(",c").append(column).append(':').append(widths.get(widths.size() - 1));
    }
    int total = widths.stream().mapToInt(Integer::intValue).sum();
    List<String> alphabet =
        List.of("a", " ", " ", dice.pick("b", "é", "😀"), dice.pick("東", "\\", ",", "\""));
    String ending = dice.pick("\n", "\r\n");

    StringBuilder text = new StringBuilder();
    List<List<String>> good = new ArrayList<>();
    List<List<String>> bad = new ArrayList<>();
    int lineCount = dice.oneIn(3) ? 5000 : dice.rowCount();
    for (int number = 1; number <= lineCount; number++) {
      StringBuilder line = new StringBuilder();
      if (!dice.oneIn(200)) {
        line.append("%5d".formatted(dice.below(1000)));
        int length = dice.oneIn(100) ? total + 3 : dice.oneIn(4) ? dice.below(total) : total;
        for (int at = 5; at < length; at++) {
          line.append(dice.pick(alphabet));
        }
        List<String> values = cut(line.toString(), widths);
        if (values.remove(widths.size()).isEmpty()) {
          good.add(values);
        } else {
          bad.add(List.of(Integer.toString(number), line.toString()));
        }
      }
      text.append(line).append(ending);
    }
    writeText("a.txt", text.toString());

    String options = dice.runOptions(bytes("a.txt").length) + dice.pick("", " --quote-all");
    tenon(
            "sort ./a.txt --by k:num --skip 0 --footer 0 --bad-rows ./bad.csv --widths "
                + spec
                + options)
        .table()
        .mustEqual(
            new Table(names, good)
                .sorted(Comparator.comparing(row -> Integer.valueOf(row.get(0)))));
    assertThat(table("bad.csv").select("line", "record").rows()).isEqualTo(bad);
  }

  /** The last value is what the line has past its columns. */
  private static List<String> cut(String line, List<Integer> widths) {
    int[] characters = line.codePoints().toArray();
    List<String> values = new ArrayList<>();
    int at = 0;
    for (int column = 0; column <= widths.size(); column++) {
      int left = characters.length - at;
      int count = column < widths.size() ? Math.min(widths.get(column), left) : left;
      values.add(new String(characters, at, count).strip());
      at += count;
    }
    return values;
  }

  @ParameterizedTest
  @ValueSource(strings = {"123|TRL", "D  |T  "})
  void aTrailerThatOnlyItsFirstColumnShowsIsAQuestion(String starts) throws IOException {
    String row = starts.substring(0, 3) + "Ash        1.00\n";
    writeText("a.txt", row.repeat(1200) + starts.substring(4) + "Sum     1200.00\n");

    tenon(SORT).fails("line 1201", "--footer 1");
    tenon(SORT + " --footer 1 --limit 1")
        .prints("id,name,sum / " + starts.substring(0, 3).strip() + ",Ash,1.00");
  }

  @Test
  void recordsWithoutLineBreaksAreNotAdvisedToBeCut() throws IOException {
    writeText("a.txt", LINES.replace("\n", ""));

    assertThat(tenon(SORT).err()).contains("fold -w 18").doesNotContain("--cut-long-rows");
  }

  @ParameterizedTest
  @CsvSource({"H,D,T", "HDR,DTL,TRL", "1,6,9", "01,02,99"})
  void theOtherRecordsOfEvenAShortFeedAreAskedAbout(String header, String detail, String trailer)
      throws IOException {
    String day =
        "%s202603\n%s001 10\n%2$s002 20\n%2$s003 30\n%s003 60\n".formatted(header, detail, trailer);
    String cat = "cat ./a.txt --total sum --widths t:" + detail.length() + ",ref:3,sum:3";
    writeText("a.txt", day);
    tenon(cat).fails("line 1", "--skip 1", "line 5", "--footer 1");
    assertThat(tenon(cat + " --skip 1 --footer 1").succeeds().out().lines()).hasSize(4);

    writeText("a.txt", day + day);
    tenon(cat + " --header 1 --footer 1").fails("line 5", "--where t=" + detail);
    assertThat(tenon(cat + " --where t=" + detail).succeeds().out().lines()).hasSize(7);
  }

  @Test
  void rowsThatAreSortedByACodeAreNoFeed() throws IOException {
    writeText("a.txt", "CAAnn\nCABob\nCACy\nNYDi\n");
    tenon("cat ./a.txt --widths state:2,name:3").succeeds().says("wrote 4 rows");
  }
}
