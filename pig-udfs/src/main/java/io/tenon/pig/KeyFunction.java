package io.tenon.pig;

import io.tenon.format.Columns;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.pig.script.ShippedFunction;
import io.tenon.spec.KeySpec;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Turns values into one string that Pig compares as the jobs compare keys. */
abstract class KeyFunction extends ShippedFunction<String> {
  private final KeyEncoder encoder;
  private final int parts;

  /**
   * @param types each value's type and direction, as they follow a column's name: {@code
   *     num:desc,nocase}
   */
  KeyFunction(String types, BiFunction<KeyResolver, List<KeySpec>, Key> use) {
    List<String> pieces = ListSyntax.split(types, ",");
    parts = pieces.size();
    String keys =
        IntStream.range(0, parts)
            .mapToObj(i -> (i + 1) + (pieces.get(i).isEmpty() ? "" : ":" + pieces.get(i)))
            .collect(Collectors.joining(","));
    List<KeySpec> specs = KeySpec.parse(keys, getClass().getSimpleName());
    KeyResolver resolver =
        KeyResolver.unseen("the key", Columns.of(Columns.positions(parts), true));
    encoder = new KeyEncoder(use.apply(resolver, specs));
  }

  abstract @Nullable String key(KeyEncoder keys, List<String> values);

  @Override
  public final @Nullable String exec(Tuple input) {
    if (input.size() != parts) {
      String types = Messages.count(parts, "type");
      String values = Messages.count(input.size(), "value");
      throw new UsageException(
          getClass().getSimpleName()
              + " has "
              + types
              + " for "
              + values
              + "; define it with one type for each value, separated by commas");
    }
    return key(encoder, input.getAll().stream().map(value -> Objects.toString(value, "")).toList());
  }
}
