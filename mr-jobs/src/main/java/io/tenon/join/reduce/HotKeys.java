package io.tenon.join.reduce;

import io.tenon.bytes.Slice;
import io.tenon.input.SplitInput;
import io.tenon.join.rules.JoinRules;
import io.tenon.key.KeyEncoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.conf.Configuration;

/** Finds the left keys that are so common that one reducer could not keep up with the rest. */
public final class HotKeys {
  private static final int MIN_SAMPLE_ROWS = 4096;
  private static final int MAX_SAMPLE_ROWS = 1 << 17;
  private static final int MAX_KEY_BYTES = 1024;

  /** Fewer sightings than this may be a few neighbouring rows rather than a common key. */
  private static final int CONVINCING_COUNT = 32;

  private HotKeys() {}

  /** A key is hot if it alone would be a quarter of a reducer's fair share. */
  public static List<byte[]> sample(
      SplitInput left, JoinRules rules, int reducers, boolean forced, Configuration conf)
      throws IOException {
    if (reducers == 1) {
      return List.of();
    }
    KeyEncoder keys = new KeyEncoder(rules.keys().left());
    Map<ByteBuffer, Integer> counts = new LinkedHashMap<>();
    AtomicInteger sampled = new AtomicInteger();
    left.sample(
        Math.max(MIN_SAMPLE_ROWS, Math.min(reducers * 4 * CONVINCING_COUNT, MAX_SAMPLE_ROWS)),
        rules.keys().left()::has,
        conf,
        (row, position) -> {
          Slice key = keys.encode(row);
          sampled.incrementAndGet();
          if (key.length() <= MAX_KEY_BYTES && (rules.nullsMatch() || !keys.hasNull())) {
            counts.merge(ByteBuffer.wrap(key.toArray()), 1, Integer::sum);
          }
        });
    int threshold = Math.max(sampled.get() / (4 * reducers), forced ? 2 : CONVINCING_COUNT);
    counts.values().removeIf(count -> count < threshold);
    return counts.keySet().stream().map(ByteBuffer::array).toList();
  }
}
