package io.tenon.job;

import io.tenon.output.OutputTarget;
import io.tenon.output.sink.OutputId;
import io.tenon.spec.DescribeSpec;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.JobSpec;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * What the driver needs of a command.
 *
 * @param outputs those that were asked for, the main one first, without the bad rows and the report
 * @param planner looks at the inputs, and decides what to run. It writes nothing that lasts
 */
public record Command(
    JobSpec spec, List<OutputTarget> outputs, IOFunction<Execution, Plan> planner) {

  /** For a command whose main output is not cut into parts. */
  public Command(JobSpec spec, IOFunction<Execution, Plan> planner) {
    this(spec, List.of(new OutputTarget(OutputId.MAIN, spec.output().path(), null)), planner);
  }

  /** This command with one more output, unless its path is null. */
  public Command with(OutputId id, @Nullable String path) {
    Stream<OutputTarget> more =
        Stream.ofNullable(path).map(name -> new OutputTarget(id, name, null));
    return new Command(spec, Stream.concat(outputs.stream(), more).toList(), planner);
  }

  /** Whether the result has the inputs' values, so that its format bears on how they are read. */
  boolean writesValues() {
    return !(spec instanceof DescribeSpec);
  }

  /** Why the main output may never replace an input; null if it may. */
  @Nullable String lossInPlace() {
    return switch (spec.verb()) {
      case DIFF -> "of which a diff keeps only some rows";
      case DESCRIBE -> "of which a description keeps no row";
      case JOIN, RECONCILE, SORT, PARTITION, CAT -> null;
    };
  }

  /** Whether the main output shows why a gate was breached, and so is published all the same. */
  boolean resultIsEvidence() {
    return spec instanceof DiffSpec;
  }
}
