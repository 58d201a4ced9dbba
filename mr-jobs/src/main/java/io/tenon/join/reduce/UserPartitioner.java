package io.tenon.join.reduce;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.format.FieldWriter;
import io.tenon.format.OutputDialect;
import io.tenon.infer.Sniffer;
import io.tenon.key.KeyEncoder;
import io.tenon.spec.BadInputException;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.ErrorMessages;
import io.tenon.text.Messages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.hadoop.util.ReflectionUtils;

/** A user's {@code Partitioner<Text, Text>}, asked with a row's key and text. */
public final class UserPartitioner {
  private final String className;
  private final int reducers;
  private final Partitioner<Text, Text> partitioner;
  private final Text keyText = new Text();
  private final Text rowText = new Text();

  public UserPartitioner(String className, int reducers, Configuration conf) {
    this.className = className;
    this.reducers = reducers;
    partitioner = load(className, conf);
  }

  @SuppressWarnings(
      "unchecked") // A class for other types fails at its first call, which is reported.
  private static Partitioner<Text, Text> load(String className, Configuration conf) {
    try {
      Class<?> type = conf.getClassByName(className);
      if (!Partitioner.class.isAssignableFrom(type)) {
        throw new UsageException(
            "--partitioner " + className + " does not extend " + Partitioner.class.getName());
      }
      return (Partitioner<Text, Text>) ReflectionUtils.newInstance(type, conf);
    } catch (ClassNotFoundException e) {
      throw new UsageException(
          "--partitioner " + className + " is not on the class path; add its jar with -libjars");
    } catch (UsageException e) {
      throw e;
    } catch (RuntimeException | LinkageError e) {
      throw new UsageException(
          "--partitioner " + className + " cannot be loaded: " + ErrorMessages.describe(e));
    }
  }

  /** {@code key} is the {@link KeyEncoder#canonicalText spelling} that equal keys share. */
  int reducerOf(Slice key, Slice row) {
    keyText.set(key.bytes(), key.from(), key.length());
    rowText.set(row.bytes(), row.from(), row.length());
    int reducer;
    try {
      reducer = partitioner.getPartition(keyText, rowText, reducers);
    } catch (RuntimeException e) {
      throw new BadInputException(
          "--partitioner %s failed on the key %s: %s"
              .formatted(className, Messages.quote(key.toString()), e));
    }
    if (reducer < 0 || reducer >= reducers) {
      throw new BadInputException(
          "--partitioner %s returned %d for the key %s, which is out of the range 0 to %d"
              .formatted(className, reducer, Messages.quote(key.toString()), reducers - 1));
    }
    return reducer;
  }

  /**
   * Equal keys that go to different reducers would never meet. The first rows show that before any
   * job runs.
   */
  public void requireKeysStayTogether(JoinKeys keys, List<Sniffer> sniffers) {
    Map<String, Integer> reducerByKey = new HashMap<>();
    String delimiter = requireNonNullElse(sniffers.get(0).input().source().delimiter(), ",");
    FieldWriter fields = new FieldWriter(OutputDialect.of(WriteSpec.DEFAULTS, delimiter, false));
    for (Side side : Side.values()) {
      KeyEncoder encoder = new KeyEncoder(keys.of(side).withNullsAlike());
      for (List<String> row : sniffers.get(side.index()).firstRows()) {
        Slice key = encoder.tryCanonicalText(row);
        if (key != null && !encoder.hasNull()) {
          int reducer = reducerOf(key, Slice.of(fields.record(row)));
          if (reducerByKey.computeIfAbsent(key.toString(), unused -> reducer) != reducer) {
            throw new BadInputException(
                "--partitioner %s sends rows with the key %s to different reducers, where they could not be joined"
                    .formatted(className, Messages.quote(key.toString())));
          }
        }
      }
    }
  }
}
