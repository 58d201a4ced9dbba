package io.tenon.spec;

import java.util.List;

/** A join, sort or partitioning: all that it takes to run it. */
public sealed interface JobSpec permits JoinSpec, SortSpec, PartitionSpec {
  List<InputSpec> inputs();

  OutputSpec output();

  RunSpec running();

  /** What the builders of all jobs share. */
  abstract class Builder<B extends Builder<B>> {
    OutputSpec output = OutputSpec.STANDARD_OUTPUT;
    RunSpec running = RunSpec.DEFAULTS;

    Builder() {}

    abstract B self();

    public final B output(String path) {
      return output(OutputSpec.builder(path).build());
    }

    public final B output(OutputSpec output) {
      this.output = output;
      return self();
    }

    public final B running(RunSpec running) {
      this.running = running;
      return self();
    }

    /** Throws {@link UsageException} if the settings make no job. */
    public abstract JobSpec build();
  }
}
