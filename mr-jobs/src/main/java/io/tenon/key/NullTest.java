package io.tenon.key;

import io.tenon.format.Slice;
import java.util.List;

/** An empty field is null, and so is each spelling given with {@code --null}. */
public final class NullTest {
  private final byte[][] spellings;

  public NullTest(List<String> nulls) {
    spellings = new byte[nulls.size()][];
    for (int i = 0; i < spellings.length; i++) {
      spellings[i] = Slice.of(nulls.get(i)).trim().toArray();
    }
  }

  public boolean isNull(Slice value) {
    for (byte[] spelling : spellings) {
      if (value.contentEquals(spelling)) {
        return true;
      }
    }
    return value.isEmpty();
  }
}
