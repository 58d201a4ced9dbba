package io.tenon.cli;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.report.Report;
import io.tenon.storage.Locations;
import io.tenon.text.ListSyntax;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/** What Oozie expects of a java action's main class. */
final class OozieAction {
  private static final String ACTION_CONF = "oozie.action.conf.xml";
  private static final String OUTPUT_FILE = "oozie.action.output.properties";

  /** Oozie takes 2,048 bytes in all, and a character may take six. */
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
    Properties captured = new Properties();
    captured.setProperty("status", error == null ? "succeeded" : "failed");
    if (error != null) {
      captured.setProperty("error", error.substring(0, Math.min(error.length(), MAX_ERROR_CHARS)));
    }
    for (InputAccount input : report.inputs()) {
      for (RowCounter counter : RowCounter.REPORTED) {
        captured.setProperty(
            input.name() + "." + ListSyntax.keyword(counter), Long.toString(input.count(counter)));
      }
    }
    for (OutputAccount output : report.outputs()) {
      captured.setProperty(output.name() + ".rows", Long.toString(output.rows()));
    }
    for (Report finding : report.findings()) {
      finding.counts().forEach((name, rows) -> captured.setProperty(name, Long.toString(rows)));
    }
    try (OutputStream out = new FileOutputStream(file)) {
      captured.store(out, null);
    }
  }
}
