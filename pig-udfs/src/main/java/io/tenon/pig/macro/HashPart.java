package io.tenon.pig.macro;

import io.tenon.bytes.Slice;
import io.tenon.key.PartitionHash;
import io.tenon.pig.script.ShippedFunction;
import java.io.IOException;
import java.util.Objects;
import org.apache.pig.data.Tuple;

/**
 * {@code HashPart(key, parts)}: the part of a loader's {@code tenon_key}, or of a {@link HashKey}.
 */
public final class HashPart extends ShippedFunction<Integer> {
  @Override
  public Integer exec(Tuple input) throws IOException {
    return PartitionHash.partOf(
        Slice.of(Objects.toString(input.get(0), "")), (Integer) input.get(1));
  }
}
