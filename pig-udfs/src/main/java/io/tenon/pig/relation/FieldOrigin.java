package io.tenon.pig.relation;

import io.tenon.input.Input;
import io.tenon.key.codec.Nulls;
import io.tenon.spec.Column;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * What a loader knows of a field, and Pig's schema cannot say.
 *
 * @param pigType the type that the loader gives the field
 * @param type the type that it had in its file; null if Pig's type says all that is known
 * @param nulls the texts that stand for null in it
 */
public record FieldOrigin(byte pigType, @Nullable ValueType type, Nulls nulls)
    implements Serializable {
  public static FieldOrigin of(Input input, int column, FunctionOptions.Loader options) {
    return new FieldOrigin(
        Fields.pigType(input.columns().get(column), options),
        typeOf(input, column, options),
        input.source().nulls());
  }

  private static @Nullable ValueType typeOf(
      Input input, int column, FunctionOptions.Loader options) {
    Column declared = input.columns().get(column);
    if (options.typed() && declared.precision() > 0) {
      return ValueType.of(Kind.DECIMAL, declared.precision(), declared.scale());
    }
    // With a zone, a loader makes instants of days and of the times on a wall clock.
    boolean isMoved =
        options.typed() && declared.type() == Column.Type.DATE && input.options().zone() != null;
    return isMoved ? null : input.source().keptTypeOf(column);
  }

  /** What holds for a field that may have either origin. */
  public FieldOrigin or(FieldOrigin other) {
    boolean agree = pigType == other.pigType && type != null && type.equals(other.type);
    return new FieldOrigin(pigType, agree ? type : null, nulls.sharedWith(other.nulls));
  }

  public FieldOrigin withoutType() {
    return new FieldOrigin(pigType, null, nulls);
  }
}
