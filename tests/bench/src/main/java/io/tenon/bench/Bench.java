package io.tenon.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the engines in turns on each workload, and fails if their results differ. */
final class Bench {
  private final Options options;
  private final Path out;
  private final Path log;

  private Bench(Options options) {
    this.options = options;
    out = options.data().resolve("out");
    log = options.data().resolve("last.log");
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Options options;
    try {
      options = Options.parse(List.of(args));
    } catch (IllegalArgumentException e) {
      System.err.print(Options.USAGE);
      System.exit(List.of(args).contains("--help") ? 0 : 2);
      return;
    }
    new Bench(options).run();
  }

  private void run() throws IOException, InterruptedException {
    for (Dataset input :
        options.workloads().stream()
            .flatMap(workload -> workload.task.inputs().stream())
            .flatMap(input -> Stream.of(input, input.asText()))
            .distinct()
            .toList()) {
      input.generateIfMissing(options);
      if (options.engines().stream().anyMatch(Engine::usesCluster)) {
        Cluster.upload(input, options, log);
      }
    }
    // Building on first use is no part of any workload.
    Measurement.of(List.of(Engine.launcher(), "--version"), log);
    if (options.engines().stream().anyMatch(Engine::usesPig)) {
      Measurement.of(List.of(Engine.launcher(), "pig", "-version"), log);
    }
    System.out.println(Report.HEADER);
    List<Report.Line> lines = new ArrayList<>();
    for (Workload workload : options.workloads()) {
      for (Report.Line line : compare(workload)) {
        System.out.println(Report.row(line));
        lines.add(line);
      }
    }
    emptyOutput();
    if (options.chart() != null) {
      Files.writeString(options.chart(), Report.chart(lines));
    }
  }

  private List<Report.Line> compare(Workload workload) throws IOException, InterruptedException {
    Map<Engine, List<Measurement>> runs = new EnumMap<>(Engine.class);
    Map<Engine, Digest> digests = new EnumMap<>(Engine.class);
    for (int run = 0; run < options.runs(); run++) {
      for (Engine engine : options.engines()) {
        if (!engine.command(workload, out, options).isEmpty()) {
          runs.computeIfAbsent(engine, unused -> new ArrayList<>()).add(measure(engine, workload));
          boolean checked = run == options.runs() - 1 && engine != Engine.COPY;
          if (engine.usesCluster()) {
            Cluster.collect(checked ? out : null, log);
          }
          if (checked) {
            digests.put(engine, Digest.of(out, workload.task, engine.writesHeaders()));
          }
        }
      }
    }
    requireAgreement(workload, digests);
    double own = Measurement.summary(requireNonNull(runs.get(Engine.TENON))).seconds();
    long inputBytes = inputBytes(workload);
    List<Report.Line> lines = new ArrayList<>();
    runs.forEach(
        (engine, measured) -> {
          Measurement summary = Measurement.summary(measured);
          lines.add(
              new Report.Line(workload, engine, summary, own / summary.seconds(), inputBytes));
        });
    return lines;
  }

  private Measurement measure(Engine engine, Workload workload)
      throws IOException, InterruptedException {
    emptyOutput();
    return Measurement.of(engine.command(workload, out, options), log);
  }

  private void requireAgreement(Workload workload, Map<Engine, Digest> digests)
      throws IOException, InterruptedException {
    Digest expected = digests.get(Engine.DUCKDB);
    if (expected == null) {
      // DuckDB does not finish every workload in as little memory as Tenon does.
      emptyOutput();
      Measurement.of(Engine.DUCKDB.command(workload, out, options.withMemory("8g")), log);
      expected = Digest.of(out, workload.task, true);
    }
    for (Map.Entry<Engine, Digest> result : digests.entrySet()) {
      if (!result.getValue().equals(expected) || expected.rows() == 0) {
        throw new IOException(
            "%s: %s gave %s, but DuckDB gave %s"
                .formatted(workload, result.getKey(), result.getValue(), expected));
      }
    }
  }

  private long inputBytes(Workload workload) throws IOException {
    long bytes = 0;
    for (Dataset input : workload.task.inputs()) {
      try (Stream<Path> files = Files.walk(input.path(options))) {
        bytes += files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum();
      }
    }
    return bytes;
  }

  private void emptyOutput() throws IOException {
    Files.createDirectories(out);
    try (Stream<Path> files = Files.walk(out)) {
      for (Path file : files.skip(1).sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
