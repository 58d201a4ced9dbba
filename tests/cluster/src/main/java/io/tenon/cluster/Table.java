package io.tenon.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** An output's header and its rows, as written. */
public record Table(String header, List<String> rows) {
  /** In the sample data, a space follows every line break inside a field. */
  private static final Pattern RECORD_END = Pattern.compile("\n(?! )");

  /** Joins parts that must all have the same header, and at least one row between them. */
  static Table of(List<String> parts) {
    List<String> headers = new ArrayList<>();
    List<String> rows = new ArrayList<>();
    for (String part : parts) {
      List<String> records = RECORD_END.splitAsStream(part).toList();
      headers.add(records.get(0));
      rows.addAll(records.subList(1, records.size()));
    }
    if (rows.isEmpty() || headers.stream().distinct().count() != 1) {
      throw new AssertionError(rows.size() + " rows under the headers " + headers);
    }
    return new Table(headers.get(0), rows);
  }

  /** For comparing outputs whose order is not promised. */
  public Table sorted() {
    return new Table(header, rows.stream().sorted().toList());
  }
}
