package io.tenon.diff;

import io.tenon.format.Columns;
import java.util.List;

/** A column's name in which {@code *} stands for any text. Case does not count, as in any name. */
record NamePattern(List<String> pieces) {
  static NamePattern of(String text) {
    return new NamePattern(List.of(Columns.fold(text).split("\\*", -1)));
  }

  /** The name must be {@link Columns#fold folded}, and the pattern must have a star. */
  boolean fits(String name) {
    int at = name.startsWith(pieces.get(0)) ? pieces.get(0).length() : -1;
    for (String piece : pieces.subList(1, pieces.size() - 1)) {
      int found = at < 0 ? -1 : name.indexOf(piece, at);
      at = found < 0 ? -1 : found + piece.length();
    }
    String last = pieces.get(pieces.size() - 1);
    return at >= 0 && name.endsWith(last) && name.length() - last.length() >= at;
  }
}
