package io.tenon.cli;

import io.tenon.runtime.Log4j;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;

/** The way in from {@code hadoop jar}, Pig's MAPREDUCE operator and Oozie. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    boolean underOozie = OozieAction.isRunning();
    if (!underOozie) {
      Log4j.configure(false);
    }

    Configuration conf = new Configuration();
    // Hadoop's shutdown hook would close the file systems while Tenon's is still cleaning up.
    conf.setBoolean(CommonConfigurationKeysPublic.FS_AUTOMATIC_CLOSE_KEY, false);
    if (underOozie) {
      OozieAction.configure(conf);
    }
    Cli tenon = new Cli(conf, Console.ofThisProcess());
    int status = tenon.run(args);
    if (status != 0 && underOozie) {
      // Oozie shows an exception's message, but of an exit only the number.
      throw new IllegalStateException(tenon.error());
    }
    // After a signal the process is already ending, with that signal's status.
    if (status != 0 && !InterruptGuard.MESSAGE.equals(tenon.error())) {
      System.exit(status);
    }
  }
}
