package io.tenon.cli;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.report.Report;
import io.tenon.storage.Locations;
import io.tenon.text.ListSyntax;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** What Oozie expects of a java action's main class. */
final class OozieAction {
  private static final String ACTION_CONF = "oozie.action.conf.xml";
  private static final String OUTPUT_FILE = "oozie.action.output.properties";

  /** Oozie fails an action whose output is longer. */
  private static final int MAX_OUTPUT_BYTES = 2048;

  /** A character may take six bytes. */
  private static final int MAX_ERROR_CHARS = 300;

  private OozieAction() {}

  static boolean isRunning() {
    return System.getProperty(ACTION_CONF) != null;
  }

  /** The action's configuration, and the tokens that Oozie fetched for it. */
  static void configure(Configuration conf) {
    conf.addResource(Locations.of(java.nio.file.Path.of(System.getProperty(ACTION_CONF))));
    String tokens = System.getenv(UserGroupInformation.HADOOP_TOKEN_FILE_LOCATION);
    if (tokens != null) {
      conf.set(MRJobConfig.MAPREDUCE_JOB_CREDENTIALS_BINARY, tokens);
    }
  }

  /** For {@code capture-output}. Does nothing outside Oozie. */
  static void report(RunReport report, @Nullable String error) throws IOException {
    String file = System.getProperty(OUTPUT_FILE);
    if (file == null) {
      return;
    }
    Map<String, String> wanted = new LinkedHashMap<>();
    wanted.put("status", error == null ? "succeeded" : "failed");
    if (error != null) {
      wanted.put("error", error.substring(0, Math.min(error.length(), MAX_ERROR_CHARS)));
    }
    addFigures(report, wanted);
    Files.write(java.nio.file.Path.of(file), asManyAsFit(wanted));
  }

  /** The most important come first. */
  private static void addFigures(RunReport report, Map<String, String> figures) {
    for (InputAccount input : report.inputs()) {
      for (RowCounter counter : RowCounter.REPORTED) {
        figures.put(
            input.name() + "." + ListSyntax.keyword(counter), Long.toString(input.count(counter)));
      }
    }
    for (OutputAccount output : report.outputs()) {
      figures.put(output.name() + ".rows", Long.toString(output.rows()));
    }
    for (InputAccount input : report.inputs()) {
      for (int total = 0; total < input.totals().size(); total++) {
        for (RowCounter counter : RowCounter.SUMMED) {
          figures.put(
              input.name() + ".total" + (total + 1) + "." + ListSyntax.keyword(counter),
              input.sum(counter, total).toPlainString());
        }
      }
    }
    for (Report finding : report.findings()) {
      finding.counts().forEach((name, rows) -> figures.put(name, Long.toString(rows)));
    }
  }

  private static byte[] asManyAsFit(Map<String, String> wanted) throws IOException {
    Properties captured = new Properties();
    captured.putAll(wanted);
    List<String> names = new ArrayList<>(wanted.keySet());
    while (true) {
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      captured.store(text, null);
      if (text.size() <= MAX_OUTPUT_BYTES) {
        return text.toByteArray();
      }
      captured.remove(names.remove(names.size() - 1));
      captured.setProperty("incomplete", "true");
    }
  }
}
