package io.tenon.key.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import java.text.ParsePosition;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads the dates of one {@link ShapeTable shape} from their bytes. It knows no pattern: it asks
 * {@code java.time} what the text is with zeros for digits, and what each digit adds to that.
 */
final class DateLayout extends DateParser {
  /** For a shape that only {@code java.time} can read. */
  static final DateLayout NONE = new DateLayout();

  /** The fields are added up in one long. Each has seven bits from here, and the year the rest. */
  private static final int OFFSET_MINUTE = 0;

  private static final int OFFSET_HOUR = 7;
  private static final int SECOND = 14;
  private static final int MINUTE = 21;
  private static final int HOUR = 28;
  private static final int DAY = 35;
  private static final int MONTH = 42;
  private static final int YEAR = 49;
  private static final int MAX_OFFSET_SECONDS = 18 * 3600;

  private static final Map<ChronoField, Integer> SHIFTS =
      Map.of(
          ChronoField.SECOND_OF_MINUTE,
          SECOND,
          ChronoField.MINUTE_OF_HOUR,
          MINUTE,
          ChronoField.HOUR_OF_DAY,
          HOUR,
          ChronoField.CLOCK_HOUR_OF_AMPM,
          HOUR,
          ChronoField.DAY_OF_MONTH,
          DAY,
          ChronoField.MONTH_OF_YEAR,
          MONTH,
          ChronoField.YEAR,
          YEAR);

  private long withZeros;
  private int[] places = new int[0];
  private long[] weights = new long[0];
  private int[] nanoPlaces = new int[0];
  private int[] nanoWeights = new int[0];
  private int offsetSign;

  /** On the 12-hour clock, 0 or 12; else -1. */
  private int halfOfDay;

  /** 0 if the text names none. */
  private int dayOfWeek;

  /** Earlier years are left to {@code java.time}. For {@link #NONE}, those are all years. */
  private int firstYear = Integer.MAX_VALUE;

  /** With two digits, a year from this one on is a century earlier. */
  private int firstYearTooLate;

  /**
   * For the shape of a value that is a date. The formatter must have no fields but those of {@link
   * #SHIFTS}, a fraction, AM or PM, a weekday and an offset.
   */
  static DateLayout of(Slice value, DateTimeFormatter formatter, int firstYear) {
    byte[] text = value.toArray();
    int[] digits =
        IntStream.range(0, text.length).filter(at -> NumberParser.isDigit(text[at])).toArray();
    IntStream.of(digits).forEach(at -> text[at] = '0');
    TemporalAccessor zeros = fieldsOf(text, formatter);
    DateLayout layout = new DateLayout();
    layout.firstYear = firstYear;
    if (zeros == null || !layout.startFrom(zeros)) {
      return NONE;
    }
    for (int at : digits) {
      text[at] = '1';
      TemporalAccessor one = fieldsOf(text, formatter);
      text[at] = '0';
      if (one == null || !layout.addDigit(at, zeros, one)) {
        return NONE;
      }
    }
    return layout;
  }

  /** Null unless the whole text is laid out as the pattern says, whatever its numbers are. */
  static @Nullable TemporalAccessor fieldsOf(String text, DateTimeFormatter formatter) {
    ParsePosition position = new ParsePosition(0);
    TemporalAccessor fields = formatter.parseUnresolved(text, position);
    return position.getIndex() == text.length() ? fields : null;
  }

  private static @Nullable TemporalAccessor fieldsOf(byte[] text, DateTimeFormatter formatter) {
    return fieldsOf(new String(text, UTF_8), formatter);
  }

  private static long get(TemporalAccessor fields, ChronoField field, long otherwise) {
    return fields.isSupported(field) ? fields.getLong(field) : otherwise;
  }

