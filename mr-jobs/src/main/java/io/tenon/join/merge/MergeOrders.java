package io.tenon.join.merge;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.infer.Sniffer;
import io.tenon.input.SplitInput;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.spec.KeyType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import org.apache.hadoop.conf.Configuration;

/** Finds the order that the inputs of a merge join are in. */
public final class MergeOrders {
  private static final int SAMPLE_ROWS = 2048;

  private MergeOrders() {}

  /**
   * Untyped keys are equal as text, but the files may be sorted as {@code tenon sort} does it, with
   * numbers by value, or as text. These are the orders that fit a sample best.
   */
  public static List<JoinKeys> likeliest(
      JoinKeys asText, List<SplitInput> inputs, List<Sniffer> sniffers, Configuration conf)
      throws IOException {
    IntPredicate numeric =
        part ->
            asText.isUntyped(part)
                && sortsByValue(sniffers.get(0), asText.left().parts().get(part));
    Set<JoinKeys> candidates =
        new LinkedHashSet<>(
            List.of(
                asText.withFormat(numeric, ValueFormat.TEXT_IN_NUMBER_ORDER),
                asText,
                asText.withFormat(asText::isUntyped, ValueFormat.TEXT_IN_NUMBER_ORDER)));
    TreeMap<Integer, List<JoinKeys>> byBreaks = new TreeMap<>();
    for (JoinKeys keys : candidates) {
      int breaks = candidates.size() == 1 ? 0 : breaksInSample(keys, inputs, conf);
      byBreaks.computeIfAbsent(breaks, unused -> new ArrayList<>()).add(keys);
    }
    return byBreaks.firstEntry().getValue();
  }

  private static boolean sortsByValue(Sniffer sniffer, Key.Part part) {
    KeyResolver.Proposer proposer = sniffer.trialKeys().proposer();
    ValueFormat format = proposer.propose(part.column(), KeyType.UNTYPED, KeyResolver.Need.ORDER);
    return format.type() == KeyType.NUM;
  }

  private static int breaksInSample(JoinKeys keys, List<SplitInput> inputs, Configuration conf)
      throws IOException {
    AtomicInteger breaks = new AtomicInteger();
    for (Side side : Side.values()) {
      KeyEncoder encoder = new KeyEncoder(keys.of(side));
      ByteSink previous = new ByteSink();
      SplitInput.Visitor counter =
          (row, position) -> {
            Slice key = encoder.encode(row);
            if (!encoder.hasNull()) {
              breaks.addAndGet(key.compare(previous.slice()) < 0 ? 1 : 0);
              previous.clear().put(key);
            }
          };
      inputs.get(side.index()).sample(SAMPLE_ROWS, keys.of(side)::has, conf, counter);
    }
    return breaks.get();
  }
}
