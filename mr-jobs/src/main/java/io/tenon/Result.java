package io.tenon;

import io.tenon.job.Ledger;
import io.tenon.job.Outcome;
import io.tenon.job.task.RowCounter;
import java.util.List;
import java.util.NoSuchElementException;

/**
 * What became of every row of a job whose outputs are published.
 *
 * @param notices what Tenon assumed or advises
 */
public record Result(List<InputRows> inputs, List<OutputRows> outputs, List<String> notices) {
  /**
   * Read = used + unmatched + bad + blank. Skipped lines, such as titles, are not among the read.
   *
   * @param name {@code input}, {@code left} or {@code right}
   */
  public record InputRows(
      String name,
      String path,
      long read,
      long used,
      long unmatched,
      long bad,
      long blank,
      long skipped) {}

  /**
   * The rows of an output, without its header.
   *
   * @param name that of its option, such as {@code output} or {@code rejects}
   * @param partRows those of each part; empty unless it is a partitioning
   */
  public record OutputRows(String name, String path, long rows, List<Long> partRows) {}

  /** Throws {@link NoSuchElementException} if the job has no such input. */
  public InputRows input(String name) {
    return inputs.stream()
        .filter(input -> input.name().equals(name))
        .findAny()
        .orElseThrow(() -> new NoSuchElementException("the job has no input " + name));
  }

  /** Throws {@link NoSuchElementException} if that output was not asked for. */
  public OutputRows output(String name) {
    return outputs.stream()
        .filter(output -> output.name().equals(name))
        .findAny()
        .orElseThrow(() -> new NoSuchElementException("the job has no output " + name));
  }

  static Result of(Outcome outcome) {
    return new Result(
        outcome.inputs().stream().map(Result::rowsOf).toList(),
        outcome.outputs().stream()
            .map(out -> new OutputRows(out.id().name(), out.name(), out.rows(), out.partRows()))
            .toList(),
        outcome.notices());
  }

  private static InputRows rowsOf(Ledger.Account input) {
    return new InputRows(
        input.input().name(),
        input.path(),
        input.count(RowCounter.READ),
        input.count(RowCounter.USED),
        input.count(RowCounter.UNMATCHED),
        input.count(RowCounter.BAD),
        input.count(RowCounter.BLANK),
        input.count(RowCounter.SKIPPED));
  }
}
