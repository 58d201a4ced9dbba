package io.tenon.input.text.layout;

import io.tenon.bytes.Slice;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.key.spelling.Spelling;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.ReadSpec;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells what cells look like, each only once. */
final class CellSpellings {
  private final NullMatcher nulls;
  private final SpellingDetector detector = new SpellingDetector();
  private final Map<String, Spelling> known = new HashMap<>();

  CellSpellings(ReadSpec options) {
    nulls = new NullMatcher(Nulls.inText(options.nulls()));
  }

  /** Null for a cell that is null. An order number such as {@code #1001} counts as a number. */
  @Nullable Spelling of(String cell) {
    return known.computeIfAbsent(cell, this::detect);
  }

  private @Nullable Spelling detect(String cell) {
    boolean numbered =
        cell.length() > 1 && cell.charAt(0) == '#' && Character.isDigit(cell.charAt(1));
    Slice value = Slice.of(numbered ? cell.substring(1) : cell).trim();
    return nulls.isNull(value) ? null : detector.of(value);
  }

  boolean isValue(String cell) {
    Spelling spelling = of(cell);
    return spelling != null && spelling.isValue();
  }
}
