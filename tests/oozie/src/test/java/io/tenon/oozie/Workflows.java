package io.tenon.oozie;

import io.tenon.cluster.Layout;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;

/** The ready workflows of hadoop-conf/oozie. */
final class Workflows {
  static final Path FOLDER = Layout.ROOT.resolve("hadoop-conf/oozie");

  private Workflows() {}

  static Path definition(String name) {
    return FOLDER.resolve(name).resolve("workflow.xml");
  }

  static Properties jobProperties(String name) throws IOException {
    Properties properties = new Properties();
    try (Reader reader = Files.newBufferedReader(FOLDER.resolve(name).resolve("job.properties"))) {
      properties.load(reader);
    }
    return properties;
  }
}
