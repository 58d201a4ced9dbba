package io.tenon.pig.script;

import io.tenon.output.sink.OutputId;
import io.tenon.pig.DelimitedLoader;
import io.tenon.pig.load.BadRowFiles;
import io.tenon.text.Messages;
import io.tenon.text.Secrets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.pig.backend.hadoop.datastorage.ConfigurationUtil;
import org.slf4j.LoggerFactory;

/**
 * What a script's user is told. It outlives {@link ScriptMemory}, which Pig wipes at each parse and
 * after its jobs.
 */
public final class ScriptReport {
  private static final Set<String> NOTICES = ConcurrentHashMap.newKeySet();
  private static final Set<String> BAD_ROW_FOLDERS = ConcurrentHashMap.newKeySet();
  private static final Map<String, String> NAMES = new ConcurrentHashMap<>();
  private static volatile ScriptCounts counts = new ScriptCounts();

  private ScriptReport() {}

  public static void start() {
    NOTICES.clear();
    BAD_ROW_FOLDERS.clear();
    NAMES.clear();
    counts = new ScriptCounts();
  }

  /** Pig has a loader look at its files several times. */
  public static void noticeOnce(String notice) {
    if (NOTICES.add(notice)) {
      LoggerFactory.getLogger(DelimitedLoader.class).warn(Messages.visible(notice));
    }
  }

  static void addBadRowFolder(String folder) {
    BAD_ROW_FOLDERS.add(folder);
  }

  static void addName(String location, String asWritten) {
    NAMES.putIfAbsent(location, asWritten);
  }

  public static ScriptCounts counts() {
    return counts;
  }

  /** Gives a line for each loader, storer and folder of bad rows, once a script has run. */
  public static List<String> summary(Properties pig) throws IOException {
    List<String> lines = new ArrayList<>();
    if (counts.ranElsewhere()) {
      lines.add("the rows read and written were not counted, because the jobs ran on a cluster");
    } else {
      counts
          .loaded()
          .forEach((loader, rows) -> lines.add(rows.line(nameOf(loader.load().location()))));
    }
    lines.addAll(published());
    for (String folder : new TreeSet<>(BAD_ROW_FOLDERS)) {
      long rows = BadRowFiles.count(folder, ConfigurationUtil.toConfiguration(pig));
      if (rows > 0) {
        lines.add(wrote(rows, OutputId.BAD_ROWS, folder));
      }
    }
    return lines;
  }

  /** Gives a line for each STORE that has succeeded. Its result stays even if the script fails. */
  public static List<String> published() {
    return counts.ranElsewhere()
        ? List.of()
        : counts.stored().stream()
            .map(stored -> wrote(stored.rows(), OutputId.MAIN, stored.location()))
            .toList();
  }

  /** Gives a line for each way in which the jobs that have succeeded lost or changed values. */
  public static List<String> warnings() {
    return counts.warnings().entrySet().stream()
        .map(warning -> warning.getKey().line(warning.getValue()))
        .toList();
  }

  private static String wrote(long rows, OutputId output, String location) {
    return "wrote " + Messages.count(rows, output.rowNoun()) + " to " + nameOf(location);
  }

  private static String nameOf(String location) {
    return Secrets.mask(NAMES.getOrDefault(location, location));
  }
}
