package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An output holds what was read, even where its format makes that hard. */
final class OutputFidelityTest extends ParquetFiles {
  @ParameterizedTest
  @CsvSource({"IBM037, 0x85", "IBM290, 0xFF0C", "windows-31j, 0xAB", "Shift_JIS, 0x1F600"})
  void anEncodingNeverWritesASimilarCharacter(String encoding, int lacked) throws IOException {
    write("a.csv", "K,V / 1,A" + Character.toString(lacked) + "B");

    tenon("cat ./a.csv -o ./out.csv --out-encoding " + encoding).fails(encoding + " has no");

    assertThat(folder.resolve("out.csv")).doesNotExist();
  }

  @Test
  void aJapaneseEncodingTakesItsYenSign() throws IOException {
    write("a.csv", "k,v / 東京,¥100");

    tenon("cat ./a.csv -o ./out.csv --out-encoding Shift_JIS").succeeds();

    assertThat(bytes("out.csv")).isEqualTo("k,v\n東京,¥100\n".getBytes(Charset.forName("Shift_JIS")));
  }

  @Test
  void aNullMarkerOfTheLastAsciiCharacterIsNullInParquet() throws IOException {
    write("a.csv", "k,v / 1,\177 / 2,b");

    tenon("cat ./a.csv -o ./out.parquet --null \177").succeeds();

    assertThat(query("SELECT k FROM './out.parquet' WHERE v IS NULL")).containsExactly("1");
  }

  @Test
  void anInputWithoutColumnsMakesAnEmptyWorkbook() throws IOException {
    Files.createFile(folder.resolve("a.csv"));

    tenon("cat ./a.csv --header 0 -o ./out.xlsx").succeeds();

    tenon("cat ./out.xlsx --header 0").printsExactly("");
  }
}
