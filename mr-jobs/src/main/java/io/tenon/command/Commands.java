package io.tenon.command;

import io.tenon.cat.CatJob;
import io.tenon.describe.DescribeJob;
import io.tenon.diff.DiffJob;
import io.tenon.job.Command;
import io.tenon.join.JoinPlan;
import io.tenon.partition.PartitionJob;
import io.tenon.reconcile.ReconcilePlan;
import io.tenon.sort.SortJob;
import io.tenon.spec.CatSpec;
import io.tenon.spec.DescribeSpec;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.JobSpec;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.PartitionSpec;
import io.tenon.spec.ReconcileSpec;
import io.tenon.spec.SortSpec;

/** Finds the command that runs a spec. */
public final class Commands {
  private Commands() {}

  public static Command of(JobSpec spec) {
    return switch (spec.verb()) {
      case JOIN -> JoinPlan.command((JoinSpec) spec);
      case RECONCILE -> ReconcilePlan.command((ReconcileSpec) spec);
      case DIFF -> DiffJob.command((DiffSpec) spec);
      case SORT -> SortJob.command((SortSpec) spec);
      case PARTITION -> PartitionJob.command((PartitionSpec) spec);
      case CAT -> CatJob.command((CatSpec) spec);
      case DESCRIBE -> DescribeJob.command((DescribeSpec) spec);
    };
  }
}
