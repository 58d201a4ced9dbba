package io.tenon.talend;

import io.tenon.spec.CatSpec;
import io.tenon.spec.JobSpec;
import io.tenon.spec.JoinSpec;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A command that has no output yet.
 *
 * @param lookup which of a tMap's lookups it joins; else empty
 */
record Operation(
    Component component,
    Purpose purpose,
    String lookup,
    List<Source> inputs,
    Supplier<JobSpec.Builder<?>> builder)
    implements Rows.Producer {

  enum Purpose {
    SORT,
    JOIN,
    /** It gives the rows that a join leaves unmatched. */
    REJECTS,
    /** It copies, filters or adds constants, though it may take a join to do that. */
    SHAPING
  }

  static Operation copy(Component component, Source input) {
    return new Operation(
        component, Purpose.SHAPING, "", List.of(input), () -> CatSpec.builder(input.spec()));
  }

  static Operation join(
      Component join,
      Purpose purpose,
      String lookup,
      Source left,
      Source right,
      UnaryOperator<JoinSpec.Builder> rules) {
    if ((left.badRows() != null && right.component().isStrictInput())
        || (right.badRows() != null && left.component().isStrictInput())) {
      join.refuse(
          "links",
          "one input has a reject link and the other DIE_ON_ERROR; Tenon treats the bad rows of"
              + " both alike");
    }
    return new Operation(
        join,
        purpose,
        lookup,
        List.of(left, right),
        () -> rules.apply(JoinSpec.builder(left.spec(), right.spec())));
  }

  List<InputFile> files() {
    return inputs.stream().flatMap(input -> input.files().stream()).toList();
  }
}
