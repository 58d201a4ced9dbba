package io.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import io.tenon.job.Ledger;
import io.tenon.job.Outcome;
import io.tenon.job.Plan;
import io.tenon.job.task.JobCounter;
import io.tenon.job.task.RowCounter;
import io.tenon.output.Outputs;
import io.tenon.output.Streams;
import io.tenon.report.Breach;
import io.tenon.report.Differences;
import io.tenon.report.Multiplication;
import io.tenon.report.Report;
import io.tenon.spec.Verb;
import io.tenon.text.ListSyntax;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code --stats}. */
record Stats(Streams.Opener destination) {
  static final String OPENING = "{\n  \"status\": ";

  void write(Verb verb, Outcome outcome, @Nullable String error) throws IOException {
    Plan.Strategy strategy = outcome.strategy();
    Ledger ledger = outcome.ledger();
    try (Writer text = new BufferedWriter(new OutputStreamWriter(destination.open(), UTF_8))) {
      JsonWriter json = new JsonWriter(text);
      json.setIndent("  ");
      json.beginObject();
      json.name("status").value(error == null ? "succeeded" : "failed");
      json.name("error").value(error);
      json.name("command").value(verb.spelling());
      json.name("strategy").value(strategy == null ? null : strategy.name());
      json.name("reason").value(strategy == null ? null : strategy.reason());
      json.name("inputs").beginArray();
      for (Ledger.Account input : outcome.counts().inputs()) {
        writeInput(input, json);
      }
      json.endArray().name("outputs").beginArray();
      for (Outputs.Published output : outcome.counts().outputs()) {
        writeOutput(output, json);
      }
      writeReport(outcome.counts().report(), json.endArray());
      json.name("breaches").beginArray();
      for (Breach breach : outcome.counts().breaches()) {
        json.beginObject().name("gate").value(breach.gate());
        json.name("rows").value(breach.rows()).name("limit").value(breach.limit()).endObject();
      }
      writeTexts("notices", outcome.notices(), json.endArray());
      writeNumbers("reducerRows", ledger.reducerRows(), json);
      json.name("shuffledBytes").value(ledger.count(JobCounter.BYTES_SHUFFLED.counterName()));
      json.name("spills").value(ledger.count(JobCounter.SPILLS.counterName()));
      json.name("phases").beginArray();
      for (Ledger.Phase phase : ledger.phases()) {
        json.beginObject().name("name").value(phase.name());
        json.name("seconds").value(BigDecimal.valueOf(phase.nanos() / 1_000_000, 3)).endObject();
      }
      json.endArray().endObject();
      text.write('\n');
    }
  }

  private static void writeInput(Ledger.Account input, JsonWriter json) throws IOException {
    json.beginObject().name("name").value(input.input().name()).name("path").value(input.path());
    for (RowCounter counter : RowCounter.REPORTED) {
      json.name(ListSyntax.spelling(counter)).value(input.count(counter));
    }
    json.name("nullKeys").value(input.count(RowCounter.NULL_KEYS));
    json.endObject();
  }

  private static void writeOutput(Outputs.Published output, JsonWriter json) throws IOException {
    json.beginObject().name("name").value(output.id().name()).name("path").value(output.name());
    json.name("rows").value(output.rows());
    if (output.rows() < output.due()) {
      json.name("rowsNotTaken").value(output.due() - output.rows());
    }
    if (!output.partRows().isEmpty()) {
      writeTexts("partNames", output.partNames(), json);
      writeNumbers("partRows", output.partRows(), json);
    }
    json.endObject();
  }

  private static void writeNumbers(String name, List<Long> numbers, JsonWriter json)
      throws IOException {
    json.name(name).beginArray();
    for (long number : numbers) {
      json.value(number);
    }
    json.endArray();
  }

  private static void writeReport(@Nullable Report report, JsonWriter json) throws IOException {
    if (report instanceof Multiplication repeats) {
      json.name("multiplication").beginObject();
      json.name("keys").value(repeats.keys()).name("addedRows").value(repeats.addedRows());
      writeTexts("worstKey", repeats.worstKey(), json);
      json.name("leftRows").value(repeats.leftRows()).name("rightRows").value(repeats.rightRows());
      json.endObject();
    } else if (report instanceof Differences diff) {
      json.name("differences").beginObject();
      json.name("changed").value(diff.changed()).name("leftOnly").value(diff.leftOnly());
      json.name("rightOnly").value(diff.rightOnly()).name("same").value(diff.same());
      json.name("columns").beginArray();
      for (Differences.Changes column : diff.columns()) {
        json.beginObject()
            .name("column")
            .value(column.column())
            .name("rows")
            .value(column.rows())
            .endObject();
      }
      writeTexts("leftOnlyColumns", diff.leftOnlyColumns(), json.endArray());
      writeTexts("rightOnlyColumns", diff.rightOnlyColumns(), json);
      writeTexts("uncomparedColumns", diff.uncomparedColumns(), json);
      json.endObject();
    }
  }

  private static void writeTexts(String name, List<String> texts, JsonWriter json)
      throws IOException {
    json.name(name).beginArray();
    for (String text : texts) {
      json.value(text);
    }
    json.endArray();
  }
}
