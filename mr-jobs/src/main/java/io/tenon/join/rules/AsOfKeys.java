package io.tenon.join.rules;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.job.task.EncodedRows;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.Nearness;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The keys of an as-of join. Each is the exact parts and then the value, followed by the length of
 * the exact parts, and by its own last byte again, which may mark a placeholder. A left row takes
 * the greatest right key that is not above its own and {@link #serves} it, and from there on is
 * joined as any row with that key is. Each thread needs its own.
 */
public final class AsOfKeys {
  private static final int SUFFIX_BYTES = Integer.BYTES + 1;

  private final int exactParts;
  private final KeyEncoder encoder;
  private final @Nullable Nearness age;
  private final ByteSink key = new ByteSink();

  public AsOfKeys(Key parts, AsOf asOf) {
    exactParts = parts.parts().size() - 1;
    encoder = new KeyEncoder(parts);
    age =
        asOf.age() == null
            ? null
            : new Nearness(parts.parts().get(exactParts).format(), asOf.age());
  }

  /** The current row's key. It is empty if the value is null, even where nulls match. */
  Slice keyOf(EncodedRows rows) {
    key.clear();
    int exactBytes = rows.lengthOfUsualKey(exactParts);
    if (exactBytes < 0) {
      encoder.encode(rows.fields());
      if (encoder.isAllNull(exactParts, exactParts + 1)) {
        return key.slice();
      }
      exactBytes = encoder.lengthOf(exactParts);
    }
    Slice encoded = rows.key();
    key.put(encoded);
    key.putBigEndian(Integer.reverseBytes(exactBytes), Integer.BYTES);
    key.put(encoded.bytes()[encoded.to() - 1]);
    return key.slice();
  }

  private static int exactBytesOf(Slice key) {
    return Swar.getInt(key.bytes(), key.to() - SUFFIX_BYTES);
  }

  /** Sets {@code into} to what all keys share that may serve each other. */
  public static Slice exactPartsOf(Slice key, Slice into) {
    return into.set(key.bytes(), key.from(), key.from() + exactBytesOf(key));
  }

  /**
   * Whether both keys have the same exact parts, and the right one is not too old. It must not be
   * above the left one.
   */
  public boolean serves(Slice right, Slice left) {
    if (right.isEmpty() || left.isEmpty()) {
      return false;
    }
    int rightValue = right.from() + exactBytesOf(right);
    int leftValue = left.from() + exactBytesOf(left);
    return Arrays.equals(
            right.bytes(), right.from(), rightValue, left.bytes(), left.from(), leftValue)
        && (age == null
            || age.compare(
                    age.valueAt(left.bytes(), leftValue), age.valueAt(right.bytes(), rightValue))
                == 0);
  }
}
