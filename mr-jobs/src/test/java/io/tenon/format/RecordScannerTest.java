package io.tenon.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import io.tenon.bytes.Utf8;
import io.tenon.spec.Separator;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Seeds.class)
class RecordScannerTest {
  private static List<List<String>> read(String text, Dialect dialect) throws IOException {
    return Texts.readWhole(text, dialect, 4096);
  }

  private static Defect firstDefect(byte[] text, int maxRecordBytes) throws IOException {
    RecordScanner scanner = Texts.scanner(text, Dialect.CSV, maxRecordBytes, 16);
    while (scanner.next()) {
      if (scanner.row().defect() != Defect.NONE) {
        return scanner.row().defect();
      }
    }
    return Defect.NONE;
  }

  @Test
  void aQuoteOpensAFieldOnlyAtItsStart() throws IOException {
    assertThat(read("5\" disk,  \"a,b\" ,\"\"\"\"", Dialect.CSV))
        .containsExactly(List.of("5\" disk", "a,b", "\""));
  }

  @Test
  void interimRowsKeepAFirstByteOrderMarkAsData() throws IOException {
    Dialect interim = new OutputDialect(",", "\n", "\"", "", false, null, true).forReading();

    assertThat(read("\uFEFFa,1\n", interim)).containsExactly(List.of("\uFEFFa", "1"));
    assertThat(read("\uFEFFa,1\n", Dialect.CSV)).containsExactly(List.of("a", "1"));
  }

  @Test
  void anEscapeProtectsOnlyWhatHasAMeaning() throws IOException {
    Dialect escaping = new Dialect(Separator.of(","), Separator.LINE_END, "\"", "\\", false, "");
    assertThat(read("a\\,b,\"c\\\"d\",C:\\temp,\\N,e\\\\\n", escaping))
        .containsExactly(List.of("a,b", "c\"d", "C:\\temp", "\\N", "e\\"));
  }

  @Test
  void regularExpressionsSeparateRecordsAndFields() throws IOException {
    Dialect dialect =
        new Dialect(Separator.regex(" +", "-"), Separator.regex(";+\n?", "-"), "\"", "", false, "");
    String text = "a  b;;;\n".repeat(3000) + "é \"c";
    List<List<String>> rows = Texts.readWhole(text, dialect, 7);
    assertThat(rows).hasSize(3001).endsWith(List.of("é", "\"c"));
    assertThat(rows.subList(0, 3000)).containsOnly(List.of("a", "b"));
  }

  @Test
  void theBufferSizeChangesNothing() throws IOException {
    for (int seed = 0; seed < 300; seed++) {
      String text =
          Texts.random(
              Seeds.random(seed), 150, "abc", ",", ",", "\"", "\n", "\r\n", "\r", " ", "é", "\t");
      for (int bufferBytes : new int[] {1, 2, 7, 63, 64, 65}) {
        assertThat(Texts.readWhole(text, Dialect.CSV, bufferBytes))
            .as("seed %d", seed)
            .isEqualTo(read(text, Dialect.CSV));
      }
    }
  }

  @Test
  void eachDefectIsNamed() throws IOException {
    assertThat(firstDefect("\"a\"b,c".getBytes(UTF_8), 100)).isEqualTo(Defect.TEXT_AFTER_QUOTE);
    assertThat(firstDefect("\"a\"\tb,c".getBytes(UTF_8), 100)).isEqualTo(Defect.TEXT_AFTER_QUOTE);
    assertThat(firstDefect("a\n\"b\nc".getBytes(UTF_8), 100)).isEqualTo(Defect.UNCLOSED_QUOTE);
    assertThat(firstDefect(("\"" + "b\n".repeat(99_000)).getBytes(UTF_8), 100))
        .isEqualTo(Defect.OVERLONG_QUOTE);
    assertThat(firstDefect("b".repeat(101).getBytes(UTF_8), 100)).isEqualTo(Defect.OVERLONG_RECORD);
    assertThat(firstDefect("b".repeat(100).getBytes(UTF_8), 100)).isEqualTo(Defect.NONE);
    assertThat(firstDefect("é".getBytes(ISO_8859_1), 100)).isEqualTo(Defect.INVALID_ENCODING);
    assertThat(firstDefect(",".repeat(Row.MAX_FIELDS).getBytes(UTF_8), 1 << 20))
        .isEqualTo(Defect.TOO_MANY_FIELDS);
    assertThat(firstDefect(",".repeat(Row.MAX_FIELDS - 1).getBytes(UTF_8), 1 << 20))
        .isEqualTo(Defect.NONE);
  }

  @Test
  void utf8IsValidExactlyWhenJavaDecodesIt() {
    int[] edges = {
      0x41, 0x7F, 0x80, 0x8F, 0x90, 0x9F, 0xA0, 0xBE, 0xC0, 0xC2, 0xDF, 0xE0, 0xED, 0xEF, 0xF0,
      0xF4, 0xF5
    };
    Random random = Seeds.random(1);
    for (int i = 0; i < 200_000; i++) {
      byte[] bytes = new byte[1 + random.nextInt(4)];
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] = (byte) edges[random.nextInt(edges.length)];
      }
      boolean decodes = Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes);
      assertThat(Utf8.firstInvalid(bytes, 0, bytes.length) < 0)
          .as(() -> HexFormat.of().formatHex(bytes))
          .isEqualTo(decodes);
    }
  }

  @Test
  void whatIsWrittenInAnyDialectIsReadBack() throws IOException {
    List<OutputDialect> dialects =
        List.of(
            OutputDialect.CSV,
            new OutputDialect("||", "\r\n", "'", "", false, null),
            new OutputDialect("|", "|x", "\"", "", false, null),
            new OutputDialect("ab", "aa", "þ", "", false, null));
    for (int seed = 0; seed < 2000; seed++) {
      Random random = Seeds.random(seed);
      OutputDialect dialect = dialects.get(seed % dialects.size());
      List<String> row =
          Stream.generate(
                  () ->
                      Texts.random(
                          random, 3, "a", "b", "x", "|", ",", "\"", "'", "þ", " ", "\n", "\r"))
              .limit(3)
              .toList();
      String line =
          new String(new FieldWriter(dialect).record(row), UTF_8) + dialect.recordSeparator();
      assertThat(read(line + line, dialect.forReading()))
          .as("seed %d", seed)
          .containsExactly(row, row);
    }
  }

  @Test
  void everyAsciiCharacterCanDelimitAndEveryOtherStaysText() throws IOException {
    String all =
        IntStream.range(0, 0x100)
            .filter(c -> c != '\n' && c != '\r')
            .mapToObj(Character::toString)
            .collect(Collectors.joining());
    for (String delimiter : all.substring(0, all.indexOf(0x80)).split("(?<=.)(?=.)", -1)) {
      String field = all.replace(delimiter, "");
      Dialect dialect = new Dialect(Separator.of(delimiter), Separator.LINE_END, "", "", false, "");

      assertThat(read(field + delimiter + field + "\n" + delimiter, dialect))
          .containsExactly(List.of(field, field), List.of("", ""));
    }
  }
}
