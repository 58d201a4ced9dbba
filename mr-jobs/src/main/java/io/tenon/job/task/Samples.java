package io.tenon.job.task;

import io.tenon.accounts.Sample;
import io.tenon.runtime.Tally;
import java.util.Map;

/** The samples of a task, and then those of all. */
public record Samples(Map<Sample.Group, Sample> byGroup) implements Tally<Samples> {
  @Override
  public void add(Samples other) {
    other.byGroup.forEach((group, sample) -> byGroup.merge(group, sample, Sample::plus));
  }
}
