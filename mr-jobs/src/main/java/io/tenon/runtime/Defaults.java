package io.tenon.runtime;

import org.apache.hadoop.conf.Configuration;

/** Tells the settings that Tenon may change from those that somebody has chosen. */
final class Defaults {
  private static final String SUFFIX = "-default.xml";

  /** What Tenon's own defaults give as their source. */
  static final String SOURCE = "tenon" + SUFFIX;

  private Defaults() {}

  /** Whether a setting is missing, or comes from a file of defaults. */
  static boolean isDefault(String name, Configuration conf) {
    String[] sources = conf.getPropertySources(name);
    return sources == null || sources[0].endsWith(SUFFIX);
  }
}
