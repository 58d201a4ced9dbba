package io.tenon.pig;

import io.tenon.bytes.Slice;
import io.tenon.key.KeyEncoder;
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
  /** For one value, compared as text. */
  public JoinKey() {
    this("");
  }

  public JoinKey(String types) {
    super(types, false);
  }

  @Override
  @Nullable String key(KeyEncoder keys, List<String> values) {
    Slice key = keys.encode(values);
    return keys.hasNull() ? null : RowKeys.asText(key);
  }
}
