package io.tenon.job;

import io.tenon.output.delimited.OutputRole;
import io.tenon.output.delimited.WrittenSegment;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.mapreduce.Counters;

/**
 * Adds up the counters and segments of a run's jobs, and checks that every row is accounted for.
 */
public final class Ledger {
  /** What became of the rows of one input. */
  public record Account(
      String side,
      String name,
      long read,
      long used,
      long unmatched,
      long bad,
      long blank,
      long skipped,
      long passedOver) {}

  /** How long a step took. */
  public record Phase(String name, long nanos) {}

  private Counters totals = new Counters();
  private final List<WrittenSegment> segments = new ArrayList<>();
  private final List<Phase> phases = new ArrayList<>();
  private List<Long> reducerRows = List.of();
  private long phaseStart = System.nanoTime();

  void add(Counters counters, int reducers, List<WrittenSegment> written) {
    totals.incrAllCounters(counters);
    segments.addAll(written);
    if (reducerRows.isEmpty() && reducers <= JobCounter.MAX_COUNTED_REDUCERS) {
      reducerRows =
          IntStream.range(0, reducers)
              .mapToObj(
                  reducer ->
                      counters
                          .findCounter(JobCounter.REDUCER_ROWS_GROUP, Integer.toString(reducer))
                          .getValue())
              .toList();
    }
  }

  /** Forgets the jobs so far, except for their times. */
  void clear() {
    totals = new Counters();
    segments.clear();
    reducerRows = List.of();
  }

  /** Books the time since the last phase ended. */
  void endPhase(String name) {
    long now = System.nanoTime();
    phases.add(new Phase(name, now - phaseStart));
    phaseStart = now;
  }

  public long count(String side, RowCounter tally) {
    return totals.findCounter(RowCounter.group(side), tally.name()).getValue();
  }

  public long count(JobCounter work) {
    return totals.findCounter(JobCounter.GROUP, work.name()).getValue();
  }

  List<WrittenSegment> segments() {
    return segments;
  }

  public List<Phase> phases() {
    return phases;
  }

  /** The rows that each reducer of the first shuffle received. */
  public List<Long> reducerRows() {
    return reducerRows;
  }

  Account account(String side, String name) {
    return new Account(
        side,
        name,
        count(side, RowCounter.READ),
        count(side, RowCounter.USED),
        count(side, RowCounter.UNMATCHED),
        count(side, RowCounter.BAD),
        count(side, RowCounter.BLANK),
        count(side, RowCounter.SKIPPED),
        count(side, RowCounter.PASSED_OVER));
  }

  /** Readers count what comes in, joiners what becomes of it, and writers what goes out. */
  void requireBalance(List<Account> accounts, Set<OutputRole> outputs) throws IOException {
    long bad = 0;
    for (Account account : accounts) {
      long placed = account.used() + account.unmatched() + account.bad() + account.blank();
      requireEqual(account.read(), placed, "read from " + account.name(), "accounted for");
      bad += account.bad();
    }
    for (OutputRole role : outputs) {
      long due =
          switch (role) {
            case OUTPUT -> count(JobCounter.OUTPUT_ROWS);
            case REJECTS -> accounts.get(0).unmatched();
            case RIGHT_REJECTS -> accounts.get(1).unmatched();
            case BAD_ROWS -> bad;
          };
      long written = 0;
      for (WrittenSegment segment : segments) {
        written += segment.segment().role() == role ? segment.rows() : 0;
      }
      requireEqual(due, written, "due in --" + ListSyntax.spelling(role), "written");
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
