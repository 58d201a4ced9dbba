package io.tenon.value;

import io.tenon.bytes.Slice;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.Nulls;
import io.tenon.text.Messages;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * A column of an output that stores values.
 *
 * @param reading how its text is read; null if that is Tenon's own spelling of the type
 */
public record TypedColumn(String name, ValueType type, @Nullable ValueFormat reading, Nulls nulls)
    implements Serializable {
  /** For a value that needs a wider type. */
  public NarrowTypeException tooNarrowFor(Slice value, ValueType needed) {
    return new NarrowTypeException(
        "%s in column %s does not fit the output's %s; give the column a wider type with --types"
            .formatted(Messages.quote(value.toString()), Messages.name(name), type.describe()),
        name,
        needed);
  }
}
