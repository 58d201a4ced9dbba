package io.tenon.pig;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.BadValueException;
import io.tenon.pig.script.ScriptReport;
import io.tenon.runtime.EmbeddedClassLoader;
import io.tenon.runtime.EmbeddedRuntime;
import io.tenon.runtime.LocalFaults;
import io.tenon.spec.TenonException;
import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Locations;
import io.tenon.storage.Login;
import io.tenon.storage.Workspace;
import io.tenon.text.Messages;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FileUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.mapred.FileAlreadyExistsException;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.counters.Limits;
import org.apache.pig.PigConfiguration;
import org.apache.pig.PigRunner;
import org.apache.pig.tools.pigstats.JobStats;
import org.apache.pig.tools.pigstats.PigStats;
import org.apache.pig.tools.pigstats.mapreduce.SimplePigStats;
import org.jspecify.annotations.Nullable;

/** {@code tenon pig}: Pig in this process, quiet, and leaving only the log of a failure. */
public final class PigMain {
  private static final List<String> VERBOSE_OPTIONS =
      List.of("-v", "-verbose", "--verbose", "-d", "-debug", "-w", "-warning", "-4", "-log4jconf");

  /**
   * The temporary folder that the launcher has made for this run alone, since Pig spills rows to
   * files that anyone can read. Java takes that folder only at its start.
   */
  private static final @Nullable String SPILLS = System.getProperty("tenon.pig.spills");

  private static final long MAX_SORT_MEGABYTES = 100;

  private PigMain() {}

