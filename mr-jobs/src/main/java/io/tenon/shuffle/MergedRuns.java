package io.tenon.shuffle;

import java.io.IOException;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Sorted runs read as one. Of equal keys, the earlier run's come first. */
final class MergedRuns implements EntryCursor {
  private static final class Source implements Comparable<Source> {
    private final int number;
    private final EntryCursor cursor;
    private Entry entry = new Entry();

    Source(int number, EntryCursor cursor) {
      this.number = number;
      this.cursor = cursor;
    }

    @Override
    public int compareTo(Source other) {
      int order = entry.key().compare(other.entry.key());
      return order != 0 ? order : Integer.compare(number, other.number);
    }
  }

  private final PriorityQueue<Source> sources = new PriorityQueue<>();
  private @Nullable Source current;

  MergedRuns(SpillFile file, List<SpillFile.SortedRun> runs) throws IOException {
    for (int number = 0; number < runs.size(); number++) {
      advance(new Source(number, file.read(runs.get(number))));
    }
  }

  private void advance(Source source) throws IOException {
    Entry next = source.cursor.next();
    if (next != null) {
      source.entry = next;
      sources.add(source);
    }
  }

  @Override
  public @Nullable Entry next() throws IOException {
    if (current != null) {
      advance(current);
    }
    current = sources.poll();
    return current == null ? null : current.entry;
  }
}
