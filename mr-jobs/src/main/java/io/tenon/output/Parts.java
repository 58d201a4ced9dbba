package io.tenon.output;

import java.util.List;

/** The parts of a partitioning. */
public sealed interface Parts {
  int count();

  record Numbered(int count) implements Parts {}

  /** For each part, its value in each of these columns. Null is empty. */
  record Valued(List<String> columns, List<List<String>> values) implements Parts {
    @Override
    public int count() {
      return values.size();
    }
  }
}
