package io.tenon.storage.listing;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * The order of files: by name, with runs of digits by value, so that {@code p_2} precedes {@code
 * p_10}.
 */
final class NameOrder {
  private record Keyed<T>(String key, T item) {}

  private NameOrder() {}

  /** {@code way} gives an item's folders and then its own name. */
  static <T> List<T> sorted(Collection<T> items, Function<T, List<String>> way) {
    return items.stream()
        .map(item -> new Keyed<>(keyOf(way.apply(item)), item))
        .sorted(Comparator.comparing(Keyed::key))
        .map(Keyed::item)
        .toList();
  }

  /** No name holds a zero, so one ends each part. The name itself tells 01 from 1. */
  private static String keyOf(List<String> way) {
    StringBuilder key = new StringBuilder();
    for (String name : way) {
      appendWithLengths(name, key);
      key.append('\0').append(name).append('\0');
    }
    return key.toString();
  }

  /**
   * Each number loses its leading zeros and gains its length, so that the longer is the greater.
   */
  private static void appendWithLengths(String name, StringBuilder key) {
    for (int at = 0; at < name.length(); ) {
      int first = at;
      int start = at;
      while (at < name.length() && name.charAt(at) >= '0' && name.charAt(at) <= '9') {
        start += start == at && name.charAt(at) == '0' ? 1 : 0;
        at++;
      }
      if (at > first) {
        key.append('0').append((char) (at - start)).append(name, start, at);
      }
      if (at < name.length()) {
        key.append(name.charAt(at++));
      }
    }
  }
}
