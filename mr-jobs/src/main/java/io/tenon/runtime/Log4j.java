package io.tenon.runtime;

import io.tenon.storage.ConfFiles;
import java.util.function.BiConsumer;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.log4j.AppenderSkeleton;
import org.apache.log4j.Level;
import org.apache.log4j.LogManager;
import org.apache.log4j.Logger;
import org.apache.log4j.PropertyConfigurator;
import org.apache.log4j.spi.LoggingEvent;
import org.apache.log4j.varia.NullAppender;

/**
 * Sets up Log4j if it is present. Hadoop's distributions log through it, but its client jars leave
 * that choice to their users.
 */
public final class Log4j {
  private static final boolean IS_PRESENT =
      LocalJobRunner.class.getResource("/org/apache/log4j/AppenderSkeleton.class") != null;

  private Log4j() {}

  /** Chooses between the two configurations in {@code hadoop-conf/logging}. */
  public static void configure(boolean verbose) {
    if (IS_PRESENT) {
      String name = verbose ? "tenon-verbose.properties" : "tenon-quiet.properties";
      LogManager.resetConfiguration();
      PropertyConfigurator.configure(ConfFiles.find("logging", name));
    }
  }

  /** Without an appender, Log4j would complain on standard error at Hadoop's first message. */
  public static synchronized void silenceUnlessConfigured() {
    if (IS_PRESENT) {
      Listener.silenceUnlessConfigured();
    }
  }

  /** Passes on each entry of a class's log that has an exception. Running the result stops that. */
  static Runnable listen(Class<?> source, BiConsumer<String, Throwable> listener) {
    return IS_PRESENT ? new Listener(Logger.getLogger(source), listener).attach() : () -> {};
  }

  /**
   * All code that passes an appender on is in this class, since Java loads Log4j's types to verify
   * such code, and they may be missing.
   */
  private static final class Listener extends AppenderSkeleton {

    private final Logger log;
    private final BiConsumer<String, Throwable> listener;

    Listener(Logger log, BiConsumer<String, Throwable> listener) {
      this.log = log;
      this.listener = listener;
    }

    static void silenceUnlessConfigured() {
      Logger hadoop = Logger.getLogger("org.apache");
      if (!Logger.getRootLogger().getAllAppenders().hasMoreElements()
          && !hadoop.getAllAppenders().hasMoreElements()) {
        hadoop.addAppender(new NullAppender());
        hadoop.setLevel(Level.WARN);
      }
    }

    Runnable attach() {
      log.addAppender(this);
      return this::close;
    }

    @Override
    protected void append(LoggingEvent event) {
      if (event.getThrowableInformation() != null) {
        listener.accept(
            String.valueOf(event.getMessage()), event.getThrowableInformation().getThrowable());
      }
    }

    @Override
    public boolean requiresLayout() {
      return false;
    }

    @Override
    public void close() {
      log.removeAppender(this);
    }
  }
}
