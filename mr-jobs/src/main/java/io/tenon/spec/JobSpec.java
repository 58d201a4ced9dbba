package io.tenon.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A join, diff, sort or partitioning: all that it takes to run it. */
public sealed interface JobSpec permits JoinSpec, DiffSpec, SortSpec, PartitionSpec {
  List<InputSpec> inputs();

  OutputSpec output();

  /** The result's columns, in the manual's syntax; null for all. */
  @Nullable String select();

  Gates gates();

  RunSpec running();

  /** What the builders of all jobs share. */
  abstract class Builder<B extends Builder<B>> {
    OutputSpec output = OutputSpec.STANDARD_OUTPUT;
    @Nullable String select;
    Gates gates = Gates.NONE;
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

    public final B select(String select) {
      this.select = select;
      return self();
    }

    public final B gates(Gates gates) {
      this.gates = gates;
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
