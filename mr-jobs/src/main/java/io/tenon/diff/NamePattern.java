package io.tenon.diff;

import io.tenon.format.Columns;
import io.tenon.key.KeyResolver;
import java.util.List;
import java.util.stream.IntStream;

/** A column's name in which {@code *} stands for any text. Case does not count, as in any name. */
record NamePattern(List<String> pieces) {
  static NamePattern of(String text) {
    return new NamePattern(List.of(Columns.fold(text).split("\\*", -1)));
  }

  /** A column may really have a star in its name. */
  static boolean isOne(String text, KeyResolver input) {
    return text.contains("*") && input.columns().find(text, input.inputName()).isEmpty();
  }

  /** The columns that a name or a pattern stands for. */
  static List<Integer> find(String text, KeyResolver input) {
    return isOne(text, input)
        ? of(text).columnsOf(input.columns())
        : input.columns().find(text, input.inputName());
  }

  List<Integer> columnsOf(Columns columns) {
    return IntStream.range(0, columns.size())
        .filter(column -> fits(Columns.fold(columns.get(column).name())))
        .boxed()
        .toList();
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
