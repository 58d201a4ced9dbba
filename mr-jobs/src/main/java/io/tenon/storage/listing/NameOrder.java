package io.tenon.storage.listing;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.key.codec.NaturalCodec;
import io.tenon.key.codec.TextCodec;
import io.tenon.key.codec.ValueCodec;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * The order of files: by name, with runs of digits by value, so that {@code p_2} precedes {@code
 * p_10}.
 */
final class NameOrder {
  private record Keyed<T>(String key, T item) {}

  private NameOrder() {}

  /** {@code way} gives an item's folders and then its own name. */
  static <T> List<T> sorted(Collection<T> items, Function<T, List<String>> way) {
    ValueCodec natural = new NaturalCodec(TextCodec.Form.AS_WRITTEN);
    ByteSink key = new ByteSink();
    List<Keyed<T>> keyed = new ArrayList<>();
    for (T item : items) {
      way.apply(item).forEach(name -> natural.encode(Slice.of(name), key));
      keyed.add(new Keyed<>(key.slice().toLatin1(), item));
      key.clear();
    }
    return keyed.stream().sorted(Comparator.comparing(Keyed::key)).map(Keyed::item).toList();
  }
}
