package io.tenon.cli;

import io.tenon.storage.ConfFiles;
import org.apache.log4j.LogManager;
import org.apache.log4j.PropertyConfigurator;

/** Chooses between the two configurations in {@code hadoop-conf/logging}. */
public final class Logging {
  private Logging() {}

  public static void configure(boolean verbose) {
    LogManager.resetConfiguration();
    PropertyConfigurator.configure(
        ConfFiles.find("logging", verbose ? "tenon-verbose.properties" : "tenon-quiet.properties"));
  }
}
