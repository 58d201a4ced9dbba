package io.tenon.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** Runs SQL statements in DuckDB or Spark, in a process of their own. */
final class SqlRunner {
  private SqlRunner() {}

  public static void main(String[] args) throws SQLException, ReflectiveOperationException {
    List<String> statements = List.of(args).subList(1, args.length);
    if (args[0].equals("spark")) {
      runInSpark(statements);
      return;
    }
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    }
  }

  /** By reflection, so that building the benchmark does not need Spark. */
  private static void runInSpark(List<String> statements) throws ReflectiveOperationException {
    Class<?> sessionClass = Class.forName("org.apache.spark.sql.SparkSession");
    Object builder = sessionClass.getMethod("builder").invoke(null);
    Object session = builder.getClass().getMethod("getOrCreate").invoke(builder);
    for (String sql : statements) {
      sessionClass.getMethod("sql", String.class).invoke(session, sql);
    }
    sessionClass.getMethod("stop").invoke(session);
  }
}
