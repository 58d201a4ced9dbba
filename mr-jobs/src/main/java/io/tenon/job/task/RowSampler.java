package io.tenon.job.task;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.Sample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The samples that a task is gathering. Only a run whose outputs show them has one. */
public final class RowSampler {
  private final Task task;
  private final List<LargestRows> gathering = new ArrayList<>();

  /** By input, so that a row finds its sample without a key being made for it. */
  private final Map<Sample.Kind, @Nullable LargestRows[]> byKind = new EnumMap<>(Sample.Kind.class);

  RowSampler(Task task) {
    this.task = task;
    for (Sample.Kind kind : Sample.Kind.values()) {
      byKind.put(kind, new LargestRows[task.spec.inputs().size()]);
    }
  }

  public LargestRows unmatched(int input) {
    return of(Sample.Kind.UNMATCHED, input, 0);
  }

  /** All the rows of one task meet the same rule. */
  public LargestRows ambiguous(int input, int rule) {
    return of(Sample.Kind.AMBIGUOUS, input, rule);
  }

  LargestRows bad(int input) {
    return of(Sample.Kind.BAD, input, 0);
  }

  private LargestRows of(Sample.Kind kind, int input, int rule) {
    @Nullable LargestRows[] byInput = requireNonNull(byKind.get(kind));
    LargestRows rows = byInput[input];
    if (rows == null) {
      rows = new LargestRows(new Sample.Group(kind, input, rule), task);
      byInput[input] = rows;
      gathering.add(rows);
    }
    return rows;
  }

  void report() throws IOException {
    Map<Sample.Group, Sample> byGroup = task.report(new Samples(new HashMap<>())).byGroup();
    for (LargestRows rows : gathering) {
      Sample sample = rows.sample();
      byGroup.put(sample.group(), sample);
    }
  }
}
