package io.tenon.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** What can do a workload. Each writes into an empty folder. */
enum Engine {
  TENON,
  DUCKDB,
  /** Copies the inputs: the least that reading and writing so much can cost. */
  COPY,
  GNU_SORT,
  SPARK,
  PIG,
  PIG_TENON;

  /** Empty if the engine is not meant for this workload. */
  List<String> command(Workload workload, Path out, Options options) {
    Workload.Task task = workload.task;
    boolean tpch = Workload.group(true).contains(workload);
    return switch (this) {
      case TENON -> tenon(task, out, options);
      case DUCKDB -> duckDb(task, out, options);
      case COPY -> copy(task, out, options);
      case GNU_SORT -> workload == Workload.SORT ? gnuSort(out, options) : List.of();
      case SPARK -> tpch ? spark(task, out, options) : List.of();
      case PIG, PIG_TENON ->
          tpch ? PigScripts.command(task, this == PIG_TENON, out, options) : List.of();
    };
  }

  /** PigStorage and sort do not know of headers. */
  boolean writesHeaders() {
    return this != PIG && this != GNU_SORT;
  }

  static String launcher() {
    return System.getProperty("tenon");
  }

  private static List<String> tenon(Workload.Task task, Path out, Options options) {
    List<String> command = new ArrayList<>(List.of(launcher()));
    if (task instanceof Workload.Sort sort) {
      command.addAll(List.of("sort", "--by", sort.keys()));
    } else if (task instanceof Workload.Join join) {
      command.addAll(
          List.of(
              "join",
              "--on",
              join.leftKey() + "=" + join.rightKey(),
              "--strategy",
              join.strategy()));
    } else if (task instanceof Workload.Hash hash) {
      command.addAll(List.of("partition", "--by", hash.key(), "--parts", "" + hash.parts()));
    }
    task.inputs().forEach(input -> command.add(input.path(options).toString()));
    command.addAll(
        List.of(
            "-o",
            out + "/out.csv",
            "--threads",
            "" + options.threads(),
            "--memory",
            options.memory()));
    return command;
  }

  private static String query(Workload.Task task, Function<Dataset, String> table) {
    String all = "SELECT * FROM " + table.apply(task.inputs().get(0));
    if (task instanceof Workload.Sort sort) {
      return all + " ORDER BY " + sort.orderBy();
    }
    return task instanceof Workload.Join join
        ? all
            + " JOIN "
            + table.apply(join.right())
            + " ON "
            + join.leftKey()
            + " = "
            + join.rightKey()
        : all;
  }

  private static String sqlText(Object text) {
    return "'" + text.toString().replace("'", "''") + "'";
  }

  private static List<String> duckDb(Workload.Task task, Path out, Options options) {
    String query =
        query(
            task,
            input ->
                "read_csv(%s, delim='|', quote='\"', header=true, all_varchar=true)"
                    .formatted(
                        sqlText(
                            input.path(options) + (input == Dataset.SMALL_FILES ? "/*.csv" : ""))));
    String copy =
        task instanceof Workload.Hash hash
            ? "COPY (SELECT *, hash(%s) %% %d AS part FROM (%s)) TO %s (FORMAT csv, DELIMITER '|', HEADER, PARTITION_BY (part))"
                .formatted(hash.key(), hash.parts(), query, sqlText(out + "/parts"))
            : "COPY (%s) TO %s (DELIMITER '|', HEADER)".formatted(query, sqlText(out + "/out.csv"));
    return List.of(
        "java",
        "-cp",
        System.getProperty("java.class.path"),
        SqlRunner.class.getName(),
        "duckdb",
        "SET threads=" + options.threads(),
        "SET memory_limit='" + options.memory() + "iB'",
        "SET temp_directory=" + sqlText(out + "/_scratch"),
        copy);
  }

  private static List<String> spark(Workload.Task task, Path out, Options options) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "java",
                "-Xmx" + options.memory(),
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "-Dspark.master=local[" + options.threads() + "]",
                "-Dspark.ui.enabled=false",
                "-Dspark.driver.host=127.0.0.1",
                "-Dspark.driver.bindAddress=127.0.0.1",
                "-Dspark.sql.warehouse.dir=" + out + "/_warehouse",
                "-cp",
                System.getProperty("spark.classpath"),
                SqlRunner.class.getName(),
                "spark"));
    for (Dataset input : task.inputs()) {
      command.add(
          "CREATE TEMP VIEW %s USING csv OPTIONS (path %s, sep '|', header true)"
              .formatted(input, sqlText(input.path(options))));
    }
    String query = query(task, Dataset::name);
    if (task instanceof Workload.Hash hash) {
      query =
          query.replace(
              "SELECT", "SELECT /*+ REPARTITION(%d, %s) */".formatted(hash.parts(), hash.key()));
    }
    command.add(
        "INSERT OVERWRITE DIRECTORY %s USING csv OPTIONS (sep '|', header true, ignoreLeadingWhiteSpace false, ignoreTrailingWhiteSpace false) %s"
            .formatted(sqlText(out + "/parts"), query));
    return command;
  }

  private static List<String> copy(Workload.Task task, Path out, Options options) {
    List<String> command =
        new ArrayList<>(List.of("cp", "-r", "--reflink=never", "-t", out.toString()));
    task.inputs().forEach(input -> command.add(input.path(options).toString()));
    return command;
  }

  private static List<String> gnuSort(Path out, Options options) {
    return List.of(
        "sh",
        "-c",
        "tail -n +2 \"$1\" | LC_ALL=C sort -s -t '|' -k6,6nr -k11,11 --parallel=\"$2\" -S \"$3\" -o"
            + " \"$4\"",
        "sh",
        Dataset.LINEITEM.path(options).toString(),
        "" + options.threads(),
        options.memory(),
        out + "/out.csv");
  }
}
