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
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Lets the tasks of one process write their segments of a file into that file, which spares the
 * driver joining them. They take turns in the order of their numbers, and none waits: until its
 * turn, a task's bytes are {@link WaitingBytes}, and if it ends first, the task before it writes
 * them.
 */
final class OrderedFileAppender implements Closeable {

  private final BlockStore store;
  private final int turns;
  private final Map<Integer, Turn> ended = new HashMap<>();
  private volatile int current;

  /** Only the task whose turn it is may use these streams. */
  private final Map<Path, OutputStream> files = new HashMap<>();

  private final Configuration conf;
  private final boolean durable;
  private final Queue<WaitingBytes> everWaiting = new ConcurrentLinkedQueue<>();

  OrderedFileAppender(BlockStore store, Configuration conf, boolean durable, int turns) {
    this.durable = durable;
    this.store = store;
    this.conf = conf;
    this.turns = turns;
  }

  /** Every task must take its turn and {@link Turn#end} it. */
  Turn turn(int number) {
    return new Turn(number);
  }

  private OutputStream streamOf(Path file) throws IOException {
    OutputStream out = files.get(file);
    if (out == null) {
      out = Locations.create(file, durable, conf);
      files.put(file, out);
    }
    return out;
  }

  /** Returns whether the turn has come. If it has not, the task before it will write its bytes. */
  private synchronized boolean arrive(Turn turn) {
    if (turn.number != current) {
      ended.put(turn.number, turn);
    }
    return turn.number == current;
  }

  /** Returns the next turn if its task has ended already. */
  private synchronized @Nullable Turn passOn() {
    int next = current + 1;
    current = next;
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

  /** One task's share of the files. */
  final class Turn {
    private final int number;
    private final List<Path> opened = new ArrayList<>();
    private final Map<Path, WaitingBytes> waiting = new HashMap<>();

    private Turn(int number) {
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
      if (current == number) {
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
      for (Turn turn = arrive(this) ? this : null; turn != null; turn = passOn()) {
        turn.catchUp();
        for (Path empty : turn.opened) {
          streamOf(empty);
        }
        if (turn.number == turns - 1) {
          close();
        }
      }
    }
  }
}
