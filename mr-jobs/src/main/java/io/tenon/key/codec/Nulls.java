package io.tenon.key.codec;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;

/**
 * How an input spells null, besides with an empty field.
 *
 * @param given those of {@code --null}
 * @param isDumped whether {@code \N} is null too, as in any text
 */
public record Nulls(List<String> given, boolean isDumped) implements Serializable {
  public static final Nulls IN_TEXT = inText(List.of());

  public static Nulls inText(List<String> given) {
    return new Nulls(given, true);
  }

  /** Those that both have. */
  public Nulls sharedWith(Nulls other) {
    return new Nulls(
        given.stream().filter(other.given::contains).toList(), isDumped && other.isDumped);
  }

  /** Those that either has. */
  public Nulls plus(Nulls other) {
    return new Nulls(
        Stream.concat(given.stream(), other.given.stream()).distinct().toList(),
        isDumped || other.isDumped);
  }
}
