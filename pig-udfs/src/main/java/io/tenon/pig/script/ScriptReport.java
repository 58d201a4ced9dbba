package io.tenon.pig.script;

import io.tenon.output.sink.OutputId;
import io.tenon.pig.DelimitedLoader;
import io.tenon.pig.load.BadRowFiles;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

  private ScriptReport() {}

  public static void start() {
    NOTICES.clear();
    BAD_ROW_FOLDERS.clear();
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

  /** Gives a line for each folder that has bad rows, once a script has run. */
  public static List<String> summary(Properties pig) throws IOException {
    List<String> lines = new ArrayList<>();
    for (String folder : new TreeSet<>(BAD_ROW_FOLDERS)) {
      long rows = BadRowFiles.count(folder, ConfigurationUtil.toConfiguration(pig));
      if (rows > 0) {
        lines.add("wrote " + Messages.count(rows, OutputId.BAD_ROWS.rowNoun()) + " to " + folder);
      }
    }
    return lines;
  }
}
