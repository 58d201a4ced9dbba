package io.tenon.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One whole process, from its start to its end.
 *
 * @param scratchBytes the most that it held in open files which have no name, as Tenon's scratch
 *     files do
 * @param shuffledBytes before any compression; 0 unless it printed Tenon's statistics
 */
record Measurement(double seconds, long residentBytes, long scratchBytes, long shuffledBytes) {
  private static final Pattern SHUFFLED = Pattern.compile("\"shuffledBytes\": (\\d+)");
  private static final long SAMPLE_MILLIS = 100;

  static Measurement of(List<String> command, Path log) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    long resident = 0;
    long scratch = 0;
    while (!process.waitFor(SAMPLE_MILLIS, TimeUnit.MILLISECONDS)) {
      Path proc = Path.of("/proc/" + process.pid());
      try {
        resident = Math.max(resident, peakResidentBytes(proc));
        scratch = Math.max(scratch, unnamedBytes(proc));
      } catch (IOException justEnded) {
        // The process, or one of its files, went away while it was being looked at.
      }
    }
    double seconds = (double) (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new IOException(command + " failed:\n" + Files.readString(log));
    }
    Matcher shuffled = SHUFFLED.matcher(Files.readString(log, ISO_8859_1));
    return new Measurement(
        seconds, resident, scratch, shuffled.find() ? Long.parseLong(shuffled.group(1)) : 0);
  }

  private static long peakResidentBytes(Path proc) throws IOException {
    return Files.readAllLines(proc.resolve("status")).stream()
        .filter(line -> line.startsWith("VmHWM:"))
        .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }

  private static long unnamedBytes(Path proc) throws IOException {
    File[] descriptors = proc.resolve("fd").toFile().listFiles(file -> file.length() > 1 << 20);
    long bytes = 0;
    for (File descriptor : descriptors == null ? new File[0] : descriptors) {
      bytes +=
          Files.readSymbolicLink(descriptor.toPath()).toString().endsWith(" (deleted)")
              ? descriptor.length()
              : 0;
    }
    return bytes;
  }

  /** The median time, with the peaks of all runs. */
  static Measurement summary(List<Measurement> runs) {
    double[] times = runs.stream().mapToDouble(Measurement::seconds).sorted().toArray();
    return new Measurement(
        (times[(times.length - 1) / 2] + times[times.length / 2]) / 2,
        peak(runs.stream().map(Measurement::residentBytes)),
        peak(runs.stream().map(Measurement::scratchBytes)),
        peak(runs.stream().map(Measurement::shuffledBytes)));
  }

  private static long peak(Stream<Long> values) {
    return values.max(Long::compare).orElseThrow();
  }
}
