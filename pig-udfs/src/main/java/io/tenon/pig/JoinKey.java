package io.tenon.pig;

import io.tenon.bytes.Slice;
import io.tenon.format.FieldValues;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A key for JOIN. It is null, and so matches nothing, if any of its values is.
 *
 * <pre>
 * DEFINE key io.tenon.pig.JoinKey('num,nocase');
 * joined = JOIN a BY key(id, name), b BY key(id, name);
 * </pre>
 */
public final class JoinKey extends KeyFunction {
  /** For one value without a type. */
  public JoinKey() {
    this("");
  }

  public JoinKey(String types) {
    super(types, KeyResolver::forEquality);
  }

  @Override
  @Nullable String key(KeyEncoder keys, List<String> values) {
    Slice key = keys.encode(FieldValues.of(values));
    if (keys.hasNull()) {
      return null;
    }
    if (KeyEncoder.holdsPlaceholder(key)) {
      throw new BadInputException(
          "JoinKey: %s has a word for a missing value or a rounded id, so the rows that share it need not belong together; make it null first, or give it the type text"
              .formatted(Messages.list(values)));
    }
    return key.toLatin1();
  }
}
