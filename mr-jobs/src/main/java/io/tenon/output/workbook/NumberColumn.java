package io.tenon.output.workbook;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.key.codec.ShapeTable;
import io.tenon.output.sink.ColumnHint;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.KeyType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds whether all of a column's values are numbers that cells hold exactly, in one notation. */
final class NumberColumn {
  private static final int MAX_DIGITS = 15;
  private static final int MAX_DECIMALS = 300;
  private static final int MAX_SHOWN_DECIMALS = 30;
  private static final Pattern WITH_POINT = notation(",", "\\.");
  private static final Pattern WITH_COMMA = notation("\\.", ",");

  private final ColumnHint hint;
  private boolean fitsPoint;
  private boolean fitsComma;
  private boolean hasPoint;
  private boolean hasComma;

  private @Nullable String currency;

  /**
   * For each {@link ShapeTable shape} that has been met, the format of its cells, or an empty one
   * until that is asked for. The first digit of these values is not zero, so their digits change
   * nothing.
   */
  private final @Nullable String[] formats = new String[ShapeTable.MAX_SHAPES];

  private final ShapeTable shapes = new ShapeTable();

  private static Pattern notation(String grouping, String decimal) {
    return Pattern.compile(
        "(?<sign>-?)(?<before>\\p{Sc} ?|)(?<whole>0|[1-9]\\d*|[1-9]\\d{0,2}(?:"
            + grouping
            + "\\d{3}){1,4})(?:"
            + decimal
            + "(?<fraction>\\d+))?(?<after>[ \\u00A0]?\\p{Sc}|)");
  }

  NumberColumn(ColumnHint hint) {
    this.hint = hint;
    fitsPoint = hint.decimal() != DecimalMark.COMMA;
    fitsComma = hint.decimal() != DecimalMark.POINT;
  }

  /** Returns whether a notation still fits all the values. */
  boolean add(String value) {
    int shape = shapeOf(value);
    if (formats[shape] != null) {
      return true;
    }
    formats[shape] = shape == ShapeTable.UNKNOWN ? null : "";
    fitsPoint = fitsPoint && fits(WITH_POINT.matcher(value));
    fitsComma = fitsComma && fits(WITH_COMMA.matcher(value));
    hasPoint |= value.contains(".");
    hasComma |= value.contains(",");
    return fitsPoint || fitsComma;
  }

  private int shapeOf(String value) {
    int firstDigit = 0;
    while (firstDigit < value.length() && !CharUtils.isAsciiNumeric(value.charAt(firstDigit))) {
      firstDigit++;
    }
    return firstDigit == value.length() || value.charAt(firstDigit) == '0'
        ? ShapeTable.UNKNOWN
        : shapes.numberOf(Slice.of(value));
  }

  private boolean fits(Matcher amount) {
    if (!amount.matches()) {
      return false;
    }
    String sign = (amount.group("before") + amount.group("after")).replace('\u00A0', ' ').strip();
    currency = currency == null && !sign.isEmpty() ? sign : currency;
    String fraction = requireNonNullElse(amount.group("fraction"), "");
    int digits = StringUtils.stripStart(digitsOf(amount) + fraction, "0").length();
    return digits <= MAX_DIGITS
        && fraction.length() <= MAX_DECIMALS
        && (digits > 0 || amount.group("sign").isEmpty())
        && (sign.isEmpty() || sign.equals(currency));
  }

  private static String digitsOf(Matcher amount) {
    return amount.group("whole").replace(",", "").replace(".", "");
  }

  /** Null unless the values are numbers, and leave no doubt which. */
  private @Nullable Pattern notation() {
    if (hint.decimal() != null || !(hasPoint || hasComma)) {
      return fitsPoint ? WITH_POINT : fitsComma ? WITH_COMMA : null;
    }
    // The rows that show the mark may have gone to another sheet, or to none.
    boolean point = !fitsComma || hint.marksSeen().contains(DecimalMark.POINT);
    boolean comma = !fitsPoint || hint.marksSeen().contains(DecimalMark.COMMA);
    if (point) {
      return fitsPoint && !(comma && fitsComma) ? WITH_POINT : null;
    }
    if (comma) {
      // Elsewhere, 1,5 is as likely a list.
      return hasPoint || hint.commaIsLikely() || hint.is(KeyType.NUM) ? WITH_COMMA : null;
    }
    return hasComma || hint.commaIsLikely() ? null : WITH_POINT;
  }

  boolean fitsAll() {
    return notation() != null;
  }

  /** The value must have been added, and {@link #fitsAll} must hold. */
  NumberCell cellOf(String value) {
    int shape = shapeOf(value);
    String format = formats[shape];
    if (format == null || format.isEmpty()) {
      format = formatOf(value);
      formats[shape] = shape == ShapeTable.UNKNOWN ? null : format;
    }
    char mark = notation() == WITH_POINT ? '.' : ',';
    StringBuilder number = new StringBuilder(value.length());
    for (int i = 0; i < value.length(); i++) {
      char c = value.charAt(i);
      if (c == mark || c == '-' || CharUtils.isAsciiNumeric(c)) {
        number.append(c == mark ? '.' : c);
      }
    }
    return new NumberCell(number.toString(), format);
  }

  private String formatOf(String value) {
    Matcher amount = requireNonNull(notation()).matcher(value);
    if (!amount.matches()) {
      throw new IllegalArgumentException(value + " was not added");
    }
    String digits = digitsOf(amount);
    String fraction = amount.group("fraction");
    return fraction != null && fraction.length() > MAX_SHOWN_DECIMALS
        ? "General"
        : literal(amount.group("before"))
            + (digits.length() < amount.group("whole").length() ? "#,##0" : "0")
            + (fraction == null ? "" : "." + "0".repeat(fraction.length()))
            + literal(amount.group("after"));
  }

  private static String literal(String text) {
    return text.isEmpty() ? "" : '"' + text + '"';
  }
}
