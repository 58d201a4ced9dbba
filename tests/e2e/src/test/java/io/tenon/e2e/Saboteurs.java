package io.tenon.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.hadoop.mapred.MapOutputCollector;
import org.apache.hadoop.mapred.MapTask;

/** Map output collectors that make things go wrong in the middle of a job. */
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
