package io.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.job.JobCounter;
import io.tenon.job.Ledger;
import io.tenon.job.Outcome;
import io.tenon.job.Plan;
import io.tenon.output.Outputs;
import io.tenon.output.Streams;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code --stats}. */
final class Stats {
  static final String OPENING = "{\n  \"status\": ";

  private final Streams.Opener destination;

  Stats(String name, Invocation call, Console console, Configuration conf) throws IOException {
    destination = StatsFile.of(name, call, console, conf);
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
            member("command", string(ListSyntax.spelling(verb))),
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
            member("spills", Long.toString(ledger.count(JobCounter.SPILLS))),
            member("phases", objects(ledger.phases().stream().map(Stats::phase))));
    try (OutputStream out = destination.open()) {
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
    members.add(member("name", string(ListSyntax.spelling(output.role()))));
    members.add(member("path", string(output.name())));
    members.add(member("rows", Long.toString(output.rows())));
    if (output.rows() < output.due()) {
      members.add(member("rowsNotTaken", Long.toString(output.due() - output.rows())));
    }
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
        : '"' + Messages.visible(text.replace("\\", "\\\\").replace("\"", "\\\"")) + '"';
  }
}
