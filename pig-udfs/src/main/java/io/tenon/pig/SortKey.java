package io.tenon.pig;

import io.tenon.format.FieldValues;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import java.util.List;

/**
 * A key for ORDER BY, with directions and the place of nulls built in.
 *
 * <pre>
 * DEFINE key io.tenon.pig.SortKey('num:desc,natural');
 * keyed = FOREACH sales GENERATE *, key(amount, name) AS tenon_order;
 * sorted = ORDER keyed BY tenon_order;
 * </pre>
 */
public final class SortKey extends KeyFunction {
  /** For one value: numbers by value, then text. */
  public SortKey() {
    this("");
  }

  public SortKey(String types) {
    super(types, KeyResolver::forOrder);
  }

  @Override
  String key(KeyEncoder keys, List<String> values) {
    return keys.encode(FieldValues.of(values)).toLatin1();
  }
}
