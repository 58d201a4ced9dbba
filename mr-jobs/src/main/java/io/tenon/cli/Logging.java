package io.tenon.cli;

import io.tenon.runtime.Log4j;
import io.tenon.storage.ConfFiles;

/** Chooses between the two configurations in {@code hadoop-conf/logging}. */
final class Logging {
  private Logging() {}

  static void configure(boolean verbose) {
    if (Log4j.IS_PRESENT) {
      Log4j.configure(
          ConfFiles.find(
              "logging", verbose ? "tenon-verbose.properties" : "tenon-quiet.properties"));
    }
  }
}
