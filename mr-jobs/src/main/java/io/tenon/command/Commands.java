package io.tenon.command;

import io.tenon.diff.DiffJob;
import io.tenon.job.Command;
import io.tenon.join.JoinPlan;
import io.tenon.partition.PartitionJob;
import io.tenon.sort.SortJob;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.JobSpec;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.PartitionSpec;
import io.tenon.spec.SortSpec;

/** Finds the command that runs a spec. */
public final class Commands {
  private Commands() {}

  public static Command of(JobSpec spec) {
    if (spec instanceof JoinSpec join) {
      return JoinPlan.command(join);
    }
    if (spec instanceof DiffSpec diff) {
      return DiffJob.command(diff);
    }
    return spec instanceof SortSpec sort
        ? SortJob.command(sort)
        : PartitionJob.command((PartitionSpec) spec);
  }
}
