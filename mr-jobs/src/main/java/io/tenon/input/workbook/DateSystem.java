package io.tenon.input.workbook;

import java.time.LocalDate;

/** How a workbook counts its days. */
enum DateSystem {
  /** Excel's. It has a 29 February 1900, so it agrees with the calendar only from the day after. */
  FROM_1900,
  /**
   * XlsxWriter's. It is Excel's, and goes on backwards from there, where others count from {@link
   * #DAY_ZERO}.
   */
  FROM_1900_BOTH_WAYS,
  FROM_1904,
  /** LibreOffice's, and that of Strict workbooks: true days from 30 December 1899. */
  FROM_1899;

  static final LocalDate DAY_ZERO = LocalDate.of(1899, 12, 30);
  static final int PHANTOM_DAY = 60;
  private static final int DAYS_TO_1904 = 1462;

  /** The date of a day's number, in ISO 8601. */
  String dateOf(long day) {
    if (isExcels() && (day > 0 || this == FROM_1900_BOTH_WAYS) && day <= PHANTOM_DAY) {
      return day == PHANTOM_DAY ? "1900-02-29" : DAY_ZERO.plusDays(day + 1).toString();
    }
    return DAY_ZERO.plusDays(day + (this == FROM_1904 ? DAYS_TO_1904 : 0)).toString();
  }

  /** Whether it has a day 0 that is no date, and a 29 February 1900. */
  boolean isExcels() {
    return this == FROM_1900 || this == FROM_1900_BOTH_WAYS;
  }
}
