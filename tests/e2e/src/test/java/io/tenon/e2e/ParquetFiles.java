package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Collectors;

/** A workspace whose Parquet files DuckDB writes and reads. */
abstract class ParquetFiles extends Workspace {
  /** Saves a query's rows. {@code options} are those of DuckDB's {@code COPY}. */
  final void save(String name, String query, String... options) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    DuckDb.run(
        "COPY (%s) TO '%s' (%s FORMAT parquet)"
            .formatted(
                inFolder(query),
                folder.resolve(name),
                options.length == 0 ? "" : String.join(",", options) + ","));
  }

  /** Each row is its values with a comma between them, and {@code ./} is the folder. */
  final List<String> query(String sql) {
    return DuckDb.run(inFolder(sql)).stream().map(row -> String.join(",", row)).toList();
  }

  /** The types that DuckDB gives the columns, with a space between them. */
  final String typesOf(String name) {
    return DuckDb.run(inFolder("DESCRIBE FROM './" + name + "'")).stream()
        .map(column -> column.get(1))
        .collect(Collectors.joining(" "));
  }

  /** The values of a file's column as DuckDB spells them. */
  final List<String> valuesOf(String name, String column) {
    return query("SELECT %s::VARCHAR FROM './%s'".formatted(column, name));
  }

  /** Holds two queries to the same names, types and rows, in any order. */
  final void mustBeAlike(String found, String expected) {
    assertThat(query("DESCRIBE " + found)).isEqualTo(query("DESCRIBE " + expected));
    // As text, the two zeros differ, and so do intervals of equal length.
    String difference =
        "SELECT COLUMNS(*)::VARCHAR FROM (%s) EXCEPT ALL SELECT COLUMNS(*)::VARCHAR FROM (%s) LIMIT"
            + " 3";
    assertThat(query(difference.formatted(found, expected))).as("extra rows").isEmpty();
    assertThat(query(difference.formatted(expected, found))).as("missing rows").isEmpty();
  }
}
