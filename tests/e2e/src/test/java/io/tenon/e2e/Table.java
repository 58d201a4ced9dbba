package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The values of a file with a header, however the file quotes them. */
record Table(List<String> header, List<List<String>> rows) {
  static Table of(String shortForm) {
    return parse(Csv.lines(shortForm));
  }

  static Table parse(String text) {
    List<List<String>> records = Csv.parse(text);
    assertThat(records).as("records, the header among them").isNotEmpty();
    return new Table(records.get(0), records.subList(1, records.size()));
  }

  static Table concatenate(List<Table> parts) {
    Table first = parts.get(0);
    assertThat(parts).extracting(Table::header).containsOnly(first.header());
    return first.withRows(parts.stream().flatMap(part -> part.rows().stream()).toList());
  }

  Table withRows(List<List<String>> otherRows) {
    return new Table(header, otherRows);
  }

  Table sorted(Comparator<List<String>> order) {
    return withRows(rows.stream().sorted(order).toList());
  }

  /** Two tables hold the same rows in any order if this form of them is equal. */
  Table unordered() {
    return sorted(Comparator.comparing(Csv::line));
  }

  List<String> column(String name) {
    int index = header.indexOf(name);
    return rows.stream().map(row -> row.get(index)).toList();
  }

  Table select(String... names) {
    return new Table(
        List.of(names),
        rows.stream()
            .map(row -> Stream.of(names).map(name -> row.get(header.indexOf(name))).toList())
            .toList());
  }

  String text(String lineEnd) {
    List<String> lines = Stream.concat(Stream.of(header), rows.stream()).map(Csv::line).toList();
    return String.join(lineEnd, lines) + lineEnd;
  }

  /** Names the first difference, which is easier to read than two long tables. */
  void mustEqual(Table expected) {
    assertThat(header).as("header").isEqualTo(expected.header);
    for (int i = 0; i < Math.min(rows.size(), expected.rows.size()); i++) {
      assertThat(rows.get(i)).as("row %d", i).isEqualTo(expected.rows.get(i));
    }
    assertThat(rows.size()).as("number of rows").isEqualTo(expected.rows.size());
  }

  void mustEqual(String shortForm) {
    mustEqual(of(shortForm));
  }

  void mustEqualInAnyOrder(Table expected) {
    unordered().mustEqual(expected.unordered());
  }

  void mustEqualInAnyOrder(String shortForm) {
    mustEqualInAnyOrder(of(shortForm));
  }
}
