package io.tenon.runtime;

import java.net.URL;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps Hadoop from the files of settings that would take embedded jobs for a cluster's. */
public class EmbeddedClassLoader extends ClassLoader {
  private static final List<String> HIDDEN =
      List.of("mapred-site.xml", "yarn-site.xml", "hadoop-site.xml");

  public EmbeddedClassLoader() {
    super(EmbeddedClassLoader.class.getClassLoader());
  }

  @Override
  public @Nullable URL getResource(String name) {
    return HIDDEN.contains(name) ? null : super.getResource(name);
  }
}
