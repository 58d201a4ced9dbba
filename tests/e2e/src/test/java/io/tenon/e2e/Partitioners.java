package io.tenon.e2e;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.conf.Configurable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;

/** Classes that a user might name in {@code --partitioner}. */
public final class Partitioners {
  private Partitioners() {}

  /** Sends keys that start with {@code a} to reducer 0, {@code b} to 1, and so on. */
  public static final class ByInitial extends Partitioner<Text, Text> {
    @Override
    public int getPartition(Text key, Text row, int reducers) {
      return (key.charAt(0) - 'a') % reducers;
    }
  }

  /** Answers whatever the job's configuration says. */
  public static final class Fixed extends WithSettings {
    static final String ANSWER = "sample.partition";

    @Override
    public int getPartition(Text key, Text row, int reducers) {
      return getConf().getInt(ANSWER, 0);
    }
  }

  /** Fails as a bug in a user's code would. */
  public static final class Broken extends Partitioner<Text, Text> {
    @Override
    public int getPartition(Text key, Text row, int reducers) {
      throw new IllegalStateException("no region for " + key);
    }
  }

  /** Holds a job in mid-run, and makes a file to say so. */
  public static final class Stalling extends WithSettings {
    static final String SIGNAL_FILE = "sample.stalled";

    @Override
    public int getPartition(Text key, Text row, int reducers) {
      try {
        Files.writeString(Path.of(getConf().get(SIGNAL_FILE)), "");
        Thread.sleep(Long.MAX_VALUE);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      throw new IllegalStateException("interrupted");
    }
  }

  abstract static class WithSettings extends Partitioner<Text, Text> implements Configurable {
    private Configuration conf = new Configuration(false);

    @Override
    public void setConf(Configuration conf) {
      this.conf = conf;
    }

    @Override
    public Configuration getConf() {
      return conf;
    }
  }
}
