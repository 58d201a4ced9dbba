package io.tenon.join.rules;

import io.tenon.bytes.ByteSink;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowPlace;
import io.tenon.job.task.TaskOutput;
import io.tenon.report.Multiplication;
import io.tenon.runtime.Note;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Adds up the keys that repeat on both sides: first in each task, and then in the driver. */
public final class RepeatedKeys {
  /** A key's rows on each side. It goes by its first row on one of them. */
  private record Repeat(Side side, long position, long leftRows, long rightRows) {
    long addedRows() {
      return leftRows < 2 || rightRows < 2
          ? 0
          : leftRows * rightRows - Math.max(leftRows, rightRows);
    }

    void write(ByteSink out) {
      out.put(side.index());
      for (long number : new long[] {position, leftRows, rightRows}) {
        out.putBigEndian(number, Long.BYTES);
      }
    }

    static Repeat read(ByteBuffer in) {
      return new Repeat(Side.of(in.get()), in.getLong(), in.getLong(), in.getLong());
    }
  }

  private long keys;
  private long addedRows;
  private Repeat worst = new Repeat(Side.RIGHT, 0, 0, 0);

  /** Hot keys, by position. No one task knows how many left rows they have. */
  private final Map<Long, Repeat> shares = new HashMap<>();

  void add(Custody custody, Side side, long position, long leftRows, long rightRows) {
    Repeat repeat = new Repeat(side, position, leftRows, rightRows);
    if (custody == Custody.SOLE) {
      add(repeat);
    } else {
      addShare(repeat);
    }
  }

  private void add(Repeat repeat) {
    keys += repeat.addedRows() > 0 ? 1 : 0;
    addedRows += repeat.addedRows();
    compareWithWorst(repeat);
  }

  private void compareWithWorst(Repeat repeat) {
    if (repeat.addedRows() > worst.addedRows()
        || (repeat.addedRows() == worst.addedRows() && repeat.position() < worst.position())) {
      worst = repeat;
    }
  }

  private void addShare(Repeat share) {
    shares.merge(
        share.position(),
        share,
        (a, b) -> new Repeat(a.side(), a.position(), a.leftRows() + b.leftRows(), a.rightRows()));
  }

  void leaveNote(TaskOutput output) throws IOException {
    if (keys > 0 || !shares.isEmpty()) {
      ByteSink note = new ByteSink();
      note.putBigEndian(keys, Long.BYTES);
      note.putBigEndian(addedRows, Long.BYTES);
      worst.write(note);
      shares.values().forEach(share -> share.write(note));
      output.leaveNote(Note.Topic.REPEATED_KEYS, note.slice());
    }
  }

  /** What the notes of all tasks say; null if no key repeats on both sides. */
  public static @Nullable Multiplication report(
      List<ByteBuffer> notes, JoinKeys keys, List<SplitInput> inputs, Configuration conf)
      throws IOException {
    RepeatedKeys all = new RepeatedKeys();
    for (ByteBuffer note : notes) {
      all.keys += note.getLong();
      all.addedRows += note.getLong();
      all.compareWithWorst(Repeat.read(note));
      while (note.hasRemaining()) {
        all.addShare(Repeat.read(note));
      }
    }
    all.shares.values().forEach(all::add);
    if (all.keys == 0) {
      return null;
    }
    Repeat worst = all.worst;
    List<String> row = RowPlace.valuesAt(inputs.get(worst.side().index()), worst.position(), conf);
    return new Multiplication(
        all.keys,
        all.addedRows,
        keys.of(worst.side()).parts().stream().map(part -> row.get(part.column())).toList(),
        worst.leftRows(),
        worst.rightRows());
  }
}
