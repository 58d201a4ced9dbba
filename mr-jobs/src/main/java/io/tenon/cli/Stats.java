package io.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.format.Phrases;
import io.tenon.format.Slice;
import io.tenon.format.SpecText;
import io.tenon.format.UsageException;
import io.tenon.job.Ledger;
import io.tenon.job.Outcome;
import io.tenon.job.Plan;
import io.tenon.job.Work;
import io.tenon.output.OutputRole;
import io.tenon.output.Outputs;
import io.tenon.storage.Locations;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code --stats}. */
final class Stats {
  private static final String OPENING = "{\n  \"status\": ";

  private final Path path;
  private final FileSystem fs;

  /** Earlier statistics are replaced without asking. A file of data never is. */
  Stats(String name, Invocation call, Configuration conf) throws IOException {
    boolean overwrite = call.settings().has(Opt.OVERWRITE);
    path = Locations.parse(name, conf);
    for (OutputRole role : OutputRole.values()) {
      Optional<Setting> output = call.settings().get(Opt.valueOf(role.name()));
      if (output.isPresent() && Locations.parse(output.get().nonEmpty(), conf).equals(path)) {
        throw new UsageException(
            "--stats and --"
                + output.get().name()
                + " are both "
                + name
                + "; give each its own name");
      }
    }
    fs = Locations.fileSystem(path, conf);
    FileStatus existing = Locations.isDevice(fs, path) ? null : Locations.statusOrNull(fs, path);
    if (existing != null && existing.isDirectory()) {
      throw new UsageException("--stats " + name + " is a folder");
    }
    if (existing != null && existing.getLen() > 0 && !(overwrite && name.endsWith(".json"))) {
      try (InputStream in = fs.open(path)) {
        if (!Slice.of(OPENING).contentEquals(in.readNBytes(OPENING.length()))) {
          throw new UsageException(
              "--stats "
                  + name
                  + " exists and holds something else; "
                  + (name.endsWith(".json") ? "give --overwrite" : "choose another name"));
        }
      }
    }
  }

  static Map<String, Long> counts(Ledger.Account input) {
    Map<String, Long> counts = new LinkedHashMap<>();
    counts.put("read", input.read());
    counts.put("used", input.used());
    counts.put("unmatched", input.unmatched());
    counts.put("bad", input.bad());
    counts.put("blank", input.blank());
    counts.put("skipped", input.skipped());
    return counts;
  }

  void write(Verb verb, Outcome outcome, @Nullable String error) throws IOException {
    Plan.Strategy strategy = outcome.strategy();
    Ledger ledger = outcome.ledger();
    List<String> members =
        List.of(
            string(error == null ? "succeeded" : "failed"),
            member("error", string(error)),
            member("command", string(SpecText.spelling(verb))),
            member("strategy", string(strategy == null ? null : strategy.name())),
            member("reason", string(strategy == null ? null : strategy.reason())),
            member("inputs", objects(outcome.inputs().stream().map(Stats::input))),
            member("outputs", objects(outcome.outputs().stream().map(Stats::output))),
            member(
                "notices",
                Stream.concat(outcome.notices().stream(), outcome.remarks().stream())
                    .map(Stats::string)
                    .toList()
                    .toString()),
            member("reducerRows", ledger.reducerRows().toString()),
            member("spills", Long.toString(ledger.count(Work.SPILLS))),
            member("phases", objects(ledger.phases().stream().map(Stats::phase))));
    try (OutputStream out =
        Locations.isDevice(fs, path)
            ? new FileOutputStream(Locations.onDisk(path).toFile())
            : fs.create(path)) {
      out.write((OPENING + String.join(",\n  ", members) + "\n}\n").getBytes(UTF_8));
    }
  }

  private static List<String> input(Ledger.Account input) {
    List<String> members =
        new ArrayList<>(
            List.of(member("name", string(input.side())), member("path", string(input.name()))));
    counts(input).forEach((name, rows) -> members.add(member(name, rows.toString())));
    return members;
  }

  private static List<String> output(Outputs.Published output) {
    List<String> members = new ArrayList<>();
    members.add(member("name", string(SpecText.spelling(output.role()))));
    members.add(member("path", string(output.name())));
    members.add(member("rows", Long.toString(output.rows())));
    if (!output.partRows().isEmpty()) {
      members.add(member("partRows", output.partRows().toString()));
    }
    return members;
  }

  private static List<String> phase(Ledger.Phase phase) {
    return List.of(
        member("name", string(phase.name())),
        member("seconds", BigDecimal.valueOf(phase.nanos() / 1_000_000, 3).toString()));
  }

  private static String objects(Stream<List<String>> objects) {
    String lines =
        objects
            .map(members -> "\n    {" + String.join(", ", members) + "}")
            .collect(Collectors.joining(","));
    return "[" + lines + (lines.isEmpty() ? "]" : "\n  ]");
  }

  private static String member(String name, String json) {
    return string(name) + ": " + json;
  }

  /** The escapes that make control characters visible are JSON's too. */
  private static String string(@Nullable String text) {
    return text == null
        ? "null"
        : '"' + Phrases.visible(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
  }
}
