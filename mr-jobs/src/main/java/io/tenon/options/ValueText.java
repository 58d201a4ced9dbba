package io.tenon.options;

import io.tenon.spec.Column;
import io.tenon.spec.ColumnWidth;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.KeySpec;
import io.tenon.spec.NearKey;
import io.tenon.spec.PartitionMethod;
import io.tenon.spec.Schema;
import io.tenon.spec.Separator;
import io.tenon.spec.Tolerance;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Prints the values of options. Each method is the inverse of the one that {@link Setting} has by
 * that name.
 */
public final class ValueText {
  private ValueText() {}

  /** Adds nothing for null, and the option once for each item of a list. */
  static void add(Option option, @Nullable Object value, List<Setting> settings) {
    if (value instanceof List<?> items) {
      items.forEach(item -> add(option, item, settings));
    } else if (value != null) {
      String text = value instanceof Enum<?> choice ? ListSyntax.keyword(choice) : value.toString();
      settings.add(new Setting("", option, option.isFlag() ? "" : text));
    }
  }

  public static String text(String text) {
    return text.equals("tab") ? "\\u0074ab" : Messages.visible(text.replace("\\", "\\\\"));
  }

  static String textOrNone(String text) {
    return text.isEmpty() ? "none" : text(text);
  }

  static String nonEmpty(String text) {
    return text;
  }

  static @Nullable String separator(Separator separator) {
    return separator.isRegex() ? null : text(separator.text());
  }

  static @Nullable String separatorRegex(Separator separator) {
    return separator.isRegex() ? separator.text() : null;
  }

  /** In the largest unit that keeps it whole. */
  static String size(long bytes) {
    int unit = Math.min(Long.numberOfTrailingZeros(bytes) / 10, 4);
    return (bytes >> (10 * unit)) + List.of("", "k", "m", "g", "t").get(unit);
  }

  static String ratio(double ratio) {
    return Double.toString(ratio);
  }

  static String tolerance(Tolerance tolerance) {
    return tolerance.text();
  }

  static String decimal(DecimalMark mark) {
    return mark.text();
  }

  /** The other options imply every other method. */
  static @Nullable PartitionMethod method(PartitionMethod method) {
    return method == PartitionMethod.VALUE ? method : null;
  }

  static String keys(List<KeySpec> keys) {
    return list(keys, KeySpec::text);
  }

  static String keyPairs(List<KeySpec> keys) {
    return keys(keys);
  }

  static String nearKey(NearKey key) {
    return key.text();
  }

  static String nearKeys(List<NearKey> keys) {
    return NearKey.textOf(keys);
  }

  static String names(List<String> names) {
    return list(names, ListSyntax::quote);
  }

  static String types(List<Column> columns) {
    return list(columns, Column::spec);
  }

  static String widths(List<ColumnWidth> widths) {
    return list(widths, ColumnWidth::text);
  }

  static String schema(Schema schema) {
    return schema.file() != null ? "@" + schema.file() : types(schema.columns());
  }

  private static <T> String list(List<T> items, Function<T, String> text) {
    return items.stream().map(text).collect(Collectors.joining(","));
  }
}
