package io.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonSerializer;
import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.accounts.Strategy;
import io.tenon.report.Differences;
import io.tenon.report.Report;
import io.tenon.spec.Verb;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code --stats}. A finding and the effort appear as their records are. */
record Stats(IOSupplier<OutputStream> destination) {
  static final String OPENING = "{\n  \"status\": ";

  private static final Gson GSON =
      new GsonBuilder().setPrettyPrinting().serializeNulls().disableHtmlEscaping().create();

  private record Gate(String gate, long rows, long limit) {}

  /** Statistics go to logs and monitors, where a diff's examples must not be read. */
  private static final class UsersValues implements ExclusionStrategy {
    @Override
    public boolean shouldSkipField(FieldAttributes field) {
      return field.getDeclaringClass() == Differences.Changes.class
          && field.getName().equals("examples");
    }

    @Override
    public boolean shouldSkipClass(Class<?> type) {
      return false;
    }
  }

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
          StringUtils.uncapitalize(finding.getClass().getSimpleName()),
          forFindings().toJsonTree(finding));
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

  /** Most readers of JSON would round an exact number. */
  private static Gson forFindings() {
    JsonSerializer<BigDecimal> asString =
        (value, type, context) -> new JsonPrimitive(value.toPlainString());
    return GSON.newBuilder()
        .registerTypeAdapter(BigDecimal.class, asString)
        .addSerializationExclusionStrategy(new UsersValues())
        .create();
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
    json.add(
        "totals",
        listOf(
            IntStream.range(0, input.totals().size()).boxed().toList(),
            total -> total(input, total)));
    return json;
  }

  private static JsonObject total(InputAccount input, int total) {
    JsonObject json = new JsonObject();
    json.addProperty("column", input.totals().get(total));
    for (RowCounter counter : RowCounter.SUMMED) {
      json.addProperty(ListSyntax.keyword(counter), input.sum(counter, total).toPlainString());
    }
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
