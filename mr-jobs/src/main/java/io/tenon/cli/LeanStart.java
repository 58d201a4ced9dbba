package io.tenon.cli;

import io.tenon.bytes.Swar;
import io.tenon.options.Option;
import io.tenon.runtime.EmbeddedClassLoader;
import io.tenon.runtime.EmbeddedRuntime;
import io.tenon.storage.ConfFiles;
import io.tenon.storage.Login;
import java.io.IOException;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.mapred.Counters;
import org.apache.hadoop.mapred.MapTask;
import org.apache.hadoop.mapred.ReduceTask;
import org.apache.hadoop.mapreduce.TaskCounter;
import org.apache.hadoop.metrics2.MetricsSystem;
import org.apache.hadoop.metrics2.impl.MetricsSystemImpl;
import org.apache.hadoop.metrics2.lib.DefaultMetricsSystem;
import org.apache.hadoop.yarn.util.ResourceCalculatorProcessTree;
import org.jspecify.annotations.Nullable;

/**
 * Spares a command on local files the start-up work that only a cluster needs. Hadoop would parse
 * and rewrite a thousand default settings for each job, load every file system and start JMX, which
 * takes longer than a small join and keeps the compiler from the row loops of a large one.
 */
final class LeanStart {
  private static final List<String> HIDDEN =
      List.of(
          "mapred-default.xml",
          "yarn-default.xml",
          "core-site.xml",
          "META-INF/services/org.apache.hadoop.fs.FileSystem");

  private LeanStart() {}

  /** The launcher's way in. */
  public static void main(String[] args) {
    if (suits(args)) {
      apply();
    } else {
      Thread.currentThread().setContextClassLoader(new EmbeddedClassLoader());
    }
    InterruptGuard.ownProcess();
    Main.main(args);
  }

  /** A lean start suits a command only if no word can name another file system or setting. */
  private static boolean suits(String[] args) {
    for (int i = 0; i < args.length; i++) {
      String word = args[i];
      boolean ownSetting =
          word.startsWith("-Dtenon.")
              || (word.equals("-D") && i + 1 < args.length && args[i + 1].startsWith("tenon."));
      boolean hadoopOption =
          word.equals("-D")
              || (word.length() > 2 && word.charAt(0) == '-' && Character.isLetter(word.charAt(1)));
      if (word.contains(":/") || word.equals("run") || (hadoopOption && !ownSetting)) {
        return false;
      }
    }
    return true;
  }

  /**
   * Hadoop's code has its own value for each default, and tenon-embedded.xml has the few that it
   * lacks.
   */
  private static void apply() {
    // Log4j would ask for the thread's class loader by reflection, whose first use is slow.
    System.setProperty("log4j.ignoreTCL", "true");
    System.setProperty(
        "com.sun.org.apache.xalan.internal.serialize.encodings",
        ConfFiles.find("embedded", "xml-encodings.properties").toString());
    Thread.currentThread()
        .setContextClassLoader(
            new EmbeddedClassLoader() {
              @Override
              public @Nullable URL getResource(String name) {
                if (name.equals("core-default.xml")) {
                  return EmbeddedRuntime.defaultsFile();
                }
                return HIDDEN.contains(name) ? null : super.getResource(name);
              }

              @Override
              public Enumeration<URL> getResources(String name) throws IOException {
                return HIDDEN.contains(name)
                    ? Collections.emptyEnumeration()
                    : super.getResources(name);
              }
            });
    inBackground(LeanStart::loadWhatNeedsNoLogging);
    DefaultMetricsSystem.setInstance(
        new MetricsSystemImpl() {
          @Override
          public synchronized MetricsSystem init(String prefix) {
            return this;
          }
        });
    inBackground(LeanStart::loadWhatJobsNeed);
  }

  private static void inBackground(Runnable loading) {
    Thread warmUp = new Thread(loading, "tenon-warm-up");
    warmUp.setDaemon(true);
    warmUp.start();
  }

  /** Another core does this while Hadoop's logging opens every jar. */
  private static void loadWhatNeedsNoLogging() {
    Object unused = Option.values();
    unused = Swar.word(new byte[Long.BYTES], 0, 1);
    unused = "%s %d".formatted("", 1);
    unused = ThreadLocalRandom.current();
    // Publishing takes a random name, and each task asks for the collectors.
    unused = UUID.randomUUID();
    unused = ManagementFactory.getGarbageCollectorMXBeans();
  }

  /** And this while the command reads its options and samples its inputs. */
  private static void loadWhatJobsNeed() {
    try {
      Login.ensure();
      new Configuration(false).writeXml(Writer.nullWriter());
      FileContext.getLocalFSFileContext();
      Object unused =
          ResourceCalculatorProcessTree.getResourceCalculatorProcessTree(
              null, null, new Configuration(false));
      unused = new Counters().findCounter(TaskCounter.MAP_INPUT_RECORDS);
      unused = new MapTask();
      unused = new ReduceTask();
    } catch (IOException | RuntimeException metAgainByTheJob) {
      // The job meets the same failure, and reports it.
    }
  }
}
