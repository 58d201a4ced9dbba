package io.tenon.talend;

import io.tenon.spec.Condition.Operator;
import java.util.List;
import java.util.stream.Stream;

/** Says which rows pass, in terms that {@code --where} has. */
sealed interface Filter {
  /**
   * One {@code --where}. An empty field passes only {@code !=}.
   *
   * @param value if it is empty, the test is for an empty field
   */
  record Test(String field, Operator operator, String value) implements Filter {}

  record AllOf(List<Filter> parts) implements Filter {}

  record Not(Filter filter) implements Filter {}

  static Filter always() {
    return new AllOf(List.of());
  }

  static Filter never() {
    return new Not(always());
  }

  static Filter isEmpty(String field) {
    return new Test(field, Operator.EQUAL, "");
  }

  static Filter allOf(List<Filter> filters) {
    List<Filter> parts =
        filters.stream()
            .flatMap(part -> part instanceof AllOf all ? all.parts().stream() : Stream.of(part))
            .distinct()
            .toList();
    return parts.contains(never()) ? never() : parts.size() == 1 ? parts.get(0) : new AllOf(parts);
  }

  static Filter anyOf(List<Filter> filters) {
    return allOf(filters.stream().map(Filter::negated).toList()).negated();
  }

  default Filter and(Filter other) {
    return allOf(List.of(this, other));
  }

  /** An empty field fails both {@code <} and {@code >=}, so only = and != are opposites. */
  default Filter negated() {
    if (this instanceof Test test && !test.operator().orders()) {
      return new Test(test.field(), Comparisons.opposite(test.operator()), test.value());
    }
    return this instanceof Not not ? not.filter() : new Not(this);
  }

  /** Names the fields that it looks at. */
  default Stream<String> fields() {
    if (this instanceof AllOf all) {
      return all.parts().stream().flatMap(Filter::fields).distinct();
    }
    return this instanceof Not not ? not.filter().fields() : Stream.of(((Test) this).field());
  }
}
