package io.tenon.job.task;

import io.tenon.shuffle.BlockStore;
import io.tenon.storage.Locations;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Lets the tasks of one process write their segments of a file into that file, which spares the
 * driver joining them. They take turns in the order of their numbers, and none waits: until its
 * turn, a task's bytes are {@link WaitingBytes}, and if it ends first, the task before it writes
 * them.
 */
final class Relay implements Closeable {

  private final BlockStore store;
  private final int turns;
  private final Map<Integer, Leg> ended = new HashMap<>();
  private volatile int turn;

  /** These belong to the task whose turn it is. */
  private final Map<Path, OutputStream> files = new HashMap<>();

  private final FileSystem fs;
  private final boolean durable;
  private final Queue<WaitingBytes> everWaiting = new ConcurrentLinkedQueue<>();

  Relay(BlockStore store, FileSystem fs, boolean durable, int turns) {
    this.durable = durable;
    this.store = store;
    this.fs = fs;
    this.turns = turns;
  }

  /** Every task must take its leg and {@link Leg#end} it. */
  Leg leg(int number) {
    return new Leg(number);
  }

  private OutputStream streamOf(Path file) throws IOException {
    OutputStream out = files.get(file);
    if (out == null) {
      out = Locations.create(fs, file, durable);
      files.put(file, out);
    }
    return out;
  }

  /** Whether the leg's turn has come. If not, the one before it will see to it. */
  private synchronized boolean arrive(Leg leg) {
    if (leg.number != turn) {
      ended.put(leg.number, leg);
    }
    return leg.number == turn;
  }

  /** Returns the next leg if that has ended already. */
  private synchronized @Nullable Leg passOn() {
    int next = turn + 1;
    turn = next;
    return ended.remove(next);
  }

  @Override
  public void close() throws IOException {
    for (WaitingBytes bytes : everWaiting) {
      bytes.close();
    }
    for (OutputStream out : files.values()) {
      out.close();
    }
  }

  /** One task's bytes. */
  final class Leg {
    private final int number;
    private final List<Path> opened = new ArrayList<>();
    private final Map<Path, WaitingBytes> waiting = new HashMap<>();

    private Leg(int number) {
      this.number = number;
    }

    OutputStream open(Path file) {
      opened.add(file);
      return new OutputStream() {
        @Override
        public void write(int oneByte) throws IOException {
          write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
          append(file, bytes, from, length);
        }
      };
    }

    private void append(Path file, byte[] bytes, int from, int length) throws IOException {
      if (turn == number) {
        if (!waiting.isEmpty()) {
          catchUp();
        }
        streamOf(file).write(bytes, from, length);
        return;
      }
      WaitingBytes own = waiting.get(file);
      if (own == null) {
        own = new WaitingBytes(store, Locations.onDisk(file.getParent()));
        waiting.put(file, own);
        everWaiting.add(own);
      }
      own.add(bytes, from, length);
    }

    private void catchUp() throws IOException {
      for (Map.Entry<Path, WaitingBytes> own : waiting.entrySet()) {
        own.getValue().writeTo(streamOf(own.getKey()));
        everWaiting.remove(own.getValue());
      }
      waiting.clear();
    }

    void end() throws IOException {
      for (Leg leg = arrive(this) ? this : null; leg != null; leg = passOn()) {
        leg.catchUp();
        for (Path empty : leg.opened) {
          streamOf(empty);
        }
        if (leg.number == turns - 1) {
          close();
        }
      }
    }
  }
}
