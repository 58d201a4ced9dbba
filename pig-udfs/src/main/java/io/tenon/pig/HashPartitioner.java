package io.tenon.pig;

import io.tenon.bytes.Slice;
import io.tenon.key.PartitionHash;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.mapreduce.Partitioner;
import org.apache.pig.data.Tuple;
import org.apache.pig.impl.io.PigNullableWritable;

/**
 * For PARTITION BY: sends a key to the part that {@code tenon partition} would, with {@code alpha}
 * keys. {@link HashKey} gives the text for any other type.
 */
public final class HashPartitioner extends Partitioner<PigNullableWritable, Writable> {
  @Override
  public int getPartition(PigNullableWritable key, Writable value, int parts) {
    Object pigKey = key.getValueAsPigType();
    String text =
        pigKey instanceof Tuple tuple
            ? tuple.getAll().stream()
                .map(part -> Objects.toString(part, ""))
                .collect(Collectors.joining("\0"))
            : Objects.toString(pigKey, "");
    return PartitionHash.partOf(Slice.of(text), parts);
  }
}
