package io.tenon.value;

import io.tenon.spec.BadInputException;

/** A value needs a wider type than the first rows have suggested for its column in an output. */
public final class NarrowTypeException extends BadInputException {
  private final String column;
  private final ValueType needed;

  NarrowTypeException(String message, String column, ValueType needed) {
    super(message);
    this.column = column;
    this.needed = needed;
  }

  public String column() {
    return column;
  }

  public ValueType needed() {
    return needed;
  }

  public boolean asksForSameAs(NarrowTypeException other) {
    return column.equals(other.column) && needed.equals(other.needed);
  }
}
