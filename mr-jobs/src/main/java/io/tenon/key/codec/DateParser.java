package io.tenon.key.codec;

import io.tenon.bytes.Slice;

/** Reads a moment in time. Text with no zone or offset is taken as UTC, on every machine. */
abstract class DateParser {
  static final int SECONDS_PER_DAY = 86_400;

  long epochSecond;
  int nano;

  /** An empty pattern stands for ISO 8601. */
  static DateParser of(String pattern) {
    if (pattern.isEmpty()) {
      return new IsoDate();
    }
    return TalendDate.isOne(pattern) ? new TalendDate(pattern) : new DatePattern(pattern);
  }

  /** The value must be trimmed. */
  abstract boolean parse(Slice value);
}
