package io.tenon.matching;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.columns.Side;
import io.tenon.job.task.TaskOutput;
import io.tenon.runtime.Note;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** The positions of each side's first rows that found no partner, as examples for advice. */
public final class FirstUnmatched {
  /** Every task sends so many to the driver. */
  private static final int KEPT = 64;

  private final List<NavigableSet<Long>> positions = List.of(new TreeSet<>(), new TreeSet<>());

  /** For each side, the position from which none is kept. */
  private final long[] bounds = {Long.MAX_VALUE, Long.MAX_VALUE};

  public void add(Side side, long position) {
    if (position < bounds[side.index()]) {
      NavigableSet<Long> kept = of(side);
      kept.add(position);
      if (kept.size() > KEPT) {
        bounds[side.index()] = requireNonNull(kept.pollLast());
      }
    }
  }

  NavigableSet<Long> of(Side side) {
    return positions.get(side.index());
  }

  public void leaveNote(TaskOutput output) throws IOException {
    ByteSink note = new ByteSink();
    for (Side side : Side.values()) {
      for (long position : of(side)) {
        note.put(side.index());
        note.putBigEndian(position, Long.BYTES);
      }
    }
    if (note.length() > 0) {
      output.leaveNote(Note.Topic.UNMATCHED_ROWS, note.slice());
    }
  }

  /** Among the notes of all tasks. */
  static FirstUnmatched in(List<ByteBuffer> notes) {
    FirstUnmatched all = new FirstUnmatched();
    for (ByteBuffer note : notes) {
      while (note.hasRemaining()) {
        all.add(Side.of(note.get()), note.getLong());
      }
    }
    return all;
  }
}
