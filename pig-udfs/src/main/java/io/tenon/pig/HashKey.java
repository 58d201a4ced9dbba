package io.tenon.pig;

import io.tenon.format.FieldValues;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import java.util.List;

/**
 * The text that {@code tenon partition} hashes, for {@link HashPartitioner}.
 *
 * <pre>
 * DEFINE key io.tenon.pig.HashKey('num');
 * grouped = GROUP rows BY key(id) PARTITION BY io.tenon.pig.HashPartitioner PARALLEL 6;
 * </pre>
 */
public final class HashKey extends KeyFunction {
  public HashKey(String types) {
    super(types, KeyResolver::forHash);
  }

  @Override
  String key(KeyEncoder keys, List<String> values) {
    return keys.canonicalText(FieldValues.of(values)).toString();
  }
}
