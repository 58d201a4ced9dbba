package io.tenon.shuffle;

import java.io.IOException;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Sorted runs read as one. Of equal keys, the earlier run's come first. */
final class MergedRuns implements EntryCursor {
  /** A cursor reuses one {@link Entry}, so {@code entry} is always its current row. */
  private record Source(int number, EntryCursor cursor, Entry entry) implements Comparable<Source> {
    @Override
    public int compareTo(Source other) {
      int order = entry.key().compare(other.entry.key());
      return order != 0 ? order : Integer.compare(number, other.number);
    }
  }

  private final PriorityQueue<Source> sources = new PriorityQueue<>();
  private @Nullable Source current;

  MergedRuns(SpillFile file, List<SpillFile.SortedRun> runs) throws IOException {
    for (SpillFile.SortedRun run : runs) {
      EntryCursor cursor = file.read(run);
      Entry first = cursor.next();
      if (first != null) {
        sources.add(new Source(sources.size(), cursor, first));
      }
    }
  }

  @Override
  public @Nullable Entry next() throws IOException {
    if (current != null && current.cursor.next() != null) {
      sources.add(current);
    }
    current = sources.poll();
    return current == null ? null : current.entry;
  }
}
