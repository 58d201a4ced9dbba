package io.tenon.e2e;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Makes and reads test data without Tenon's own scanner and writer. */
final class Csv {
  private Csv() {}

  /** Expands the short form of a file: {@code "k,v / 1,a"} is two lines. */
  static String lines(String shortForm) {
    return shortForm.replace(" / ", "\n") + "\n";
  }

  static String generate(String header, int rowCount, IntFunction<String> row) {
    return IntStream.range(0, rowCount)
        .mapToObj(i -> row.apply(i) + "\n")
        .collect(Collectors.joining("", header + "\n", ""));
  }

  static List<List<String>> rows(String shortForm) {
    return parse(lines(shortForm));
  }

  static List<List<String>> parse(String text) {
    try (CSVParser parser = CSVParser.parse(text, CSVFormat.RFC4180)) {
      return parser.stream().map(CSVRecord::toList).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String line(List<String> fields) {
    return fields.stream().map(Csv::field).collect(Collectors.joining(","));
  }

  private static String field(String value) {
    boolean plain = value.chars().noneMatch(c -> ",\"\r\n".indexOf(c) >= 0);
    return plain ? value : '"' + value.replace("\"", "\"\"") + '"';
  }
}
