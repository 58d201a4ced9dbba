package io.tenon.format;

import io.tenon.bytes.Slice;
import java.util.List;

/** The values of a row, whether it is in a file or not. */
@FunctionalInterface
public interface FieldValues {
  /** The slice may be shared, so use it before asking for another. */
  Slice value(int field);

  /** Whether quotes or an escape say that it is text, where it is spelled like null. */
  default boolean isMarkedAsText(int field) {
    return false;
  }

  static FieldValues of(List<String> values) {
    return field -> Slice.of(values.get(field));
  }
}
