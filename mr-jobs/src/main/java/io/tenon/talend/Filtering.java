package io.tenon.talend;

import static java.util.Objects.requireNonNull;

import io.tenon.spec.Condition;
import io.tenon.spec.Condition.Operator;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.Match;
import java.util.Comparator;
import java.util.List;

/** Applies a component's filters to rows. */
record Filtering(Component component, Staging staging) {
  Rows where(Rows rows, Filter filter) {
    if (filter instanceof Filter.AllOf all) {
      Rows passing = rows;
      // Tests cost no step of their own, and leave fewer rows for the others.
      for (Filter part :
          all.parts().stream()
              .sorted(Comparator.comparing(Filter.Not.class::isInstance))
              .toList()) {
        passing = where(passing, part);
      }
      return passing;
    }
    Rows readable = staging.inFiles(rows, component);
    if (readable.source().badRows() != null) {
      // A filtered row is not checked, so it would be missing from the input's rejects.
      readable = staging.staged(readable, component);
    }
    if (filter instanceof Filter.Test test) {
      return readable.from(readable.source().where(conditionOf(test, readable)));
    }
    return filter.equals(Filter.never()) ? none(readable) : except(readable, filter.negated());
  }

  private static Condition conditionOf(Filter.Test test, Rows rows) {
    Field field = rows.field(test.field()).orElseThrow();
    KeyType type = Keys.typeOf(field);
    boolean hasComma =
        type == KeyType.NUM && requireNonNull(field.origin()).decimal() == DecimalMark.COMMA;
    return new Condition(
        KeySpec.of(field.nameInFile()).withType(type),
        test.operator(),
        hasComma ? test.value().replace('.', ',') : test.value(),
        type.isText() && !test.value().isEmpty());
  }

  /** Drops all rows, by asking for a first field that is both empty and not. */
  private static Rows none(Rows rows) {
    KeySpec first = KeySpec.of("1").withType(KeyType.UTF16);
    return rows.from(
        rows.source()
            .where(new Condition(first, Operator.EQUAL, "", false))
            .where(new Condition(first, Operator.NOT_EQUAL, "", false)));
  }

  /**
   * {@code --where} has neither "not" nor "or". But a row fails a filter exactly if no row that
   * passes it has the same text in the filter's fields, and an anti join finds those rows.
   */
  private Rows except(Rows rows, Filter unwanted) {
    Rows all = staging.inOneFile(rows, component);
    Rows passing = staging.inOneFile(where(all, unwanted), component);
    List<KeySpec> keys =
        unwanted
            .fields()
            .map(
                name ->
                    KeySpec.of(all.field(name).orElseThrow().nameInFile())
                        .pairedWith(passing.field(name).orElseThrow().nameInFile())
                        .withType(KeyType.UTF16))
            .toList();
    return new Lookup(component, "", all, passing.with(List.of()), keys, Match.FIRST)
        .unmatched(Operation.Purpose.SHAPING);
  }
}
