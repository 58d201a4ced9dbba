package io.tenon.e2e;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** The independent writer and reader of Parquet. All tests share one, since it is slow to start. */
final class DuckDb {
  private static final Connection CONNECTION = connect();

  private DuckDb() {}

  private static Connection connect() {
    try {
      Connection connection = DriverManager.getConnection("jdbc:duckdb:");
      try (var sql = connection.createStatement()) {
        sql.execute(
            "SET threads = 1; SET autoinstall_known_extensions = false; SET TimeZone = 'UTC'");
      }
      return connection;
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The rows that a statement gives, with {@code NULL} for a null. */
  static synchronized List<List<String>> run(String statement) {
    List<List<String>> rows = new ArrayList<>();
    try (var sql = CONNECTION.createStatement()) {
      if (sql.execute(statement)) {
        try (var result = sql.getResultSet()) {
          int width = result.getMetaData().getColumnCount();
          while (result.next()) {
            List<String> row = new ArrayList<>();
            for (int column = 1; column <= width; column++) {
              row.add(Objects.requireNonNullElse(result.getString(column), "NULL"));
            }
            rows.add(row);
          }
        }
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e.getMessage(), e);
    }
    return rows;
  }

  /**
   * Writes a table in about five row groups, with null for each empty value. {@code columns} can
   * give its strings other types, as in {@code * REPLACE (n::INT AS n)}.
   */
  static void write(Table table, String columns, Path file) {
    String names = table.header().stream().collect(Collectors.joining("\",\"", "\"", "\""));
    int count = table.rows().size();
    int groupRows = count / 5 + 1;
    // DuckDB ends a row group only between two vectors, and each branch of a union makes its own.
    StringJoiner groups = new StringJoiner(" UNION ALL ");
    groups.setEmptyValue(values(List.of(table.header()), names) + " WHERE false");
    for (int from = 0; from < count; from += groupRows) {
      groups.add(values(table.rows().subList(from, Math.min(from + groupRows, count)), names));
    }
    run(
        "COPY (SELECT %s FROM (%s)) TO '%s' (FORMAT parquet, ROW_GROUP_SIZE 1)"
            .formatted(columns, groups, file));
  }

  private static String values(List<List<String>> rows, String names) {
    return rows.stream()
        .map(row -> row.stream().map(DuckDb::literal).collect(Collectors.joining(",", "(", ")")))
        .collect(
            Collectors.joining(
                ",", "SELECT COLUMNS(*)::VARCHAR FROM (VALUES ", ") t(" + names + ")"));
  }

  private static String literal(String value) {
    return value.isEmpty() ? "NULL" : "'" + value.replace("'", "''") + "'";
  }
}
