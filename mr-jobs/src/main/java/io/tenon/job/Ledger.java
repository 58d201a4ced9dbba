package io.tenon.job;

import static java.util.Objects.requireNonNullElse;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.job.task.TaskCounts;
import io.tenon.key.Key;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.WrittenSegment;
import io.tenon.runtime.Totals;
import io.tenon.text.Messages;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Adds up what a run's jobs have reported, and checks that every row and every cent is accounted
 * for.
 */
public final class Ledger {
  /** The statistics list the rows of no more reducers than this. */
  private static final int MAX_LISTED_REDUCERS = 32;

  private final List<RunReport.Phase> phases = new ArrayList<>();
  private Totals totals = new Totals();
  private List<Long> reducerRows = List.of();
  private long phaseStart = System.nanoTime();

  void add(Totals job, int reducers) {
    totals.addAll(job);
    if (reducerRows.isEmpty() && reducers <= MAX_LISTED_REDUCERS) {
      reducerRows = IntStream.range(0, reducers).mapToObj(counts()::receivedBy).toList();
    }
  }

  /** Forgets the jobs so far, except for their times. */
  void clear() {
    totals = new Totals();
    reducerRows = List.of();
  }

  /** Books the time since the last phase ended. */
  void endPhase(String name) {
    long now = System.nanoTime();
    phases.add(new RunReport.Phase(name, BigDecimal.valueOf((now - phaseStart) / 1_000_000, 3)));
    phaseStart = now;
  }

  public Totals totals() {
    return totals;
  }

  private TaskCounts counts() {
    return totals.sum(TaskCounts.class).orElse(new TaskCounts());
  }

  public long count(RowCounter.Of counter) {
    return counts().of(counter.input()).get(counter.counter());
  }

  long rowsIn(OutputId output) {
    return totals.all(WrittenSegment.class).stream()
        .filter(written -> written.segment().output().equals(output))
        .mapToLong(WrittenSegment::rows)
        .sum();
  }

  RunReport.Effort effort() {
    return counts().effort(reducerRows, phases);
  }

  List<InputAccount> accountsOf(List<PlannedInput> inputs) {
    return inputs.stream().map(input -> accountOf(input, inputs.size())).toList();
  }

  private InputAccount accountOf(PlannedInput input, int inputCount) {
    List<Key.Part> totals = input.splits().input().shaping().totals().parts();
    return new InputAccount(
        InputAccount.nameOf(input.index(), inputCount),
        input.splits().input().name(),
        input.firstKey().describe(),
        input.fates().contains(RowCounter.UNMATCHED),
        counts().of(input.index()),
        totals.stream().map(Key.Part::label).toList(),
        totals.stream()
            .map(total -> requireNonNullElse(total.format().currencySigns(), List.<String>of()))
            .toList());
  }

  /** Readers count what comes in, commands what becomes of it, and writers what goes out. */
  void requireBalance(List<PlannedInput> inputs, List<PlannedOutput> outputs) throws IOException {
    for (PlannedInput input : inputs) {
      InputAccount account = accountOf(input, inputs.size());
      List<RowCounter> fates = new ArrayList<>(input.fates());
      fates.addAll(List.of(RowCounter.FILTERED, RowCounter.BAD, RowCounter.BLANK));
      requireEqual(
          account.count(RowCounter.READ),
          fates.stream().mapToLong(account::count).sum(),
          "read from " + account.path(),
          "accounted for");
      for (int total = 0; total < account.totals().size(); total++) {
        requireBalance(account, total, fates);
      }
    }
    for (PlannedOutput output : outputs) {
      requireEqual(
          output.rows().stream().mapToLong(this::count).sum(),
          rowsIn(output.id()),
          "due in --" + output.id().name(),
          "written");
    }
  }

  private static void requireBalance(InputAccount account, int total, List<RowCounter> fates)
      throws IOException {
    BigDecimal read = account.sum(RowCounter.READ, total);
    BigDecimal placed =
        fates.stream()
            .map(fate -> account.sum(fate, total))
            .reduce(BigDecimal.ZERO, BigDecimal::add);
    if (read.compareTo(placed) != 0) {
      throw new IOException(
          "the total of %s does not balance, so nothing was published: %s read from %s, but %s accounted for. Did an input change while the job ran?"
              .formatted(
                  Messages.name(account.totals().get(total)),
                  Messages.number(read),
                  account.path(),
                  Messages.number(placed)));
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
