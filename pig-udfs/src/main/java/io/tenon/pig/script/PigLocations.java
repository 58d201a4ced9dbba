package io.tenon.pig.script;

import io.tenon.spec.UsageException;
import io.tenon.storage.Locations;
import io.tenon.storage.listing.FileLister;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.pig.LoadFunc;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.apache.pig.impl.PigContext;
import org.apache.pig.impl.util.JarManager;
import org.apache.pig.impl.util.UDFContext;
import org.apache.pig.tools.pigstats.ScriptState;
import org.jspecify.annotations.Nullable;

/** The locations of LOAD and STORE. */
public final class PigLocations {
  private static final String COLLECTIONS_CLASS =
      "org.apache.commons.collections.buffer.CircularFifoBuffer";

  private PigLocations() {}

  /**
   * Unlike Pig's own, this leaves commas, colons and brackets as they are. Nothing later sees the
   * location as it was written, so the report is told here.
   */
  public static String absolute(String location, Path workingFolder) {
    if (Locations.hasScheme(location) || location.startsWith("/")) {
      return location;
    }
    String absolute = workingFolder + "/" + location.replaceAll("/+$", "");
    ScriptReport.addName(absolute, location);
    return absolute;
  }

  /**
   * A LOAD's location may list several paths. Tenon looks for a relative one in the folder where
   * Pig started, so after a {@code cd} each of them is made absolute.
   */
  public static String absoluteInput(String location, Path workingFolder) throws IOException {
    String whole = absolute(location, workingFolder);
    PigContext pig = context();
    if (pig == null || !location.contains(",")) {
      return whole;
    }
    Configuration conf = ConfigurationUtil.toConfiguration(pig.getProperties());
    if (Locations.parse(".", conf).equals(workingFolder) || isOnePath(whole, conf)) {
      return whole;
    }
    String list =
        Stream.of(LoadFunc.getPathStrings(location))
            .map(path -> absolute(path, workingFolder))
            .collect(Collectors.joining(","));
    ScriptReport.addName(list, location);
    return list;
  }

  /**
   * A path that exists is taken literally. Otherwise commas separate paths, as elsewhere in Pig.
   */
  private static boolean isOnePath(String location, Configuration conf) throws IOException {
    return !location.contains(",")
        || Locations.statusOrNull(Locations.parse(location, conf), conf) != null;
  }

  private static List<String> paths(String location, Configuration conf) throws IOException {
    if (isOnePath(location, conf)) {
      return List.of(plain(location));
    }
    return Stream.of(LoadFunc.getPathStrings(location)).map(PigLocations::plain).toList();
  }

  /** Messages name a local file as its user would, without a scheme. */
  private static String plain(String path) {
    return path.replaceFirst("^file:/+", "/");
  }

  public static List<StoredFile> list(String location, Configuration conf) throws IOException {
    List<String> paths =
        location.startsWith("file:") && !FileSystem.get(conf).getUri().getScheme().equals("file")
            ? List.of(location)
            : paths(location, conf);
    return new FileLister(conf, FileLister.NO_STREAMS, ScriptReport::noticeOnce).list(paths);
  }

  /**
   * Pig fetches no tokens for a loader's own input format. They are for all that the script loads,
   * since a merge join's tasks read a side that their job was never told of.
   */
  public static void obtainTokens(Job job) throws IOException {
    if (UserGroupInformation.isSecurityEnabled() && UDFContext.getUDFContext().isFrontend()) {
      Configuration conf = job.getConfiguration();
      List<Path> places = new ArrayList<>();
      for (String location : ScriptMemory.locations()) {
        for (String path : paths(location, conf)) {
          places.add(Locations.parse(path, conf));
        }
      }
      TokenCache.obtainTokensForNamenodes(job.getCredentials(), places.toArray(new Path[0]), conf);
    }
  }

  public static boolean exists(String location, Configuration conf) throws IOException {
    try {
      return !list(location, conf).isEmpty();
    } catch (UsageException missing) {
      return false;
    }
  }

  /** Null outside the thread that runs the script. */
  public static @Nullable PigContext context() {
    return ScriptState.get() == null ? null : ScriptState.get().getPigContext();
  }

  /**
   * Tenon's jar makes REGISTER unnecessary when it is on Pig's class path. Pig reads one job's
   * result in the next with Commons Collections 3, and counts on Hadoop's copy, which 3.4.3 lacks.
   * So all of the script's jobs get that, also those with no function of Tenon's.
   */
  public static List<String> jarsForTasks() {
    PigContext pig = context();
    try {
      String collections =
          JarManager.findContainingJar(PigContext.resolveClassName(COLLECTIONS_CLASS));
      if (pig != null && collections != null && !pig.getExecType().isLocal()) {
        pig.addJar(collections);
      }
    } catch (IOException absent) {
      // A script of one job does without it.
    }
    return Stream.ofNullable(JarManager.findContainingJar(PigLocations.class)).toList();
  }
}
