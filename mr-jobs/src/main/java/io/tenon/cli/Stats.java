package io.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.accounts.Strategy;
import io.tenon.report.Report;
import io.tenon.spec.Verb;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code --stats}. A finding and the effort appear as their records are. */
record Stats(IOSupplier<OutputStream> destination) {
  static final String OPENING = "{\n  \"status\": ";

  private static final Gson GSON =
      new GsonBuilder().setPrettyPrinting().serializeNulls().disableHtmlEscaping().create();

  private record Gate(String gate, long rows, long limit) {}

  void write(Verb verb, RunReport report, @Nullable String error) throws IOException {
    Strategy strategy = report.strategy();
    JsonObject json = new JsonObject();
    json.addProperty("status", error == null ? "succeeded" : "failed");
    json.addProperty("error", error);
    json.addProperty("command", verb.keyword());
    json.addProperty("strategy", strategy == null ? null : strategy.name());
    json.addProperty("reason", strategy == null ? null : strategy.reason());
    json.add("inputs", listOf(report.inputs(), Stats::input));
    json.add("outputs", listOf(report.outputs(), Stats::output));
    for (Report finding : report.findings()) {
      json.add(
          StringUtils.uncapitalize(finding.getClass().getSimpleName()), GSON.toJsonTree(finding));
    }
    json.add(
        "breaches",
        listOf(
            report.breaches(), breach -> new Gate(breach.gate(), breach.rows(), breach.limit())));
    json.add("notices", GSON.toJsonTree(report.noticesAndRemarks()));
    GSON.toJsonTree(report.effort()).getAsJsonObject().asMap().forEach(json::add);
    try (OutputStream out = destination.get()) {
      out.write((GSON.toJson(json) + "\n").getBytes(UTF_8));
    }
  }

  private static <T> JsonElement listOf(List<T> items, Function<T, Object> json) {
    return GSON.toJsonTree(items.stream().map(json).toList());
  }

  private static JsonObject input(InputAccount input) {
    JsonObject json = new JsonObject();
    json.addProperty("name", input.name());
    json.addProperty("path", input.path());
    for (RowCounter counter : RowCounter.REPORTED) {
      json.addProperty(ListSyntax.keyword(counter), input.count(counter));
    }
    json.addProperty("nullKeys", input.count(RowCounter.NULL_KEYS));
    return json;
  }

  private static JsonObject output(OutputAccount output) {
    JsonObject json = new JsonObject();
    json.addProperty("name", output.name());
    json.addProperty("path", output.path());
    json.addProperty("rows", output.rows());
    if (output.rows() < output.due()) {
      json.addProperty("rowsNotTaken", output.due() - output.rows());
    }
    if (!output.partRows().isEmpty()) {
      json.add("partNames", GSON.toJsonTree(output.partNames()));
      json.add("partRows", GSON.toJsonTree(output.partRows()));
    }
    return json;
  }
}
