package io.tenon.e2e;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;

/** Hadoop plug-ins that make things go wrong in the middle of a job. */
public final class Saboteurs {
  static final String OPTION = "-D mapreduce.job.map.output.collector.class=";
  static final String FILE = "saboteur.file";

  private Saboteurs() {}

  /** Loses each task's first block. */
  public static final class Losing<K, V> extends MapTask.MapOutputBuffer<K, V> {
    private boolean hasLost;

    @Override
    public synchronized void collect(K key, V value, int partition) throws IOException {
      if (hasLost) {
        super.collect(key, value, partition);
      }
      hasLost = true;
    }
  }

  /** The local disk as {@code flaky:}, which fails whoever is looking for advice. */
  public static final class Flaky extends RawLocalFileSystem {
    @Override
    public URI getUri() {
      return URI.create("flaky:///");
    }

    @Override
    public String getScheme() {
      return "flaky";
    }

    @Override
    public FSDataInputStream open(org.apache.hadoop.fs.Path file, int bufferSize)
        throws IOException {
      if (StackWalker.getInstance()
          .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("advice")))) {
        throw new IOException("the disk has gone");
      }
      return super.open(file, bufferSize);
    }
  }

  /** Appends a row to a file, as another program might. */
  public static final class Appending<K, V> extends MapTask.MapOutputBuffer<K, V> {
    @Override
    public void init(MapOutputCollector.Context context)
        throws IOException, ClassNotFoundException {
      super.init(context);
      Files.writeString(
          Path.of(context.getJobConf().get(FILE)), "9,late\n", StandardOpenOption.APPEND);
    }
  }
}
