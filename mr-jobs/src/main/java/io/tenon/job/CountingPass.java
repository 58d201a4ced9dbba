package io.tenon.job;

import static java.util.Objects.requireNonNull;

import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.SplitInput;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.RowRequest;
import io.tenon.job.task.Task;
import io.tenon.runtime.Totals;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.hadoop.mapreduce.Job;
import org.jspecify.annotations.Nullable;

/**
 * The one map-only job that comes before a command's own, where that needs to know something of all
 * rows first. It always gives the evidence of each chunk, and with that its number of rows.
 */
public final class CountingPass extends InputMapper<CountingPass.Spec> {
  /** What a plan wants counted in its first input. */
  public interface Counter extends Serializable {
    /** What progress and statistics call the pass. */
    String name();

    /** Reads a split with {@link Accounting#EVIDENCE}, and reports what else it finds. */
    void count(ChunkSplit split, Task task) throws IOException;
  }

  /** What its tasks are told. */
  public record Spec(@Nullable Counter counter, boolean countsLines) implements Serializable {}

  private record Lines(int rank, long count) implements Serializable {}

  /**
   * Without numbered lines, each task that meets a bad row counts from the start of its file, which
   * is quadratic in the number of chunks.
   */
  private static final int MAX_UNNUMBERED_CHUNKS = 8;

  /**
   * Reads all inputs only for their evidence, when their first rows leave open how to read them.
   */
  static Totals gatherEvidence(List<SplitInput> inputs, Execution execution) throws IOException {
    execution.setTaskInputs(
        inputs.stream().map(input -> input.as(input.input().withoutVerdicts())).toList());
    Job job = execution.newJob("examine values", new Spec(null, false), CountingPass.class, inputs);
    return execution.runOffLedger(job, inputs);
  }

  /**
   * Counts what the plan asks for and, if bad rows are written down, tells the next jobs where each
   * chunk's lines start.
   */
  static Totals runFor(Plan plan, boolean writesBadRows, Execution execution) throws IOException {
    Counter counter = plan.counter();
    Predicate<SplitInput> needsLines = input -> writesBadRows && isWorthNumbering(input);
    List<SplitInput> read =
        plan.splits().stream()
            .filter(needsLines.or(input -> counter != null && input.index() == 0))
            .toList();
    if (read.isEmpty()) {
      return new Totals();
    }
    String name = counter == null ? "count lines" : counter.name();
    Job job = execution.newJob(name, new Spec(counter, writesBadRows), CountingPass.class, read);
    Totals counted = execution.runOffLedger(job, read);
    Map<Integer, Lines> lines = counted.byRank(Lines.class, Lines::rank);
    List<SplitInput> numbered = new ArrayList<>(plan.splits());
    for (SplitInput input : read.stream().filter(needsLines).toList()) {
      numbered.set(
          input.index(), input.withLines(chunk -> requireNonNull(lines.get(chunk.rank())).count()));
    }
    execution.setTaskInputs(numbered);
    return counted;
  }

  private static boolean isWorthNumbering(SplitInput input) {
    return input.input().source().countsLines()
        && input.mostChunksOfAFile() > MAX_UNNUMBERED_CHUNKS;
  }

  @Override
  protected void map(Spec spec, ChunkSplit split, Task task) throws IOException {
    SplitInput input = task.input().get(split.input());
    List<Chunk> chunks = task.input().chunksOf(split);
    if (spec.counter() != null && split.input() == 0) {
      spec.counter().count(split, task);
    } else {
      task.input().rows(chunks, RowRequest.NOTHING, Accounting.EVIDENCE).drain();
    }
    if (spec.countsLines() && isWorthNumbering(input)) {
      Iterator<ChunkEvidence> evidence = task.reported(ChunkEvidence.class).iterator();
      for (Chunk chunk : chunks) {
        long lines = input.input().source().linesIn(chunk, evidence.next(), task.conf());
        task.report(new Lines(chunk.rank(), lines));
      }
    }
  }
}
