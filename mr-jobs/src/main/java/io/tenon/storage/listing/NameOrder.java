package io.tenon.storage.listing;

import java.util.List;

/**
 * The order of files: by name, with runs of digits by value, so that {@code p_2} precedes {@code
 * p_10}.
 */
final class NameOrder {
  private NameOrder() {}

  static int compare(List<String> a, List<String> b) {
    for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
      int order = compare(a.get(i), b.get(i));
      if (order != 0) {
        return order;
      }
    }
    return a.size() - b.size();
  }

  static int compare(String a, String b) {
    int order = withLengths(a).compareTo(withLengths(b));
    return order != 0 ? order : a.compareTo(b);
  }

  /**
   * Each number loses its leading zeros and gains its length, so that the longer is the greater.
   */
  private static String withLengths(String name) {
    StringBuilder key = new StringBuilder();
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
    return key.toString();
  }
}
