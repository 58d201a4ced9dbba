package io.tenon.bench;

import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;

/** Runs SQL statements in DuckDB or Spark, in a process of their own. */
final class SqlRunner {
  private SqlRunner() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    List<String> statements = List.of(args).subList(1, args.length);
    if (args[0].equals("spark")) {
      runInSpark(statements);
    } else {
      inDuckDb(statements);
    }
  }

  static void inDuckDb(List<String> statements) throws IOException {
    try (Connection connection = DriverManager.getConnection("jdbc:duckdb:");
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    } catch (SQLException e) {
      throw new IOException(e);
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
