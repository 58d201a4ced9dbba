package io.tenon.job;

import io.tenon.job.task.CounterName;
import io.tenon.job.task.JobCounter;
import io.tenon.job.task.RowCounter;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.WrittenSegment;
import io.tenon.runtime.Note;
import io.tenon.runtime.Receipt;
import io.tenon.text.Messages;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.Counters;

/**
 * Adds up the counters and segments of a run's jobs, and checks that every row is accounted for.
 */
public final class Ledger {
  /** What became of the rows of one input. */
  public record Account(PlannedInput input, Map<RowCounter, Long> rows) {
    public String path() {
      return input.splits().input().name();
    }

    long goodRows() {
      return count(RowCounter.READ) - count(RowCounter.BAD) - count(RowCounter.BLANK);
    }

    public long count(RowCounter counter) {
      return rows.getOrDefault(counter, 0L);
    }
  }

  /** How long a step took. */
  public record Phase(String name, long nanos) {}

  private Counters totals = new Counters();
  private final List<WrittenSegment> segments = new ArrayList<>();
  private final List<Note> notes = new ArrayList<>();
  private final List<Phase> phases = new ArrayList<>();
  private List<Long> reducerRows = List.of();
  private long phaseStart = System.nanoTime();

  void add(Counters counters, int reducers, List<Receipt> receipts) {
    for (Receipt receipt : receipts) {
      notes.addAll(receipt.notes());
      segments.addAll(receipt.segments());
    }
    totals.incrAllCounters(counters);

    if (reducerRows.isEmpty() && reducers <= JobCounter.MAX_COUNTED_REDUCERS) {
      reducerRows =
          IntStream.range(0, reducers)
              .mapToObj(reducer -> JobCounter.rowsOfReducer(reducer).valueIn(counters))
              .toList();
    }
  }

  /** Forgets the jobs so far, except for their times. */
  void clear() {
    totals = new Counters();
    segments.clear();
    notes.clear();
    reducerRows = List.of();
  }

  /** Books the time since the last phase ended. */
  void endPhase(String name) {
    long now = System.nanoTime();
    phases.add(new Phase(name, now - phaseStart));
    phaseStart = now;
  }

  public long count(CounterName counter) {
    return counter.valueIn(totals);
  }

  List<WrittenSegment> segments() {
    return segments;
  }

  /** What tasks have left with {@link TaskOutput#leaveNote}. */
  public List<ByteBuffer> notes(Note.Topic topic) {
    return notes.stream()
        .filter(note -> note.topic() == topic)
        .map(note -> ByteBuffer.wrap(note.content()))
        .toList();
  }

  long rowsIn(OutputId output) {
    return segments.stream()
        .filter(written -> written.segment().output().equals(output))
        .mapToLong(WrittenSegment::rows)
        .sum();
  }

  public List<Phase> phases() {
    return phases;
  }

  /** The rows that each reducer of the first shuffle received. */
  public List<Long> reducerRows() {
    return reducerRows;
  }

  Account accountOf(PlannedInput input) {
    Map<RowCounter, Long> rows = new EnumMap<>(RowCounter.class);
    for (RowCounter counter : RowCounter.values()) {
      rows.put(counter, count(counter.of(input.name())));
    }
    return new Account(input, rows);
  }

  /** Readers count what comes in, commands what becomes of it, and writers what goes out. */
  void requireBalance(List<PlannedInput> inputs, List<PlannedOutput> outputs) throws IOException {
    for (PlannedInput input : inputs) {
      Account account = accountOf(input);
      long placed = account.count(RowCounter.BAD) + account.count(RowCounter.BLANK);
      for (RowCounter fate : input.fates()) {
        placed += account.count(fate);
      }
      requireEqual(
          account.count(RowCounter.READ), placed, "read from " + account.path(), "accounted for");
    }
    for (PlannedOutput output : outputs) {

      requireEqual(
          output.rows().stream().mapToLong(this::count).sum(),
          rowsIn(output.id()),
          "due in --" + output.id().name(),
          "written");
    }
  }

  private static void requireEqual(long expected, long actual, String were, String but)
      throws IOException {
    if (expected != actual) {
      throw new IOException(
          "the row counts do not balance, so nothing was published: %s %s, but %s %s. Did an input change while the job ran?"
              .formatted(Messages.count(expected, "row"), were, Messages.number(actual), but));
    }
  }
}
