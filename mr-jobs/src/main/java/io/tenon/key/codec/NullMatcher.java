package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Words;
import java.util.List;

/** An empty field is null, and so are {@code \N} and each spelling given with {@code --null}. */
public final class NullMatcher {
  /** How database dumps and Hive write null. */
  public static final String DUMPED_NULL = "\\N";

  private final Words markers;
  private final boolean givenEmpty;
  private final boolean[] firstBytes = new boolean[256];
  private final Slice trimmed = new Slice();

  public NullMatcher(List<String> nulls) {
    givenEmpty = nulls.contains("");
    markers = new Words(nulls);
    firstBytes['\\'] = true;
    for (int i = 0; i < markers.size(); i++) {
      firstBytes[markers.get(i).length == 0 ? '\\' : markers.get(i)[0] & 0xFF] = true;
    }
  }

  public boolean isNull(Slice value) {
    byte[] bytes = value.bytes();
    int at = value.from();
    return (value.length() == 2 && bytes[at] == '\\' && bytes[at + 1] == 'N')
        || isEmptyOrGiven(value);
  }

  /**
   * As an output sees it: {@code ""}, spaces and a protected or padded {@code \N} are text, unless
   * {@code --null} names them.
   */
  public boolean isNullField(Slice value, boolean isText) {
    if (value.isEmpty()) {
      return !isText || givenEmpty;
    }
    trimmed.set(value.bytes(), value.from(), value.to()).trim();
    return (!isText && isNull(value)) || (!trimmed.isEmpty() && isEmptyOrGiven(trimmed));
  }

  /** Whether a null can start with this byte. */
  public boolean mayStartWith(byte first) {
    return firstBytes[first & 0xFF];
  }

  public boolean isEmptyOrGiven(Slice value) {
    return value.isEmpty() || markers.contains(value);
  }
}
