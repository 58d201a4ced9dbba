package io.tenon.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What can do a workload. Each writes into an empty folder. */
enum Engine {
  TENON,
  /** Tenon with tasks that share nothing, as on a cluster. */
  ISOLATED,
  /** Tenon on the rows of a workbook as CSV. */
  AS_CSV,
  /** Tenon with {@code --report}. */
  REPORT,
  DUCKDB,
  POLARS,
  /** Copies the inputs: the least that reading and writing so much can cost. */
  COPY,
  GNU_SORT,
  SPARK,
  PIG,
  PIG_TENON,
  /** The script that {@code --emit pig} prints. */
  PIG_EMITTED,
  /** Tenon on the {@link Cluster}. */
  YARN,
  /** The same, with a compressed shuffle. */
  YARN_SNAPPY,
  /** Stock Pig there. */
  YARN_PIG;

  /** Empty if the engine is not meant for this workload. */
  List<String> command(Workload workload, Path out, Options options) {
    Task task = workload.task;
    return switch (this) {
      case TENON -> tenon(task, task.inputs(), out, options, List.of());
      case AS_CSV ->
          workload == Workload.SHEET
              ? tenon(task, List.of(Dataset.SHEET_AS_CSV), out, options, List.of())
              : List.of();
      case PIG_EMITTED -> workload.isBasic() ? emitted(task, out, options) : List.of();
      case ISOLATED ->
          tenon(task, task.inputs(), out, options, List.of("-D", "tenon.tasks.isolated=true"));
      case REPORT ->
          tenon(task, task.inputs(), out, options, List.of("--report", out + "/_report.html"));
      case DUCKDB -> duckDb(task, out, options);
      case POLARS ->
          (task instanceof Task.Sort || task instanceof Task.Join) && task.delimiter() == '|'
              ? polars(task, out, options)
              : List.of();
      case COPY -> copy(task, out, options);
      case GNU_SORT -> workload == Workload.SORT ? gnuSort(out, options) : List.of();
      case SPARK -> workload.isBasic() ? spark(task, out, options) : List.of();
      case PIG, PIG_TENON ->
          workload.isBasic()
              ? List.of(
                  launcher(),
                  "pig",
                  "-e",
                  PigScripts.of(
                      task,
                      this == PIG_TENON,
                      input -> input.path(options).toString(),
                      out + "/parts",
                      options))
              : List.of();
      case YARN, YARN_SNAPPY -> Cluster.tenon(task, this == YARN_SNAPPY);
      case YARN_PIG -> workload.isBasic() ? Cluster.pig(task, options) : List.of();
    };
  }

  /** PigStorage and sort do not know of headers. */
  boolean writesHeaders() {
    return this != PIG && this != YARN_PIG && this != GNU_SORT;
  }

  boolean usesCluster() {
    return this == YARN || this == YARN_SNAPPY || this == YARN_PIG;
  }

  static String launcher() {
    return System.getProperty("tenon");
  }

  boolean usesPig() {
    return this == PIG || this == PIG_TENON || this == PIG_EMITTED;
  }

  /** Printing the script is part of the time. */
  private static List<String> emitted(Task task, Path out, Options options) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "sh",
                "-c",
                "\"$@\" --emit pig >\"$0\" && \"$1\" pig \"$0\"",
                out + "/_script.pig",
                launcher()));
    command.addAll(task.words());
    task.inputs().forEach(input -> command.add(input.path(options).toString()));
    command.addAll(List.of("-o", out + "/parts/"));
    return command;
  }

  private static List<String> tenon(
      Task task, List<Dataset> inputs, Path out, Options options, List<String> more) {
    List<String> command = new ArrayList<>(List.of(launcher()));
    command.addAll(task.words());
    inputs.forEach(input -> command.add(input.path(options).toString()));
    command.addAll(
        List.of(
            "-o",
            out + (task.writesParquet() ? "/out.parquet" : "/out.csv"),
            "--threads",
            "" + options.threads(),
            "--memory",
            options.memory()));
    command.addAll(more);
    return command;
  }

  private static List<String> polars(Task task, Path out, Options options) {
    List<String> command =
        new ArrayList<>(
            List.of(
                "env",
                "POLARS_MAX_THREADS=" + options.threads(),
                "node",
                System.getProperty("polars.script"),
                task.query(Dataset::name),
                out + "/out.csv"));
    task.inputs().forEach(input -> command.addAll(List.of(input.name(), input.glob(options))));
    return command;
  }

  static String sqlText(Object text) {
    return "'" + text.toString().replace("'", "''") + "'";
  }

  private static List<String> duckDb(Task task, Path out, Options options) {
    String query =
        task.query(
            input ->
                input.isParquet()
                    ? sqlText(input.path(options))
                    : task instanceof Task.Describe
                        ? "read_csv(%s)".formatted(sqlText(input.glob(options)))
                        : "read_csv(%s, delim='%s', quote='\"', escape='\"', header=true, all_varchar=true)"
                            .formatted(sqlText(input.asText().glob(options)), input.delimiter));
    String copy =
        task instanceof Task.Hash hash
            ? "COPY (SELECT *, hash(%s) %% %d AS part FROM (%s)) TO %s (FORMAT csv, DELIMITER '|', HEADER, PARTITION_BY (part))"
                .formatted(hash.key(), hash.parts(), query, sqlText(out + "/parts"))
            : task.writesParquet()
                ? "COPY (%s) TO %s".formatted(query, sqlText(out + "/out.parquet"))
                : "COPY (%s) TO %s (DELIMITER '%s', HEADER)"
                    .formatted(query, sqlText(out + "/out.csv"), task.delimiter());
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

  private static List<String> spark(Task task, Path out, Options options) {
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
    String query = task.query(Dataset::name);
    if (task instanceof Task.Hash hash) {
      query =
          query.replace(
              "SELECT", "SELECT /*+ REPARTITION(%d, %s) */".formatted(hash.parts(), hash.key()));
    }
    command.add(
        "INSERT OVERWRITE DIRECTORY %s USING csv OPTIONS (sep '|', header true, ignoreLeadingWhiteSpace false, ignoreTrailingWhiteSpace false) %s"
            .formatted(sqlText(out + "/parts"), query));
    return command;
  }

  private static List<String> copy(Task task, Path out, Options options) {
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
