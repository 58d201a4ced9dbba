package io.tenon.pig.load;

import io.tenon.bytes.Slice;
import io.tenon.key.codec.DateCodec;
import io.tenon.spec.Column;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;

/**
 * Reads Tenon's own spelling of the values that a file stores. A key's canonical text will not do,
 * since it has no negative zero and no trailing zeros.
 */
final class StoredValues {
  private StoredValues() {}

  /** A date stays text here; {@link #momentOf} reads it. */
  static Object of(String text, Column.Type type) {
    return switch (type) {
      case BYTE, SHORT, INT -> Integer.valueOf(text);
      case LONG -> Long.valueOf(text);
      case FLOAT -> Float.valueOf(text);
      case DOUBLE -> Double.valueOf(text);
      case DECIMAL -> new BigDecimal(text);
      case BOOLEAN -> Boolean.valueOf(text);
      case DATE, UNTYPED, STRING, DYNAMIC -> text;
    };
  }

  /**
   * The codec knows only years of four digits, so Java parses the others. {@code zone} is empty for
   * UTC.
   */
  static Instant momentOf(Slice value, DateCodec dates, String zone) {
    Instant moment = dates.instantOf(value);
    if (moment != null) {
      return moment;
    }
    String text = value.toString();
    if (text.endsWith("Z")) {
      return Instant.parse(text);
    }
    return LocalDateTime.parse(text.contains("T") ? text : text + "T00:00")
        .atZone(zone.isEmpty() ? ZoneOffset.UTC : ZoneId.of(zone))
        .toInstant();
  }
}
