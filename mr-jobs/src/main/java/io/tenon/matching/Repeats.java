package io.tenon.matching;

import io.tenon.bytes.ByteSink;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowPlace;
import io.tenon.job.Ledger;
import io.tenon.job.task.TaskOutput;
import io.tenon.runtime.Note;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Counts each side's rows that a repeated key affects, and knows the first of them. */
public final class Repeats {
  private final long[] rows = new long[Side.values().length];
  private final long[] firstPositions = {Long.MAX_VALUE, Long.MAX_VALUE};

  public void add(Side side, long position) {
    add(side, 1, position);
  }

  private void add(Side side, long count, long position) {
    rows[side.index()] += count;
    firstPositions[side.index()] = Math.min(firstPositions[side.index()], position);
  }

  public long rows(Side side) {
    return rows[side.index()];
  }

  /** The key of the first, for a message. There must be one. */
  public String example(Side side, JoinKeys keys, List<SplitInput> inputs, Configuration conf)
      throws IOException {
    return keys.of(side)
        .valuesIn(RowPlace.valuesAt(inputs.get(side.index()), firstPositions[side.index()], conf));
  }

  public void leaveNote(TaskOutput output) throws IOException {
    if (rows(Side.LEFT) + rows(Side.RIGHT) > 0) {
      ByteSink note = new ByteSink();
      for (Side side : Side.values()) {
        note.putBigEndian(rows(side), Long.BYTES);
        note.putBigEndian(firstPositions[side.index()], Long.BYTES);
      }
      output.leaveNote(Note.Topic.REPEATED_ROWS, note.slice());
    }
  }

  /** Those of all tasks. */
  public static Repeats in(Ledger ledger) {
    Repeats all = new Repeats();
    for (ByteBuffer note : ledger.notes(Note.Topic.REPEATED_ROWS)) {
      for (Side side : Side.values()) {
        all.add(side, note.getLong(), note.getLong());
      }
    }
    return all;
  }
}
