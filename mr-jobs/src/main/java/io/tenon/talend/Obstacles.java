package io.tenon.talend;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What keeps a job from being imported. Reading goes on after each, so that all are listed. */
final class Obstacles {
  private final Set<String> lines = new LinkedHashSet<>();

  void add(String place, String problem) {
    lines.add(place + ": " + problem);
  }

  List<String> all() {
    return List.copyOf(lines);
  }
}
