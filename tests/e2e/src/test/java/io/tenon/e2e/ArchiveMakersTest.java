package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Archives and folders as other programs write them. */
final class ArchiveMakersTest extends Launched {
  /** Each member has one row, with its number. Such a charset sets no flag, as on Windows. */
  private void writeZip(String charset, String... names) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes, Charset.forName(charset))) {
      for (int i = 0; i < names.length; i++) {
        zip.putNextEntry(new ZipEntry(names[i]));
        zip.write(Csv.lines("n / " + i).getBytes(UTF_8));
      }
    }
    writeBytes("a.zip", bytes.toByteArray());
  }

  @Test
  void aNameInAnUnknownCodePageHidesNoMember() throws IOException {
    // The second byte of 表 and of 功 is a backslash.
    writeZip("Shift_JIS", "売上.csv", "売上表.csv", "表_1.csv", "一覧表", "資料\\予定表.csv");
    tenon("sort ./a.zip --by n").prints("n / 0 / 1 / 2 / 3 / 4");
    writeZip("Big5", "成功.csv", "功_.csv");
    tenon("sort ./a.zip --by n").prints("n / 0 / 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"city=Köln/p.csv", "city=Malmö\\p.csv"})
  void norDoesItBecomeAValue(String name) throws IOException {
    writeZip("IBM437", name);
    tenon("sort ./a.zip --by n").fails("UTF-8");
    writeZip("UTF-8", name);
    tenon("sort ./a.zip --by n").prints("n,city / 0," + name.substring(5, name.length() - 6));
  }

  @Test
  void aSplitZipInOnePieceIsAZip() throws IOException {
    try (var zip = new ZipArchiveOutputStream(folder.resolve("a.zip"), 64 << 10)) {
      zip.putArchiveEntry(new ZipArchiveEntry("a.csv"));
      zip.write(Csv.lines("n / 2 / 1").getBytes(UTF_8));
      zip.closeArchiveEntry();
    }
    assertThat(bytes("a.zip")).startsWith('P', 'K', 7, 8);
    tenon("sort ./a.zip --by n").prints("n / 1 / 2");
  }

  @Test
  void zstdMayStartWithAnyFrameToSkipAndHaveAWindowAsLongAsMemoryAllows() throws Exception {
    // A frame to skip, then one with a window of 256 MB and one block of six plain bytes.
    writeBytes(
        "a.csv.zst",
        HexFormat.of().parseHex("5e2a4d180100000000" + "28b52ffd0090310000" + "6e0a320a310a"));

    shell("tenon sort a.csv.zst --by n --memory 512m").prints("n / 1 / 2");
    Result refusal = shell("tenon sort a.csv.zst --by n --memory 256m").fails("window", "--memory");
    assertThat(refusal.err()).doesNotContain("damaged");
  }

  @Test
  void aCopyThatWasCutOffIsPassedOver() throws IOException {
    write("in/a.csv", "n / 1 / 2");
    write("in/a.csv._COPYING_", "n / 1");
    tenon("sort ./in --by n").prints("n / 1 / 2");
    tenon("sort ./in/a* --by n").prints("n / 1 / 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          part-0.csv                        => _spark_metadata/0                  => _spark_metadata
          part-0.csv                        => _delta_log/0.json                  => Delta Lake
          part-0.csv                        => .hoodie/hoodie.properties          => Hudi
          data/part-0.csv                   => metadata/v1.metadata.json          => Iceberg
          d=1/base_0000002/000000_0         => d=1/delta_0000001_0000001_0000/0_0 => Hive
          base_0000002/000000_0             => base_0000001_v0000007/000000_0     => Hive
          base_2/000000_0                   => delta_1_1/000000_0                 => Hive
          """)
  void aFolderWithStaleRowsIsRefused(String live, String other, String kind) throws IOException {
    write("t/" + live, "n / 1");
    write("t/" + other, "n / 2");
    writeZip("UTF-8", live, other);

    for (String input : List.of("./t", "./t/**/*", "./a.zip")) {
      tenon("sort " + input + " --by n").fails(kind, "stale");
    }
    tenon("sort ./t/" + live + " --by n").prints("n / 1");
  }

  @Test
  void ordinaryFoldersMayHaveSuchNames() throws IOException {
    write("t/delta_2024_01/a.csv", "n / 1");
    write("t/delta_2024_02/a.csv", "n / 2");
    tenon("sort ./t --by n").prints("n / 1 / 2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --quote-escape \\", " --split-size 3"})
  void sparkEscapesOnlyInsideQuotes(String options) throws IOException {
    write(
        "a.csv",
        "id,v,w / 1,\\\\server\\share,x / 2,\"a\\\\b, \\\"c\\\"\",y / 3,C:\\temp\\,C:\\ /"
            + " 4,\"\\\\,\",z");
    tenon("sort ./a.csv --by id" + options)
        .prints(
            "id,v,w / 1,\\\\server\\share,x / 2,\"a\\b, \"\"c\"\"\",y / 3,C:\\temp\\,C:\\ /"
                + " 4,\"\\,\",z");
  }

  @Test
  void aGuessedEscapeHoldsForOtherFilesUnlessTheyDoubleTheirQuotes() throws IOException {
    write("in/a.csv", "id,v / 1,\"5\\\" disk\"");
    write("in/b.csv", "id,v / 2,\"\\\\host, x\" / 3,\"a\"\"b\"");
    write("in/c.csv", "id,v / 4,\"C:\\\\temp, y\"");
    assertThat(tenon("sort ./in --by id").table().column("v"))
        .containsExactly("5\" disk", "\\\\host, x", "a\"b", "C:\\temp, y");
  }

  @Test
  void aBackslashBeforeADelimiterInQuotesIsNotGuessedAt() throws IOException {
    write("a.csv", "id,v / 1,\"5\\\" disk\" / 2,\"a\\, b\"");
    tenon("sort ./a.csv --by id").fails("--escape", "--quote-escape");
    assertThat(tenon("sort ./a.csv --by id --escape \\").table().column("v")).endsWith("a, b");
    assertThat(tenon("sort ./a.csv --by id --quote-escape \\").table().column("v"))
        .endsWith("a\\, b");
  }

  @Test
  void anEscapedDelimiterSuggestsTheEscape() throws IOException {
    write("a.csv", "id,v / 1,a\\,b / 2,c / 3,d / 4,e");
    tenon("sort ./a.csv --by id").fails("line 2", "--escape");
  }

  @Test
  void aLateEscapedQuoteIsReadOnASecondRun() throws IOException {
    writeText("a.csv", Csv.generate("id,v", 300, row -> row + ",x") + "300,\"say \\\"hi\\\"\"\n");
    tenon("sort ./a.csv --by id").succeeds().says("line 302", "took --quote-escape");
    tenon("sort ./a.csv --by id --quote-escape \\ --escape \\").isRefused("contradict");
  }
}
