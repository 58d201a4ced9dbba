package io.tenon.storage;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;

/**
 * Finds the files of {@code hadoop-conf/}: the installation's own, which users may edit, or the
 * jar's copies.
 */
public final class ConfFiles {
  private static final String HOME = "tenon.home";

  private ConfFiles() {}

  /** Whether the {@code tenon} launcher started this process. */
  static boolean isLaunched() {
    return System.getProperty(HOME) != null;
  }

  public static URL find(String folder, String name) {
    String home = System.getProperty(HOME);
    File installed = home == null ? null : new File(home, "hadoop-conf/" + folder + "/" + name);
    try {
      return installed != null && installed.isFile()
          ? installed.toURI().toURL()
          : requireNonNull(ConfFiles.class.getResource("/" + name), name);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
