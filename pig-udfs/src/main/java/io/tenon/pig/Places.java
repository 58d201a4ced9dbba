package io.tenon.pig;

import io.tenon.format.UsageException;
import io.tenon.input.FileLister;
import io.tenon.input.StoredFile;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.pig.LoadFunc;
import org.apache.pig.impl.util.JarManager;

/** The locations of LOAD and STORE. */
final class Places {
  private Places() {}

  /** Unlike Pig's own, this leaves commas, colons and brackets as they are. */
  static String absolute(String location, Path workingFolder) {
    if (Locations.hasScheme(location) || location.startsWith("/")) {
      return location;
    }
    return workingFolder + "/" + location.replaceAll("/+$", "");
  }

  /**
   * A path that exists is taken literally. Otherwise commas separate paths, as elsewhere in Pig.
   */
  private static List<String> paths(String location, Configuration conf) throws IOException {
    Path whole = Locations.parse(location, conf);
    if (!location.contains(",") || Locations.fileSystem(whole, conf).exists(whole)) {
      return List.of(plain(location));
    }
    return Stream.of(LoadFunc.getPathStrings(location)).map(Places::plain).toList();
  }

  /** For messages, which name a local file as its user would. */
  private static String plain(String path) {
    return path.replaceFirst("^file:/+", "/");
  }

  static List<StoredFile> list(String location, Configuration conf) throws IOException {
    List<String> paths =
        location.startsWith("file:") && !Locations.isLocal(FileSystem.get(conf))
            ? List.of(location)
            : paths(location, conf);
    return FileLister.list(
        paths,
        conf,
        device -> {
          throw new UsageException(
              "Pig cannot load from a pipe or from standard input; save it to a file first");
        });
  }

  static boolean exists(String location, Configuration conf) throws IOException {
    try {
      return !list(location, conf).isEmpty();
    } catch (UsageException missing) {
      return false;
    }
  }

  /** Makes REGISTER unnecessary when the jar is on Pig's class path. */
  static List<String> ownJar() {
    String jar = JarManager.findContainingJar(Places.class);
    return jar == null ? List.of() : List.of(jar);
  }
}
