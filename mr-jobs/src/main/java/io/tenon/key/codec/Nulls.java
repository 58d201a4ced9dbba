package io.tenon.key.codec;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * How an input spells null, besides with an empty field.
 *
 * @param given those of {@code --null}
 * @param isDumped whether {@code \N} is null too, as in any text
 * @param isOnlyBare whether it is text all the same if it has quotes, an escape or padding
 */
public record Nulls(List<String> given, boolean isDumped, boolean isOnlyBare)
    implements Serializable {
  /** Only the empty field is null. */
  public static final Nulls NONE = new Nulls(List.of(), false);

  public static final Nulls IN_TEXT = inText(List.of());

  public Nulls(List<String> given, boolean isDumped) {
    this(given, isDumped, false);
  }

  public static Nulls inText(List<String> given) {
    return new Nulls(given, true);
  }

  /**
   * These nulls, for values that are compared with the other input's. If that input can hold the
   * string {@code \N}, only a bare {@code \N} is null in this one.
   */
  public Nulls against(Nulls other) {
    return new Nulls(given, isDumped, isDumped && !other.isDumped);
  }

  /** The spellings of null that both have. */
  public Nulls sharedWith(Nulls other) {
    return new Nulls(
        given.stream().filter(other.given::contains).toList(), isDumped && other.isDumped);
  }

  /** The spellings of null that either has. */
  public Nulls plus(Nulls other) {
    return new Nulls(
        Stream.concat(given.stream(), other.given.stream()).distinct().toList(),
        isDumped || other.isDumped);
  }
}
