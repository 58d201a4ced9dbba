package io.tenon.key.codec;

import io.tenon.bytes.Slice;
import io.tenon.bytes.Words;
import io.tenon.format.FieldValues;

/** An empty field is null, and so is each of an input's {@link Nulls}. */
public final class NullMatcher {
  /** How database dumps and Hive write null. */
  public static final String DUMPED_NULL = "\\N";

  private final Words markers;
  private final boolean givenEmpty;
  private final boolean isDumped;
  private final boolean isOnlyBare;
  private final boolean[] firstBytes = new boolean[256];
  private final Slice trimmed = new Slice();

  public NullMatcher(Nulls nulls) {
    isDumped = nulls.isDumped();
    isOnlyBare = nulls.isOnlyBare();
    givenEmpty = nulls.given().contains("");
    markers = new Words(nulls.given());
    firstBytes['\\'] = true;
    for (int i = 0; i < markers.size(); i++) {
      firstBytes[markers.get(i).length == 0 ? '\\' : markers.get(i)[0] & 0xFF] = true;
    }
  }

  public boolean isNull(Slice value) {
    byte[] bytes = value.bytes();
    int at = value.from();
    return (value.length() == 2 && bytes[at] == '\\' && bytes[at + 1] == 'N' && isDumped)
        || isEmptyOrGiven(value);
  }

  /**
   * Whether a field that is spelled like null is the string {@code \N}. It may move the slice that
   * the row shares.
   */
  public boolean isProtected(FieldValues row, int field) {
    if (!isOnlyBare) {
      return false;
    }
    boolean isMarked = row.isMarkedAsText(field);
    Slice value = row.value(field);
    trimmed.set(value.bytes(), value.from(), value.to()).trim();
    return (isMarked || trimmed.length() < value.length())
        && isNull(trimmed)
        && !isEmptyOrGiven(trimmed);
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
