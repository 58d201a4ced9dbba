package io.tenon.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import io.tenon.spec.Separator;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.csv.QuoteMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(Seeds.class)
class SplittingTest {
  private static final int MAX_RECORD_BYTES = 200;

  @Test
  void everySplitPointAgreesWithAnIndependentLibrary() throws IOException {
    for (int seed = 0; seed < 150; seed++) {
      Random random = Seeds.random(seed);
      String delimiter = List.of(",", ";", "\t", "|").get(random.nextInt(4));
      CSVFormat format =
          CSVFormat.RFC4180
              .builder()
              .setDelimiter(delimiter)
              .setRecordSeparator(List.of("\n", "\r\n", "\r").get(random.nextInt(3)))
              .setQuoteMode(random.nextInt(4) == 0 ? QuoteMode.ALL : QuoteMode.MINIMAL)
              .build();
      StringBuilder csv = new StringBuilder();
      try (CSVPrinter printer = new CSVPrinter(csv, format)) {
        for (int row = random.nextInt(12); row >= 0; row--) {
          printer.printRecord(
              Stream.generate(
                      () ->
                          Texts.random(
                              random, 4, "a", "7", "é", "日", "\"", "\n", "\r\n", " ", delimiter,
                              "1,b\n"))
                  .limit(3)
                  .toList());
        }
      }
      // Quotes that open nothing, which make counting quotes useless.
      csv.append("5\" disk")
          .append(delimiter)
          .append("x\"")
          .append(delimiter)
          .append("\"\n\"\n")
          .append(csv);
      List<List<String>> expected =
          format.parse(new StringReader(csv.toString())).stream().map(CSVRecord::toList).toList();
      Dialect dialect =
          new Dialect(Separator.of(delimiter), Separator.LINE_END, "\"", "", false, "");
      byte[] text = csv.toString().getBytes(UTF_8);
      for (int cut = 1; cut < text.length; cut++) {
        assertThat(Texts.readSplitAt(text, dialect, MAX_RECORD_BYTES, cut))
            .as("seed %d, cut at %d", seed, cut)
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void anyTextInAnySplittableDialectReadsTheSameAtEveryCut() throws IOException {
    List<Dialect> dialects =
        List.of(
            Dialect.CSV,
            new Dialect(Separator.of(","), Separator.LINE_END, "\"", "\\", false, ""),
            new Dialect(Separator.of(","), Separator.LINE_END, "", "\\", false, ""),
            new Dialect(Separator.of("\t|"), Separator.LINE_END, "\"", "", false, ""),
            new Dialect(Separator.of(","), Separator.of("\t"), "\"", "", false, ""),
            Dialect.CSV.withQuoteEscape("\\"),
            new Dialect(Separator.of("~|"), Separator.of("xxy"), "\"", "", false, ""),
            new Dialect(Separator.of("|"), Separator.of("|\n"), "þ", "\\", false, ""));
    int compared = 0;
    for (int seed = 0; seed < 1500; seed++) {
      Random random = Seeds.random(seed);
      Dialect dialect = dialects.get(seed % dialects.size());
      String text =
          Texts.random(
              random, 40, "a", ",", "\"", "\"", "\n", "\n", "\r", "\\", " ", "~", "|", "x", "xxy",
              "þ", "\t");
      byte[] bytes = text.getBytes(UTF_8);
      if (!endsInsideQuotes(bytes, dialect)) {
        List<List<String>> whole = Texts.readWhole(text, dialect, 4096);
        for (int cut = 1; cut < bytes.length; cut++, compared++) {
          assertThat(Texts.readSplitAt(bytes, dialect, MAX_RECORD_BYTES, cut))
              .as("seed %d, cut at %d", seed, cut)
              .isEqualTo(whole);
        }
      }
    }
    assertThat(compared).isGreaterThan(10_000);
  }

  @Test
  void whiteSpaceAfterAClosingQuoteIsNoPartOfTheValue() throws IOException {
    for (int seed = 0; seed < 300; seed++) {
      Random random = Seeds.random(seed);
      String delimiter = List.of(",", ";", "\t", "\t|").get(random.nextInt(4));
      String tab = delimiter.equals("\t") ? "" : "\t";
      List<List<String>> expected = new ArrayList<>();
      StringBuilder csv = new StringBuilder();
      for (int row = random.nextInt(5); row >= 0; row--) {
        List<String> values =
            Stream.generate(() -> Texts.random(random, 3, "a", "\"", "\n", " ", "\t", delimiter))
                .limit(3)
                .toList();
        expected.add(values);
        csv.append(
            values.stream()
                .map(value -> '"' + value.replace("\"", "\"\"") + '"')
                .map(field -> field + Texts.random(random, 3, " ", tab, tab))
                .collect(Collectors.joining(delimiter, "", row > 0 || seed % 2 == 0 ? "\n" : "")));
      }
      Dialect dialect =
          new Dialect(Separator.of(delimiter), Separator.LINE_END, "\"", "", false, "");
      byte[] text = csv.toString().getBytes(UTF_8);
      for (int cut = 1; cut < text.length; cut++) {
        assertThat(Texts.readSplitAt(text, dialect, MAX_RECORD_BYTES, cut))
            .as("seed %d, cut at %d", seed, cut)
            .isEqualTo(expected);
      }
      for (String written : List.of(",", "\t")) {
        OutputDialect output = new OutputDialect(written, "\n", "\"", "", false, null);
        assertThat(Texts.readWhole(rewritten(text, dialect, output), output.forReading(), 64))
            .as("seed %d", seed)
            .isEqualTo(expected);
      }
    }
  }

  private static String rewritten(byte[] text, Dialect input, OutputDialect output)
      throws IOException {
    RecordScanner scanner = Texts.scanner(text, input, MAX_RECORD_BYTES, 64);
    RowEncoder encoder = new RowEncoder(input, output);
    StringBuilder rows = new StringBuilder();
    while (scanner.next()) {
      assertThat(scanner.row().defect()).isEqualTo(Defect.NONE);
      rows.append(encoder.text(scanner.row(), encoder.encode(scanner.row()))).append('\n');
    }
    return rows.toString();
  }

  private static boolean endsInsideQuotes(byte[] text, Dialect dialect) throws IOException {
    RecordScanner scanner = Texts.scanner(text, dialect, MAX_RECORD_BYTES, 64);
    boolean unclosed = false;
    while (scanner.next()) {
      unclosed = scanner.row().defect() == Defect.UNCLOSED_QUOTE;
    }
    return unclosed;
  }

  @Test
  void aFileWithoutQuotesIsSettledByTheRecordLimitAndNotFromItsStart() throws IOException {
    byte[] text = "12,ab\n".repeat(100_000).getBytes(UTF_8);
    AtomicLong earliest = new AtomicLong(Long.MAX_VALUE);
    TextSource watched =
        (start, end) -> {
          earliest.accumulateAndGet(start, Math::min);
          return Texts.source(text).open(start, end);
        };
    assertThat(
            new RecordBoundary(watched, Dialect.CSV, MAX_RECORD_BYTES, 0, 16 << 10, Long.MAX_VALUE)
                .bytesBeforeFirstRecord(300_001))
        .hasValue(5);
    assertThat(earliest.get()).isGreaterThan(250_000);
  }

  @ParameterizedTest
  @CsvSource({
    "',', xxy, true",
    "',', aa, false",
    "',', aba, false",
    "~|, |~, false",
    "|, |x, true"
  })
  void aSeparatorThatCanOverlapIsNotSplit(String delimiter, String separator, boolean splittable) {
    assertThat(
            new Dialect(Separator.of(delimiter), Separator.of(separator), "\"", "", false, "")
                .isSplittable())
        .isEqualTo(splittable);
  }
}
