package io.tenon.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import io.tenon.bytes.Utf8;
import io.tenon.spec.Separator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A separator that is given as text has no plain records, so the whole grammar is the oracle. */
@ExtendWith(Seeds.class)
class PlainRecordsTest {
  private static final int WIDTH = 3;
  private static final String[] USUAL = {
    "",
    "7",
    "oak",
    "Köln",
    "東京",
    "a longer value, of some sixty bytes, that crosses into the next word"
  };
  private static final String[] ODD = {
    "\"", "'", " ", "\t", "\\", "#", "\uFEFF", "\uFFFF", "\u000B", "\0"
  };

  private static byte[] text(Random random, String delimiter, String quote, String ending) {
    StringBuilder text = new StringBuilder();
    int quotedShare = random.nextInt(4);
    int oneOddIn = List.of(5, 100, 3000).get(random.nextInt(3));
    for (int field = 1; field <= WIDTH * 300; field++) {
      String value = USUAL[random.nextInt(USUAL.length)].replace(",", "");
      if (random.nextInt(3) < quotedShare) {
        value =
            quote
                + value
                + (random.nextInt(20) == 0
                    ? Texts.random(random, 2, delimiter, ending, quote + quote)
                    : "")
                + quote
                + (random.nextInt(oneOddIn) == 0 ? Texts.random(random, 2, " ", "\t") : "");
      }
      text.append(value).append(field % WIDTH == 0 ? ending : delimiter);
      if (random.nextInt(oneOddIn) == 0) {
        String odd =
            random.nextInt(4) == 0
                ? Texts.random(random, 2, ending, delimiter)
                : ODD[random.nextInt(ODD.length)];
        text.insert(text.length() - (field % WIDTH == 0 || random.nextBoolean() ? 0 : 1), odd);
      }
    }
    byte[] bytes = text.toString().getBytes(UTF_8);
    int damaged = random.nextInt(3 * bytes.length);
    if (damaged < bytes.length && bytes[damaged] < 0) {
      bytes[damaged] = (byte) (random.nextBoolean() ? 'x' : 0xC3);
    }
    return bytes;
  }

  private static List<Object> describe(Row row, long offset) {
    return List.of(
        offset,
        row.values(),
        row.defect(),
        row.isComment(),
        row.isPlain(),
        row.quotesLineBreak(),
        row.firstFilled(),
        row.text().toString());
  }

  @Test
  void gridsAndSingleRowsAreWhatTheGrammarReads() throws IOException {
    int rowsInGrids = 0;
    for (int seed = 0; seed < 600; seed++) {
      Random random = Seeds.random(seed);
      String delimiter = List.of(",", "\t", ";").get(random.nextInt(3));
      String quote = List.of("\"", "\"", "'", "").get(random.nextInt(4));
      String ending = List.of("\n", "\r\n", "\r").get(random.nextInt(3));
      String escape = random.nextInt(4) == 0 ? "\\" : "";
      String comment = random.nextInt(4) == 0 ? "#" : "";
      byte[] text = text(random, delimiter, quote, ending);
      List<List<Object>> expected = new ArrayList<>();
      RecordScanner grammar =
          Texts.scanner(
              text,
              new Dialect(
                  Separator.of(delimiter), Separator.of(ending), quote, escape, false, comment),
              1 << 20,
              4096);
      while (grammar.next()) {
        expected.add(describe(grammar.row(), grammar.recordOffset()));
      }

      List<List<Object>> actual = new ArrayList<>();
      RecordScanner scanner =
          Texts.scanner(
              text,
              new Dialect(
                  Separator.of(delimiter), Separator.LINE_END, quote, escape, false, comment),
              1 << 20,
              1 + random.nextInt(9000));
      RowGrid grid = requireNonNull(scanner.newGrid(WIDTH));
      for (boolean more = true; more; ) {
        if (random.nextInt(4) > 0 && scanner.next(grid)) {
          for (int row = 0; row < grid.size(); row++) {
            actual.add(describe(grid.row(row), grid.offsetOf(row)));
          }
          rowsInGrids += grid.size();
        } else if (scanner.next()) {
          actual.add(describe(scanner.row(), scanner.recordOffset()));
        } else {
          more = false;
        }
      }

      assertThat(actual).as("seed %d", seed).isEqualTo(expected);
    }
    assertThat(rowsInGrids).isGreaterThan(50_000);
  }

  @Test
  void oneWrongByteIsFoundWhereverItIsInLongText() {
    byte[] valid = "Müller aus Köln und Łódź, 5 ".repeat(8).getBytes(UTF_8);
    assertThat(Utf8.firstInvalid(valid, 0, valid.length)).isEqualTo(-1);
    for (int at = 0; at < valid.length; at++) {
      for (int wrong : new int[] {'x', 0x80, 0xBF, 0xC0, 0xC1, 0xC3, 0xE2, 0xFF}) {
        byte[] text = valid.clone();
        text[at] = (byte) wrong;
        boolean decodes = Arrays.equals(new String(text, UTF_8).getBytes(UTF_8), text);
        assertThat(Utf8.firstInvalid(text, 0, text.length) < 0)
            .as("%x at %d", wrong, at)
            .isEqualTo(decodes);
      }
    }
  }
}
