package io.tenon.join.replicated;

import io.tenon.accounts.RowCounter;
import io.tenon.columns.ProjectedRow;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.RowBatch;
import io.tenon.input.SplitInput;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.Task;
import io.tenon.join.rules.AsOfIndex;
import io.tenon.join.rules.JoinRows;
import io.tenon.join.rules.JoinTable;
import io.tenon.runtime.MemoryExceededException;
import io.tenon.shuffle.EntryBuffer;
import io.tenon.shuffle.PrefixSorter;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * One side of a join, whole in memory, and what reading it showed. Only an as-of join has an {@code
 * order}.
 */
record ReplicatedTable(JoinTable rows, @Nullable AsOfIndex order, List<ChunkEvidence> evidence) {

  /**
   * The tasks of one process share a table, and each that arrives while it is loading helps to load
   * it.
   */
  static ReplicatedTable load(ReplicatedJoin.Spec spec, Task task) throws IOException {
    SplitInput input = task.input().get(spec.tableSide().index());
    return task.channel()
        .shared(Loader.class, spec.tableSide(), () -> new Loader(spec, input))
        .load(task);
  }

  boolean hasBadRows() {
    return evidence.stream().anyMatch(chunk -> chunk.counts().get(RowCounter.BAD) > 0);
  }

  /** Hands out the side's splits to whichever task asks, and puts them together in input order. */
  private static final class Loader {
    private static final long WAIT_MILLIS = 50;

    private final ReplicatedJoin.Spec spec;
    private final SplitInput input;
    private final AtomicInteger nextSplit = new AtomicInteger();
    private final AtomicLong bytes = new AtomicLong();
    private final Map<Integer, EntryBuffer> loaded = new TreeMap<>();
    private final Map<Integer, IntBuffer> hashes = new TreeMap<>();
    private final List<ChunkEvidence> evidence = new ArrayList<>();

    private @Nullable ReplicatedTable table;

    Loader(ReplicatedJoin.Spec spec, SplitInput input) {
      this.spec = spec;
      this.input = input;
    }

    ReplicatedTable load(Task task) throws IOException {
      for (int split = nextSplit.getAndIncrement();
          split < input.splitCount();
          split = nextSplit.getAndIncrement()) {
        loadSplit(split, task);
      }
      return awaitTable(task);
    }

    private void loadSplit(int split, Task task) throws IOException {
      List<Chunk> chunks = input.chunksOf(split);
      EntryBuffer entries = new EntryBuffer();
      int[] hashed = new int[RowBatch.MAX_ROWS];
      long booked = 0;
      try (JoinRows rows =
          new JoinRows(spec.rules(), spec.tableSide(), chunks, Accounting.NONE, task)) {
        while (rows.source().nextBatch()) {
          if (entries.size() + RowBatch.MAX_ROWS > hashed.length) {
            hashed = Arrays.copyOf(hashed, 2 * hashed.length);
          }
          addBatch(rows, entries, hashed);
          book(entries.footprint() - booked);
          booked = entries.footprint();
        }
        deliver(
            split, entries, IntBuffer.wrap(hashed, 0, entries.size()), rows.source().evidence());
      }
    }

    private static void addBatch(JoinRows rows, EntryBuffer entries, int[] hashed) {
      for (int index = 0; index < rows.source().size(); index++) {
        rows.source().moveTo(index);
        ProjectedRow row = rows.row();
        hashed[entries.size()] = JoinTable.hashOf(rows.key());
        entries.add(rows.key(), row.position(), row.text(), row.trailer());
      }
    }

    private AsOfIndex orderOf(JoinTable rows, EntryBuffer entries) {
      if (entries.size() >= PrefixSorter.MAX_ENTRIES) {
        throw new MemoryExceededException(
            "%s has more than the %s rows that a replicated --as-of takes; use --strategy reduce"
                .formatted(input.input().name(), Messages.number(PrefixSorter.MAX_ENTRIES - 1)));
      }
      return new AsOfIndex(rows, entries);
    }

    private void book(long moreBytes) {
      long total = bytes.addAndGet(moreBytes);
      if (total > spec.maxTableBytes() || total > EntryBuffer.footprintOf(0) * JoinTable.MAX_ROWS) {
        throw new MemoryExceededException(
            "%s does not fit in the %s that a replicated table may take; use --strategy reduce, or raise --memory or --hash-ratio"
                .formatted(input.input().name(), Messages.size(spec.maxTableBytes())));
      }
    }

    private synchronized void deliver(
        int split, EntryBuffer entries, IntBuffer hashed, List<ChunkEvidence> read) {
      hashes.put(split, hashed);
      loaded.put(split, entries);
      evidence.addAll(read);
      notifyAll();
    }

    private synchronized ReplicatedTable awaitTable(Task task) throws IOException {
      while (table == null && loaded.size() < input.splitCount()) {
        // This task has nothing left to find, so any failure of another one ends its wait.
        task.heartbeat().stopIfAnyFailed();
        try {
          wait(WAIT_MILLIS);
        } catch (InterruptedException e) {
          throw new InterruptedIOException();
        }
      }
      if (table == null) {
        EntryBuffer all = EntryBuffer.concatenation(loaded.values());
        IntBuffer allHashes = IntBuffer.allocate(all.size());
        hashes.values().forEach(allHashes::put);
        loaded.clear();
        hashes.clear();
        JoinTable rows = new JoinTable().index(all, allHashes.array());
        table =
            new ReplicatedTable(
                rows, spec.rules().asOf() == null ? null : orderOf(rows, all), evidence);
      }
      return table;
    }
  }
}
