package io.tenon;

import io.tenon.accounts.InputAccount;
import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RowCounter;
import io.tenon.accounts.RunReport;
import io.tenon.report.Description;
import io.tenon.report.Differences;
import io.tenon.report.Multiplication;
import io.tenon.report.Reconciliation;
import io.tenon.report.Report;
import java.math.BigDecimal;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What became of every row of a job whose outputs are published.
 *
 * @param findings what the command has found beyond the counts
 * @param notices what Tenon assumed or advises
 */
public record Result(
    List<InputRows> inputs, List<OutputRows> outputs, List<Report> findings, List<String> notices) {
  /**
   * Read = used + unmatched + dropped + filtered + bad + blank. Skipped lines, such as titles, are
   * not among the read.
   *
   * @param name {@code input}, {@code left} or {@code right}
   * @param nullKeys those of the read that stayed alone because of a null in their key
   * @param totals one for each {@code --total} that names a column of it
   */
  public record InputRows(
      String name,
      String path,
      long read,
      long used,
      long unmatched,
      long dropped,
      long bad,
      long blank,
      long skipped,
      long nullKeys,
      long filtered,
      List<Sums> totals) {}

  /** The exact sums of a column, for the rows read and for each fate. */
  public record Sums(
      String column,
      BigDecimal read,
      BigDecimal used,
      BigDecimal unmatched,
      BigDecimal dropped,
      BigDecimal filtered,
      BigDecimal bad) {}

  /**
   * The rows of an output, without its header.
   *
   * @param name that of its option, such as {@code output} or {@code rejects}
   * @param partNames the file of each part, within its folder; empty unless it is a partitioning
   * @param partRows how many rows each part has
   */
  public record OutputRows(
      String name, String path, long rows, List<String> partNames, List<Long> partRows) {}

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

  /** Present for a reconciliation. */
  public Optional<Reconciliation> reconciliation() {
    return finding(Reconciliation.class);
  }

  /** Present for a description. */
  public Optional<Description> description() {
    return finding(Description.class);
  }

  /** Present for a diff. */
  public Optional<Differences> differences() {
    return finding(Differences.class);
  }

  /** Present if keys of a join repeat on both sides. */
  public Optional<Multiplication> multiplication() {
    return finding(Multiplication.class);
  }

  private <T extends Report> Optional<T> finding(Class<T> type) {
    return findings.stream().filter(type::isInstance).map(type::cast).findAny();
  }

  static Result of(RunReport report) {
    return new Result(
        report.inputs().stream().map(Result::rowsOf).toList(),
        report.outputs().stream().map(Result::rowsOf).toList(),
        report.findings(),
        report.noticesAndRemarks());
  }

  private static OutputRows rowsOf(OutputAccount out) {
    return new OutputRows(out.name(), out.path(), out.rows(), out.partNames(), out.partRows());
  }

  private static InputRows rowsOf(InputAccount input) {
    return new InputRows(
        input.name(),
        input.path(),
        input.count(RowCounter.READ),
        input.count(RowCounter.USED),
        input.count(RowCounter.UNMATCHED),
        input.count(RowCounter.DROPPED),
        input.count(RowCounter.BAD),
        input.count(RowCounter.BLANK),
        input.count(RowCounter.SKIPPED),
        input.count(RowCounter.NULL_KEYS),
        input.count(RowCounter.FILTERED),
        IntStream.range(0, input.totals().size()).mapToObj(total -> sumsOf(input, total)).toList());
  }

  private static Sums sumsOf(InputAccount input, int total) {
    return new Sums(
        input.totals().get(total),
        input.sum(RowCounter.READ, total),
        input.sum(RowCounter.USED, total),
        input.sum(RowCounter.UNMATCHED, total),
        input.sum(RowCounter.DROPPED, total),
        input.sum(RowCounter.FILTERED, total),
        input.sum(RowCounter.BAD, total));
  }
}