  /** Returns false unless the fields are a whole date, a whole time, or both. */
  private boolean startFrom(TemporalAccessor zeros) {
    SHIFTS.forEach((field, shift) -> withZeros += get(zeros, field, 0) << shift);
    halfOfDay = (int) Math.max(12 * get(zeros, ChronoField.AMPM_OF_DAY, -1), -1);
    dayOfWeek = (int) get(zeros, ChronoField.DAY_OF_WEEK, 0);
    firstYearTooLate =
        get(zeros, ChronoField.YEAR, 0) > 0
            ? DatePattern.FIRST_TWO_DIGIT_YEAR + 100
            : Integer.MAX_VALUE;
    long dateFields =
        Stream.of(ChronoField.YEAR, ChronoField.MONTH_OF_YEAR, ChronoField.DAY_OF_MONTH)
            .filter(zeros::isSupported)
            .count();
    if (dateFields == 0) {
      withZeros += (1970L << YEAR) + (1L << MONTH) + (1L << DAY);
    }
    boolean hasHour = halfOfDay >= 0 || zeros.isSupported(ChronoField.HOUR_OF_DAY);
    return (dateFields == 3 || (dateFields == 0 && dayOfWeek == 0))
        && zeros.isSupported(ChronoField.CLOCK_HOUR_OF_AMPM) == (halfOfDay >= 0)
        && !(halfOfDay >= 0 && zeros.isSupported(ChronoField.HOUR_OF_DAY))
        && hasHour == zeros.isSupported(ChronoField.MINUTE_OF_HOUR)
        && (hasHour || !zeros.isSupported(ChronoField.SECOND_OF_MINUTE))
        && (zeros.isSupported(ChronoField.SECOND_OF_MINUTE)
            || !zeros.isSupported(ChronoField.NANO_OF_SECOND));
  }

  /** Returns false if the digit could take its field past its bits. */
  private boolean addDigit(int at, TemporalAccessor zeros, TemporalAccessor one) {
    for (Map.Entry<ChronoField, Integer> field : SHIFTS.entrySet()) {
      long worth = get(one, field.getKey(), 0) - get(zeros, field.getKey(), 0);
      if (worth != 0) {
        add(at, worth << field.getValue());
        return worth > 0 && worth <= (field.getValue() == YEAR ? 1000 : 10);
      }
    }
    long nanos = get(one, ChronoField.NANO_OF_SECOND, 0);
    if (nanos > 0) {
      nanoPlaces = ArrayUtils.add(nanoPlaces, at);
      nanoWeights = ArrayUtils.add(nanoWeights, (int) nanos);
      return true;
    }
    long offset = get(one, ChronoField.OFFSET_SECONDS, 0);
    long minutes = Math.abs(offset) / 60;
    offsetSign = Long.signum(offset);
    add(at, minutes >= 60 ? (minutes / 60) << OFFSET_HOUR : minutes << OFFSET_MINUTE);
    return minutes > 0;
  }

  private void add(int place, long weight) {
    places = ArrayUtils.add(places, place);
    weights = ArrayUtils.add(weights, weight);
  }

  private static int field(long sum, int shift) {
    return (int) (sum >>> shift) & 0x7F;
  }

  /**
   * The value must have this shape. False means only that {@code java.time} must decide, and {@link
   * #NONE} always returns it.
   */
  @Override
  boolean parse(Slice value) {
    return parse(value.bytes(), value.from());
  }

  boolean parse(byte[] text, int from) {
    long sum = withZeros;
    for (int i = 0; i < places.length; i++) {
      sum += (text[from + places[i]] & 0x0F) * weights[i];
    }
    int year = (int) (sum >>> YEAR);
    if (year < firstYear
        || !setDay(year >= firstYearTooLate ? year - 100 : year, field(sum, MONTH), field(sum, DAY))
        || (dayOfWeek != 0
            && dayOfWeek != Math.floorMod(epochSecond / SECONDS_PER_DAY + 3, 7) + 1)) {
      return false;
    }
    int clock = field(sum, HOUR);
    int hour = halfOfDay < 0 ? clock : clock % 12 + halfOfDay;
    int offset = 3600 * field(sum, OFFSET_HOUR) + 60 * field(sum, OFFSET_MINUTE);
    offsetSeconds = offsetSign * offset;
    epochSecond += 3600L * hour + 60L * field(sum, MINUTE) + field(sum, SECOND) - offsetSeconds;
    for (int i = 0; i < nanoPlaces.length; i++) {
      nano += (text[from + nanoPlaces[i]] & 0x0F) * nanoWeights[i];
    }
    return (halfOfDay < 0 ? clock < 24 : clock >= 1 && clock <= 12)
        && field(sum, MINUTE) < 60
        && field(sum, SECOND) < 60
        && field(sum, OFFSET_MINUTE) < 60
        && offset <= MAX_OFFSET_SECONDS;
  }
}
