package io.tenon.join.replicated;

import io.tenon.bytes.Slice;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.SplitInput;
import io.tenon.job.MemoryExceededException;
import io.tenon.job.TaskScope;
import io.tenon.join.rules.JoinRow;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.JoinTable;
import io.tenon.join.rules.Side;
import io.tenon.join.rules.SideReader;
import io.tenon.shuffle.EntryBuffer;
import io.tenon.storage.Commons;
import io.tenon.storage.Parcels;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One side of a join, whole in memory, and what reading it showed. */
public record ReplicatedTable(Side side, JoinTable rows, List<ChunkEvidence> evidence) {
  public record Spec(Side side, long maxBytes) implements Serializable {}

  /**
   * The tasks of one process share a table, and each that arrives while it is loading helps to load
   * it.
   */
  static ReplicatedTable of(JoinRules rules, TaskScope scope) throws IOException {
    Spec spec = Parcels.receive(scope.conf(), Spec.class);
    SplitInput input = scope.input(spec.side().index());
    Commons commons = Commons.of(scope.conf());
    Loader loader =
        commons == null
            ? new Loader(spec, input)
            : commons.get(Loader.class, () -> new Loader(spec, input));
    return loader.load(rules, scope);
  }

  /** Hands out the side's splits to whichever task asks, and puts them together in input order. */
  static final class Loader {
    private static final int ROWS_BETWEEN_CHECKS = 1024;
    private static final long WAIT_MILLIS = 50;

    private final Spec spec;
    private final SplitInput input;
    private final AtomicInteger nextSplit = new AtomicInteger();
    private final AtomicLong bytes = new AtomicLong();
    private final Map<Integer, EntryBuffer> loaded = new TreeMap<>();
    private final List<ChunkEvidence> evidence = new ArrayList<>();

    private @Nullable ReplicatedTable table;

    Loader(Spec spec, SplitInput input) {
      this.spec = spec;
      this.input = input;
    }

    ReplicatedTable load(JoinRules rules, TaskScope scope) throws IOException {
      SideReader reader = new SideReader(rules, spec.side(), scope);
      for (int split = nextSplit.getAndIncrement();
          split < input.splitCount();
          split = nextSplit.getAndIncrement()) {
        loadSplit(split, reader, scope);
      }
      return awaitTable(scope);
    }

    private void loadSplit(int split, SideReader reader, TaskScope scope) throws IOException {
      EntryBuffer entries = new EntryBuffer();
      List<ChunkEvidence> read = new ArrayList<>();
      SideReader.Visitor adding =
          new SideReader.Visitor() {
            private long booked;

            @Override
            public void visit(Slice key, JoinRow row) {
              entries.add(key, row.position(), row.text(), row.cuts());
              if (entries.size() < ROWS_BETWEEN_CHECKS || entries.footprint() - booked > 1 << 20) {
                book(entries.footprint() - booked);
                booked = entries.footprint();
              }
            }
          };
      for (Chunk chunk :
          input.chunks().subList(input.splitStarts().get(split), input.splitEnd(split))) {
        read.add(reader.peruse(CachedFiles.local(chunk, input.input(), scope.conf()), adding));
      }
      deliver(split, entries, read);
    }

    private void book(long moreBytes) {
      long total = bytes.addAndGet(moreBytes);
      if (total > spec.maxBytes() || total > EntryBuffer.footprintOf(0) * JoinTable.MAX_ROWS) {
        throw new MemoryExceededException(
            "%s does not fit in the %s that a replicated table may take; use --strategy reduce, or raise --memory or --hash-ratio"
                .formatted(input.input().name(), Messages.size(spec.maxBytes())));
      }
    }

    private synchronized void deliver(int split, EntryBuffer entries, List<ChunkEvidence> read) {
      loaded.put(split, entries);
      evidence.addAll(read);
      notifyAll();
    }

    private synchronized ReplicatedTable awaitTable(TaskScope scope) throws IOException {
      while (table == null && loaded.size() < input.splitCount()) {
        // This task has nothing left to find, so any failure of another one ends its wait.
        scope.stopIfFailed();
        try {
          wait(WAIT_MILLIS);
        } catch (InterruptedException e) {
          throw new InterruptedIOException();
        }
      }
      if (table == null) {
        table =
            new ReplicatedTable(
                spec.side(),
                new JoinTable().index(EntryBuffer.concatenation(loaded.values())),
                evidence);
        loaded.clear();
      }
      return table;
    }
  }
}
