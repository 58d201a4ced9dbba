package io.tenon.value;

import io.tenon.bytes.Slice;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.codec.Zones;
import io.tenon.spec.Column;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A column of an output that stores values.
 *
 * @param reading how its text is read; null if that is Tenon's own spelling of the type
 */
public record TypedColumn(String name, ValueType type, @Nullable ValueFormat reading, Nulls nulls)
    implements Serializable {
  /** The column that takes the values of both. It is text unless one reading suits both. */
  public TypedColumn mixedWith(TypedColumn other) {
    ValueFormat shared = reading != null ? reading : other.reading();
    boolean isReadAlike =
        Objects.equals(reading, other.reading())
            || ((reading == null || other.reading() == null) && readsOwnSpelling(shared));
    ValueType common = isReadAlike ? type.commonWith(other.type()) : null;
    boolean isTooLong =
        common != null
            && common.kind() == ValueType.Kind.DECIMAL
            && common.size() > Math.max(Column.MAX_DECIMAL_DIGITS, type.size());
    ValueType held = common == null || isTooLong ? ValueType.STRING : common;
    return held.holdsBytes()
        ? new TypedColumn(name, held, null, nulls.sharedWith(other.nulls()))
        : new TypedColumn(name, held, shared, nulls.plus(other.nulls()));
  }

  /** Floats are left out, since only their own spelling has NaN. */
  private boolean readsOwnSpelling(@Nullable ValueFormat format) {
    return format != null
        && type.kind() != ValueType.Kind.FLOAT
        && format.style() != NumberStyle.COMMA
        && format.unit().isEmpty()
        && format.zones().equals(Zones.NONE);
  }

  /** The error for a value that needs a wider type. */
  public NarrowTypeException tooNarrowFor(Slice value, ValueType needed) {
    return new NarrowTypeException(
        "%s in column %s does not fit the output's %s; give the column a wider type with --types"
            .formatted(Messages.quote(value.toString()), Messages.name(name), type.describe()),
        name,
        needed);
  }
}
