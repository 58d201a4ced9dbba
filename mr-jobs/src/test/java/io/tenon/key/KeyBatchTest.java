package io.tenon.key;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import io.tenon.bytes.Slice;
import io.tenon.format.Dialect;
import io.tenon.format.FieldValues;
import io.tenon.format.RecordScanner;
import io.tenon.format.Row;
import io.tenon.format.RowGrid;
import io.tenon.key.codec.ColumnValues;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.spelling.KeySpellings;
import io.tenon.key.spelling.SpellingCounter;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** What is done a column at a time must be what is done for each value by itself. */
@ExtendWith(Seeds.class)
class KeyBatchTest {
  private static final int ROWS = 400;
  private static final List<String> NULLS = List.of("-", "00.00.0000", "0");

  /** Each # becomes a digit. */
  private static final String[] VALUES = {
    "#",
    "###",
    "-##",
    "+#.#",
    "#.###,##",
    "-#,###.##",
    "$#,###.##",
    "(#.##)",
    "## €",
    "#,## USD",
    "##%",
    ".0#",
    "#e#",
    "0.00",
    "#-",
    "##.# kg",
    "################",
    "#################",
    "#.###.###.###,#",
    "inf",
    " ## ",
    "#.##E+1#",
    "20##-0#-1#",
    "2021-0#-2#T1#:##",
    "##.0#.20##",
    "#.#.19##",
    "#/1#/20## #:## PM",
    "1#/#/20## 1#:0# am",
    "00.00.0000",
    "",
    " ",
    "-",
    "\\N",
    "NULL",
    "n/a",
    "oak",
    " Oak#",
    "Straße #",
    "ÄÖÜ",
    "A\u0308",
    "İstanbul",
    "ΟΔΟΣ",
    "ǰ",
    "ŉŉŉŉŉŉŉŉŉŉŉŉ",
    "東京#",
    "a\0",
    "say \"#\""
  };

  private static final List<ValueFormat> FORMATS =
      List.of(
          ValueFormat.TEXT,
          ValueFormat.of(KeyType.ALPHA, ""),
          ValueFormat.of(KeyType.NOCASE, ""),
          ValueFormat.TEXT_IN_NUMBER_ORDER,
          ValueFormat.numbers(NumberStyle.COMMA, ValueFormat.Fallback.WORDS),
          ValueFormat.numbers(NumberStyle.POINT, ValueFormat.Fallback.REFUSED)
              .withCurrencySigns(List.of("$", "€")),
          ValueFormat.numbers(NumberStyle.POINT, ValueFormat.Fallback.REFUSED).withUnit("kg"),
          ValueFormat.numbers(NumberStyle.PLAIN, ValueFormat.Fallback.TEXT),
          ValueFormat.dates("", ValueFormat.Fallback.REFUSED),
          ValueFormat.dates("dd.MM.yyyy", ValueFormat.Fallback.WORDS),
          ValueFormat.dates("MM/dd/yyyy", ValueFormat.Fallback.REFUSED),
          ValueFormat.dates("talend:dd.MM.yyyy", ValueFormat.Fallback.REFUSED));

  private static List<String> column(Random random) {
    List<String> values = new ArrayList<>();
    for (int row = 0; row < ROWS; row++) {
      values.add(
          Pattern.compile("#")
              .matcher(VALUES[random.nextInt(VALUES.length)])
              .replaceAll(digit -> "" + random.nextInt(10)));
    }
    return values;
  }

  private static void fill(ColumnValues column, List<String> values) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (String value : values) {
      byte[] text = ("\"" + value.replace("\"", "\"\"") + "\"").getBytes(UTF_8);
      RecordScanner scanner =
          new RecordScanner(new ByteArrayInputStream(text), Dialect.CSV, 1000, 64);
      assertThat(scanner.next()).isTrue();
      rows.add(scanner.row());
    }
    column.fill(rows::get, rows.size(), 0);
  }

  @Test
  void aUsualKeyHasTheBytesThatTheEncoderGivesIt() throws IOException {
    for (int seed = 0; seed < 4 * FORMATS.size(); seed++) {
      Random random = Seeds.random(seed);
      List<Key.Part> parts = new ArrayList<>();
      for (int column = 0; column <= seed / FORMATS.size() % 2; column++) {
        KeySpec spec =
            new KeySpec("k", "k", false, KeyType.UNTYPED, "", random.nextBoolean(), false);
        parts.add(
            new Key.Part(
                column,
                "k",
                FORMATS.get(column == 0 ? seed % FORMATS.size() : random.nextInt(4)),
                random.nextBoolean(),
                spec));
      }
      Key key = new Key(parts, Nulls.inText(NULLS));
      KeyBatch batch = new KeyBatch(key);
      List<ColumnValues> columns = List.of(new ColumnValues(), new ColumnValues());
      int usual = 0;
      for (int round = 0; round < 4; round++) {
        List<List<String>> values = List.of(column(random), column(random));
        fill(columns.get(0), values.get(0));
        fill(columns.get(1), values.get(1));
        batch.encodeUsual(ROWS, columns::get);
        for (int row = 0; row < ROWS; row++) {
          if (!batch.isDeferred(row)) {
            usual++;
            List<String> own = List.of(values.get(0).get(row), values.get(1).get(row));
            KeyEncoder encoder = new KeyEncoder(key);
            assertThat(batch.get(row).toArray())
                .as("seed %d, %s", seed, own)
                .isEqualTo(encoder.encode(FieldValues.of(own)).toArray());
            assertThat(encoder.hasNull()).isFalse();
            assertThat(batch.lengthOf(row, 1)).isEqualTo(encoder.lengthOf(1));
          }
        }
      }
      assertThat(usual).as("seed %d", seed).isPositive();
    }
  }

  @Test
  void aColumnGivesTheEvidenceThatItsValuesDo() throws IOException {
    for (int seed = 0; seed < 6; seed++) {
      Random random = Seeds.random(seed);
      SpellingCounter together =
          new SpellingCounter(
              new KeySpellings(new SpellingDetector(), seed % 2 == 0), Nulls.inText(NULLS));
      SpellingCounter apart =
          new SpellingCounter(
              new KeySpellings(new SpellingDetector(), seed % 2 == 0), Nulls.inText(NULLS));
      ColumnValues column = new ColumnValues();
      for (int round = 0; round < 10; round++) {
        List<String> values = column(random);
        List<Integer> firsts = new ArrayList<>();
        fill(column, values);
        together.addAll(
            column, new boolean[RowGrid.MAX_ROWS], false, (spelling, row) -> firsts.add(row));

        assertThat(firsts)
            .isEqualTo(
                IntStream.range(0, ROWS)
                    .filter(row -> apart.add(Slice.of(values.get(row))) != null)
                    .boxed()
                    .toList());
      }
      assertThat(together.evidence()).as("seed %d", seed).isEqualTo(apart.evidence());
    }
  }
}
