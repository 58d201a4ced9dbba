package io.tenon.key;

import io.tenon.format.BadValueException;
import io.tenon.spec.Column;

/** A bad value whose column is known, so that {@link RefusalAdvice} can try options on that. */
public final class RefusedValueException extends BadValueException {
  final Key.Part part;

  /** It has a type only if the schema has refused the value. */
  final Column declared;

  RefusedValueException(String problem, String advice, Key.Part part, Column declared) {
    super(problem, advice);
    this.part = part;
    this.declared = declared;
  }

  @Override
  public RefusedValueException withAdvice(String other) {
    return new RefusedValueException(problem(), other, part, declared);
  }
}
