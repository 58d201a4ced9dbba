package io.tenon.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to run, and with how much. */
record Options(
    List<Workload> workloads,
    List<Engine> engines,
    double scale,
    int runs,
    int threads,
    String memory,
    Path data,
    @Nullable Path chart) {
  static final String USAGE =
      """
      Usage: tests/bench.sh [OPTION]... [WORKLOAD]...

      Workloads: sort join join-reduce lookup hash (the default), or tpch for those five
                 select top latest diff diff-near, or shapes for those five
                 quoted prefix non-ascii zipf small-files unordered merge, or varied for those seven
                 bank-date bank-amount bank-name charges-time charges-merchant bank-diff bank-unique
                 bank-anti bank-gzip wide sheet, or exports for those eleven
                 pairs pairs-total reconcile as-of where derive, or matching for those six
                 parquet-csv parquet-join parquet-sort bank-parquet wide-parquet bank-cat
                 fixed-widths, or tables for those seven
                 describe-bank describe-lineitem, or describe for those two
        --peers LIST   duckdb (the default), polars, copy, gnu-sort, spark, pig, pig-tenon,
                       pig-emitted, as-csv, report, isolated, yarn, yarn-snappy, yarn-pig; or none
                       pig is PigStorage, and pig-tenon is Pig with Tenon's loader and storer
                       pig-emitted is the script that --emit pig prints
                       as-csv is Tenon on the sheet's rows as CSV, which is also what DuckDB reads
                       report is Tenon with --report
                       isolated is Tenon with tasks that share nothing
                       yarn is Tenon on the tests' HDFS and YARN, and yarn-pig is PigStorage there
                       yarn-snappy is yarn with Hadoop's compression of the shuffle
        --scale N      the TPC-H scale (1)
        --runs N       runs of each engine, in turns (5)
        --threads N    (2)
        --memory SIZE  (2g)
        --data DIR     for inputs, which are kept, and outputs ($TMPDIR/tenon-bench)
        --chart FILE   also write an SVG chart

      Every result is checked against DuckDB's, which runs once for that if it is no peer. Needs Linux.
      """;

  private static final Map<String, List<Workload>> GROUPS =
      Map.of(
          "tpch",
          Workload.between(Workload.SORT, Workload.HASH),
          "shapes",
          Workload.between(Workload.SELECT, Workload.DIFF_NEAR),
          "varied",
          Workload.between(Workload.QUOTED, Workload.MERGE),
          "exports",
          Workload.between(Workload.BANK_DATE, Workload.SHEET),
          "matching",
          Workload.between(Workload.PAIRS, Workload.DERIVE),
          "tables",
          Workload.between(Workload.PARQUET_CSV, Workload.FIXED_WIDTHS),
          "describe",
          Workload.between(Workload.DESCRIBE_BANK, Workload.DESCRIBE_LINEITEM));

  static Options parse(List<String> words) {
    Map<String, String> given = new HashMap<>();
    List<Workload> workloads = new ArrayList<>();
    for (Iterator<String> next = words.iterator(); next.hasNext(); ) {
      String word = next.next();
      if (USAGE.contains("  " + word + " ") && word.startsWith("--") && next.hasNext()) {
        given.put(word, next.next());
      } else if (GROUPS.containsKey(word)) {
        workloads.addAll(GROUPS.get(word));
      } else {
        workloads.add(Workload.valueOf(constantName(word)));
      }
    }
    Stream<Engine> peers =
        Stream.of(given.getOrDefault("--peers", "duckdb").split(",", -1))
            .filter(name -> !name.equals("none"))
            .map(name -> Engine.valueOf(constantName(name)));
    String chart = given.get("--chart");
    return new Options(
        workloads.isEmpty() ? Workload.between(Workload.SORT, Workload.HASH) : workloads,
        Stream.concat(Stream.of(Engine.TENON), peers).toList(),
        Double.parseDouble(given.getOrDefault("--scale", "1")),
        Integer.parseInt(given.getOrDefault("--runs", "5")),
        Integer.parseInt(given.getOrDefault("--threads", "2")),
        given.getOrDefault("--memory", "2g"),
        Path.of(given.getOrDefault("--data", System.getProperty("java.io.tmpdir") + "/tenon-bench"))
            .toAbsolutePath(),
        chart == null ? null : Path.of(chart));
  }

  Options withMemory(String other) {
    return new Options(workloads, engines, scale, runs, threads, other, data, chart);
  }

  private static String constantName(String word) {
    return word.toUpperCase(Locale.ROOT).replace('-', '_');
  }

  static String spelling(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
