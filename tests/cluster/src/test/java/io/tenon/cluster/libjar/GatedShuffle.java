package io.tenon.cluster.libjar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.hadoop.mapred.RawKeyValueIterator;
import org.apache.hadoop.mapred.ShuffleConsumerPlugin;
import org.apache.hadoop.mapreduce.task.reduce.Shuffle;

/** Holds each reducer back, before it has fetched anything, until a test lets it go. */
public final class GatedShuffle<K, V> extends Shuffle<K, V> {
  /** A local folder. */
  public static final String GATE = "faults.gate";

  public static final String WAITING = "waiting";
  public static final String OPEN = "open";

  private Path gate;

  @Override
  @SuppressWarnings("rawtypes") // Hadoop's signature.
  public void init(ShuffleConsumerPlugin.Context context) {
    gate = Path.of(context.getJobConf().get(GATE));
    super.init(context);
  }

  @Override
  public RawKeyValueIterator run() throws IOException, InterruptedException {
    Files.writeString(gate.resolve(WAITING), "");
    while (!Files.exists(gate.resolve(OPEN))) {
      Thread.sleep(100);
    }
    return super.run();
  }
}
