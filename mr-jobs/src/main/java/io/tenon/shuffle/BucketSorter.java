package io.tenon.shuffle;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sorts the entries of one bucket at a time, stably. Past its budget it spills sorted runs and
 * merges them.
 */
public final class BucketSorter implements Closeable {
  private static final int MIN_MERGE_BYTES = 1 << 20;

  private final Spills spills;
  private final EntryBuffer entries = new EntryBuffer();
  private final PrefixSorter sorter = new PrefixSorter();

  private List<SpillFile.SortedRun> runs = new ArrayList<>();
  private @Nullable SpillFile file;
  private int largestBlock;
  private boolean isSorted;

  public BucketSorter(Spills spills) {
    this.spills = spills;
  }

  public void add(Block block) throws IOException {
    entries.add(block);
    added(block.length());
  }

  /** Adds an entry's row under another key. */
  public void add(Slice key, Entry source) throws IOException {
    entries.add(key, source.position(), source.payload(), Entry.NO_TRAILER);
    added(Entry.sizeOf(key, source.payload(), Entry.NO_TRAILER));
  }

  private void added(int bytes) throws IOException {
    largestBlock = Math.max(largestBlock, bytes);
    isSorted = false;
    if (entries.footprint() > spills.budgetBytes()
        || entries.size() > PrefixSorter.MAX_ENTRIES / 2) {
      spill();
    }
  }

  /** All that was added, in arrival order; null if some of it has been spilled. */
  public @Nullable EntryBuffer inMemory() {
    return runs.isEmpty() ? entries : null;
  }

  /** Valid until the next {@link #clear}. Each call starts at the first entry again. */
  public EntryCursor sorted() throws IOException {
    if (runs.isEmpty()) {
      boolean wasSorted = isSorted;
      isSorted = true;
      return wasSorted ? sorter.rewound() : sorter.sorted(entries);
    }
    spill();
    // An open run holds a buffer, or one whole entry if that is larger.
    long perRun = Math.max(SpillFile.BUFFER_BYTES, largestBlock);
    int fanIn = (int) Math.max(2, Math.max(spills.budgetBytes(), MIN_MERGE_BYTES) / 2 / perRun);
    while (runs.size() > fanIn) {
      mergePass(fanIn);
    }
    return new MergedRuns(requireNonNull(file), runs);
  }

  private void spill() throws IOException {
    if (file == null) {
      file = new SpillFile(spills);
    }
    if (entries.size() > 0) {
      runs.add(file.write(sorter.sorted(entries)));
      entries.clear();
    }
  }

  private void mergePass(int fanIn) throws IOException {
    try (SpillFile source = requireNonNull(file)) {
      SpillFile target = new SpillFile(spills);
      file = target;
      List<SpillFile.SortedRun> merged = new ArrayList<>();
      for (int first = 0; first < runs.size(); first += fanIn) {
        int end = Math.min(first + fanIn, runs.size());
        merged.add(target.write(new MergedRuns(source, runs.subList(first, end))));
      }
      runs = merged;
    }
  }

  /** Makes it ready for the next bucket. */
  public void clear() throws IOException {
    entries.clear();
    runs.clear();
    largestBlock = 0;
    isSorted = false;
    if (file != null) {
      file.close();
      file = null;
    }
  }

  @Override
  public void close() throws IOException {
    clear();
  }
}
