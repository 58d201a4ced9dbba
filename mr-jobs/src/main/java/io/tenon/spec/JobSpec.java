package io.tenon.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A join, reconciliation, diff, sort, partitioning, copy or description: all that it takes to run
 * it.
 */
public sealed interface JobSpec
    permits JoinSpec, ReconcileSpec, DiffSpec, SortSpec, PartitionSpec, CatSpec, DescribeSpec {
  Verb verb();

  List<InputSpec> inputs();

  OutputSpec output();

  /** The result's columns, in the manual's syntax; null for all. */
  @Nullable String select();

  List<Total> totals();

  Gates gates();

  RunSpec running();

  /** What the builders of all jobs share. */
  interface Builder<B extends Builder<B>> {
    default B output(String path) {
      return output(OutputSpec.builder(path).build());
    }

    B output(OutputSpec output);

    B select(String select);

    B total(String total);

    B gates(Gates gates);

    B running(RunSpec running);

    /** Throws {@link UsageException} if the settings make no job. */
    JobSpec build();
  }
}