  public static void main(String[] args) throws IOException {
    Thread.currentThread().setContextClassLoader(new EmbeddedClassLoader());
    int status;
    liftCounterLimit();
    Login.ensure();
    try (Workspace workspace = new Workspace(new Configuration())) {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> closeQuietly(workspace)));
      String scratch = Locations.onDisk(workspace.folderIn(Locations.plainTemp())).toString();
      Path logs =
          SPILLS == null ? Locations.onDisk(Locations.systemTemp()) : Path.of(SPILLS).getParent();
      Path log = Files.createTempFile(logs, "tenon-pig-", ".log");
      status = run(List.of(args), scratch, log, System.err);
      if (status == 0 || Files.size(log) == 0) {
        Files.delete(log);
      }
    }
    System.exit(status);
  }

  private static void closeQuietly(Workspace workspace) {
    try {
      workspace.close();
      if (SPILLS != null) {
        FileUtils.deleteDirectory(new File(SPILLS));
      }
    } catch (IOException e) {
      System.err.println("tenon: could not clean up: " + ErrorMessages.describe(e));
    }
  }

  /** Returns the exit status. */
  static int run(List<String> given, String scratch, Path log, PrintStream err) throws IOException {
    List<String> words = new ArrayList<>();
    boolean verbose = given.stream().anyMatch(VERBOSE_OPTIONS::contains);
    // Grunt reports errors through the log. A script's error is reported below.
    boolean grunt =
        given.stream().allMatch(word -> word.matches("-D.*|-x|-exectype|local|mapreduce"));
    System.setProperty("tenon.grunt.level", grunt ? "ERROR" : "OFF");
    words.add("-Dpig.logfile=" + log);
    settings(scratch).forEach((name, value) -> words.add("-D" + name + "=" + value));
    // Pig takes -D options only at the start, and of two with one name the later.
    int options =
        (int) given.stream().takeWhile(word -> word.startsWith("-D") && word.contains("=")).count();
    words.addAll(given.subList(0, options));
    if (!verbose) {
      words.addAll(List.of("-4", "tenon-pig.properties"));
    }
    for (String word : withoutLocalMode(given.subList(options, given.size()))) {
      boolean parameter = List.of("-p", "-param").contains(words.get(words.size() - 1));
      words.add(parameter ? withValueQuoted(word) : word.equals("--verbose") ? "-verbose" : word);
    }
    ScriptReport.start();
    try (LocalFaults faults = new LocalFaults()) {
      PigStats stats = PigRunner.run(words.toArray(new String[0]), null);
      if (stats.getReturnCode() == PigRunner.ReturnCode.SUCCESS) {
        print(ScriptReport.summary(stats.getPigProperties()), err);
        print(ScriptReport.warnings(), err);
        return 0;
      }
      print(ScriptReport.published(), err);
      print(ScriptReport.warnings(), err);
      Throwable local = faults.firstOf("");
      Throwable fault = local != null ? local : stats.getErrorThrowable();
      err.println("tenon: " + Messages.visible(explain(fault, messageOf(stats))));
      return stats.getReturnCode() == PigRunner.ReturnCode.ILLEGAL_ARGS ? 2 : 1;
    }
  }

  /**
   * Pig has a counter for each input and output of a job, and Hadoop allows 120. A process keeps
   * the first limit that it is given, so no setting of a job changes it.
   */
  static void liftCounterLimit() {
    Configuration limits = new Configuration(false);
    limits.setInt(MRJobConfig.COUNTERS_MAX_KEY, Integer.MAX_VALUE);
    Limits.init(limits);
  }

  private static void print(List<String> lines, PrintStream err) {
    lines.forEach(line -> err.println(Messages.visible(line)));
  }

  /** {@code -x local} would turn Kerberos off, which the setting of the same meaning does not. */
  private static List<String> withoutLocalMode(List<String> given) {
    List<String> words = new ArrayList<>(given);
    for (String option : List.of("-x", "-exectype")) {
      int at = Collections.indexOfSubList(words, List.of(option, "local"));
      if (at >= 0) {
        words.subList(at, at + 2).clear();
      }
    }
    return words;
  }

  /** Pig would cut {@code ON=a=b} down to {@code a}, without a word. */
  private static String withValueQuoted(String parameter) {
    return parameter.replaceFirst("^([^=]+)=([^'\"`][^']*|)$", "$1='$2'");
  }

  private static Map<String, String> settings(String scratch) {
    Map<String, String> settings = new LinkedHashMap<>();
    // In local mode, Pig would pass over what a site says of its file systems and their security.
    Configuration site = new Configuration(false);
    site.addResource("core-site.xml");
    site.addResource("hdfs-site.xml");
    site.forEach(setting -> settings.put(setting.getKey(), setting.getValue()));
    settings.remove(CommonConfigurationKeysPublic.FS_DEFAULT_NAME_KEY);
    for (String name :
        List.of(
            "fs.file.impl",
            "fs.file.impl.disable.cache",
            MRConfig.SHUFFLE_CONSUMER_PLUGIN,
            MRJobConfig.INDEX_CACHE_MEMORY_LIMIT,
            "yarn.resourcemanager.principal")) {
      settings.put(name, EmbeddedRuntime.defaults().get(name));
    }

    settings.put("exectype", "local");
    settings.put(SerialJobs.ENABLED, "true");
    // Pig would run a DUMP of a LIMIT without a job, and drop the counts of its warnings.
    settings.put(PigConfiguration.PIG_OPT_FETCH, "false");
    settings.put(
        MRJobConfig.IO_SORT_MB,
        Long.toString(Math.min(Runtime.getRuntime().maxMemory() / (8 << 20), MAX_SORT_MEGABYTES)));
    settings.put("pig.temp.dir", scratch);
    settings.put("hadoop.tmp.dir", scratch);
    settings.put("mapreduce.jobtracker.staging.root.dir", scratch + "/staging");
    settings.put("pig.jobcontrol.sleep", "20");
    settings.put("mapreduce.client.completion.pollinterval", "20");
    return settings;
  }

  /** Tenon's own message if there is one under Pig's wrappers; else Pig's. */
  private static String explain(@Nullable Throwable fault, @Nullable String pigMessage) {
    String message = requireNonNullElse(pigMessage, "the script failed; --verbose shows why");
    for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
      if (cause instanceof TenonException || cause instanceof BadValueException) {
        return String.valueOf(cause.getMessage());
      }
      if (cause instanceof FileAlreadyExistsException) {
        return cause.getMessage() + "; store elsewhere, or remove it first with rmf in the script";
      }
      message = cause.getMessage() == null ? message : cause.getMessage();
    }
    return message.strip().replaceAll("\\s*\\R\\s*", " ");
  }

  /** Of a job that could not be submitted, Pig keeps only a stack trace as text. */
  private static @Nullable String messageOf(PigStats stats) {
    if (stats.getErrorMessage() != null || !(stats instanceof SimplePigStats)) {
      return stats.getErrorMessage();
    }
    return stats.getJobGraph().getFailedJobs().stream()
        .map(JobStats::getErrorMessage)
        .filter(Objects::nonNull)
        .flatMap(trace -> trace.lines().limit(1))
        .map(line -> line.replaceFirst("^.*? ERROR \\d+: ", ""))
        .findFirst()
        .orElse(null);
  }
}
